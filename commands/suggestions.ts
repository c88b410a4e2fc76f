import { clip } from '../src/cards/text.ts';
import { NOTE_MARK, type Suggest, type Suggestion } from '../src/discord/definitions.ts';
import { artifactsHere } from '../src/game/artifacts.ts';
import type { Context } from '../src/game/context.ts';
import { referenceTo } from '../src/game/lookup.ts';
import type { Listing } from '../src/model/artifact.ts';
import type { CharacterListing } from '../src/model/character.ts';
import { DISCORD_LIMITS } from '../src/model/limits.ts';
import { nameKey } from '../src/rules/names.ts';

export interface Candidate {
  name: string;
  note?: string;
  /** Its name's key, where that is already known. */
  key?: string;
  /** Stands in for the name where the name would not do. */
  id?: string;
}

/** Names that start with what was typed come first, then those that contain it. */
export function rank(candidates: Candidate[], typed: string): Suggestion[] {
  const wanted = nameKey(typed);
  const keyed = candidates.map((each) => ({ ...each, key: each.key ?? nameKey(each.name) }));
  const matches = [
    ...keyed.filter(({ key }) => key.startsWith(wanted)),
    ...keyed.filter(({ key }) => key.indexOf(wanted) > 0),
  ];
  return matches.slice(0, DISCORD_LIMITS.choices).flatMap(({ name, note, key, id }) => {
    const nameWillDo =
      name.length <= DISCORD_LIMITS.choiceLength && (!id || matches.filter((other) => other.key === key).length === 1);
    const value = nameWillDo ? name : id && referenceTo({ id });
    return value ? { name: clip(note ? name + NOTE_MARK + note : name, DISCORD_LIMITS.choiceLength), value } : [];
  });
}

export const suggestArtifacts =
  (fits: (artifact: Listing) => boolean = () => true): Suggest =>
  (context, typed) =>
    rank(
      artifactsHere(context)
        .filter(fits)
        .map((each) => ({ ...each, note: each.revealed ? undefined : 'hidden' })),
      typed,
    );

export const suggestCharacters =
  (among: (context: Context) => CharacterListing[]): Suggest =>
  (context, typed) =>
    rank(
      among(context).map((each) => ({ ...each, note: each.userId === context.user.id ? undefined : 'a player’s' })),
      typed,
    );
