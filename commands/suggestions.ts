import { sheetInBrief } from '../src/cards/character.ts';
import { clip, joinParts, type MaybeText } from '../src/cards/text.ts';
import { NOTE_MARK, type Suggest, type Suggestion } from '../src/discord/definitions.ts';
import { library } from '../src/files/library.ts';
import { artifactsHere } from '../src/game/artifacts.ts';
import { characterById, charactersAtHand, namedOrActive } from '../src/game/characters.ts';
import type { Context } from '../src/game/context.ts';
import { copiesToBring } from '../src/game/gm/bringing.ts';
import { referenceTo } from '../src/game/lookup.ts';
import type { Listing } from '../src/model/artifact.ts';
import type { CharacterListing } from '../src/model/character.ts';
import { name } from '../src/model/kinds.ts';
import { DISCORD_LIMITS } from '../src/model/limits.ts';
import { STAND_INS, WEAPONS, weaponNamesNear } from '../src/rules/exp/weapons.ts';
import { catalogue } from '../src/rules/gurps/catalogue.ts';
import { baseKey, splitList } from '../src/rules/gurps/skills.ts';
import { nameKey } from '../src/rules/names.ts';

// What is offered as a user types an option.

interface Candidate {
  name: string;
  /** Its name's key, where that is already known. */
  key?: string;
  /** Stands in for the name where the name would not do. */
  id?: string;
}

/** Names that start with what was typed come first, then those that contain it. */
export function rank<T extends Candidate>(
  candidates: T[],
  typed: string,
  noteOn?: (candidate: T) => MaybeText,
): Suggestion[] {
  const wanted = nameKey(typed);
  const keyed = candidates.map((each) => ({ ...each, key: each.key ?? nameKey(each.name) }));
  const matches = [
    ...keyed.filter(({ key }) => key.startsWith(wanted)),
    ...keyed.filter(({ key }) => key.indexOf(wanted) > 0),
  ];
  return matches.slice(0, DISCORD_LIMITS.choices).flatMap((match) => {
    const { name, key, id } = match;
    const note = noteOn?.(match);
    const nameWillDo =
      name.length <= DISCORD_LIMITS.choiceLength && (!id || matches.filter((other) => other.key === key).length === 1);
    const value = nameWillDo ? name : id && referenceTo({ id });
    return value ? { name: clip(note ? name + NOTE_MARK + note : name, DISCORD_LIMITS.choiceLength), value } : [];
  });
}

export const suggestArtifacts =
  (fits: (artifact: Listing) => boolean = () => true): Suggest =>
  (context, typed) =>
    rank(artifactsHere(context).filter(fits), typed, ({ revealed }) => !revealed && 'hidden');

export const suggestCharacters =
  (among: (context: Context) => CharacterListing[]): Suggest =>
  (context, typed) => {
    const all = among(context);
    return rank(all, typed, ({ id, key, userId }) => {
      if (userId === context.user.id) return undefined;
      const namesakes = all.filter((other) => other.key === key).map((other) => other.id);
      if (namesakes.length === 1) return 'a player’s';
      // Curio keeps no player's name, so namesakes go by their numbers.
      return joinParts(`a player’s, no. ${namesakes.indexOf(id) + 1}`, sheetInBrief(characterById(context, id).sheet));
    });
  };

export const suggestFromLibrary: Suggest = (_, typed, others) => {
  const shelf = library().filter((each) => (others.game ?? each.game) === each.game);
  // Players can open this list too, so it says only what a card would.
  return rank(shelf, typed, ({ game, definition: { setting, description } }) =>
    joinParts(game.toUpperCase(), setting, description),
  );
};

export const suggestOwn: Suggest = (context, typed) =>
  rank(copiesToBring(context), typed, ({ spaceId }) =>
    spaceId === context.place.spaceId ? 'this server' : 'another server or a DM',
  );

export const suggestWeapons: Suggest = (_, typed) => {
  const candidates = [
    ...WEAPONS.map((weapon) => ({ name: weapon.name, note: weapon.damage })),
    ...STAND_INS.map((standIn) => ({ name: standIn, note: 'a stand-in' })),
  ];
  const matches = rank(candidates, typed, ({ note }) => note);
  if (matches.length > 0) return matches;
  const near = weaponNamesNear(typed);
  const guesses = candidates.filter((each) => near.includes(each.name));
  return rank(guesses, '', ({ note }) => note);
};

let general: { name: string; key: string; base: string; common: boolean }[] | undefined;

/** The whole catalogue, the common skills first. */
function generalSkills() {
  general ??= [...catalogue()]
    .map(([base, { name, common = false }]) => ({ name, key: nameKey(name), base, common }))
    .sort((a, b) => Number(b.common) - Number(a.common));
  return general;
}

/** The character option, which comes as its suggestion's whole label when a command is retyped. */
function characterNamed(context: Context, given: unknown): string | undefined {
  const [typed = '', note] = String(given).split(NOTE_MARK);
  const labelled = note ? suggestCharacters(charactersAtHand)(context, typed, {}) : [];
  return name.read(labelled.find((each) => each.name === given)?.value ?? given);
}

export const suggestSkills: Suggest = (context, typed, others) => {
  const skills = namedOrActive(context, characterNamed(context, others.character))?.sheet.skills ?? [];
  const own = skills.toSorted((a, b) => b.level - a.level);
  const owned = new Set(skills.map((skill) => baseKey(skill.name)));
  const unowned = generalSkills().filter(({ base }) => !owned.has(base));
  return rank([...own, ...unowned], typed, (skill) => 'level' in skill && String(skill.level));
};

/** Completes the last of several skills. */
export const suggestSkillList: Suggest = (context, typed, others) => {
  const before = typed.slice(0, typed.lastIndexOf(',') + 1);
  return suggestSkills(context, typed.slice(before.length), others)
    .filter(({ value }) => !splitList(before).some((named) => nameKey(named) === nameKey(value)))
    .map(({ value }) => `${before} ${value}`.trim())
    .filter((whole) => whole.length <= DISCORD_LIMITS.choiceLength)
    .map((whole) => ({ name: whole, value: whole }));
};

export const suggestGeneralSkills: Suggest = (_, typed) => rank(generalSkills(), typed);
