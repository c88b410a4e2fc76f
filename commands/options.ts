import { clip } from '../src/cards/text.ts';
import {
  NOTE_MARK,
  type Option,
  option,
  required,
  type Suggest,
  type Suggestion,
  type Values,
} from '../src/discord/definitions.ts';
import { upload } from '../src/files/upload.ts';
import { artifactsHere } from '../src/game/artifacts.ts';
import { charactersAtHand } from '../src/game/characters.ts';
import type { Context } from '../src/game/context.ts';
import { intScore, type PersonaOptions } from '../src/game/exp/persona.ts';
import { referenceTo } from '../src/game/lookup.ts';
import type { Listing } from '../src/model/artifact.ts';
import type { CharacterListing } from '../src/model/character.ts';
import type { Field, Game } from '../src/model/fields.ts';
import { choice, integer, name } from '../src/model/kinds.ts';
import { DISCORD_LIMITS } from '../src/model/limits.ts';
import { CLASSES } from '../src/rules/exp/classes.ts';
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

// Options that more than one command takes.

export const anyArtifact = option(name, 'The artifact', suggestArtifacts());

export const artifactOf = (game: Game, description = 'The artifact. A new name starts a quick one.') =>
  option(
    name,
    description,
    suggestArtifacts((each) => each.game === game && each.revealed),
  );

export const characterOption = (description: string) => option(name, description, suggestCharacters(charactersAtHand));

export const character = characterOption('Who rolls. Default: your active character.');

export const modifier = option(integer(-99, 99), 'For this roll only. On a prepared artifact, GMs only.');

export const quick = <T>({ kind, hint }: Field<T>): Option<T> => option(kind, `Quick play: ${hint}`);

export const file = (description: string) => required({ ...option(upload, description), resolved: 'attachment' });

export const persona = {
  int: option(intScore, 'EXP: INT, from 1 to 25'),
  class: option(choice(CLASSES), 'EXP: class. Mechanics roll a d10.'),
  level: option(integer(0, 99), 'EXP: experience level, added to INT on theatrical rolls'),
  'skill-bonus': option(integer(-20, 20), 'EXP: a mechanic’s skill bonus'),
};

export const personaIn = (values: Partial<Values<typeof persona>>): PersonaOptions => ({
  int: values.int,
  personaClass: values.class,
  level: values.level,
  skillBonus: values['skill-bonus'],
});
