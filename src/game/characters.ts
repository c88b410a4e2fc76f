import { BLANK_SHEET, type Character, type CharacterListing, type Sheet } from '../model/character.ts';
import { name as nameKind } from '../model/kinds.ts';
import { LIMITS } from '../model/limits.ts';
import { given } from '../model/patch.ts';
import { Refusal } from '../refusal.ts';
import { type Skill, skillKey } from '../rules/gurps/skills.ts';
import { nameKey } from '../rules/names.ts';
import { isGm } from './gm/rights.ts';
import { confirm } from './interruptions.ts';
import { matching, onlyOne, referenceTo } from './lookup.ts';
import type { Turn } from './turn.ts';

export const ownCharacters = ({ store, user, place }: Turn): CharacterListing[] =>
  store.characters.ownedBy(user.id, place.spaceId);

/** The user's own, and for a GM everyone's who plays in this channel. */
export function charactersAtHand(turn: Turn): CharacterListing[] {
  const others = isGm(turn) ? turn.store.characters.playingIn(turn.place) : [];
  return [...ownCharacters(turn), ...others.filter(({ userId }) => userId !== turn.user.id)];
}

export function activeCharacter(turn: Turn): Character | undefined {
  const id = turn.store.characters.activeId(turn.place.channelId, turn.user.id) ?? ownCharacters(turn)[0]?.id;
  return id === undefined ? undefined : turn.store.characters.get(id);
}

export function findCharacter(turn: Turn, name: string | undefined, among = charactersAtHand): Character {
  const found = name === undefined ? activeCharacter(turn) : onlyOne(matching(among(turn), name), 'character here');
  const character = found && turn.store.characters.get(found.id);
  if (character) return character;
  if (name !== undefined && among === charactersAtHand && isGm(turn)) {
    throw new Refusal(
      `Nobody called ${name} plays here, and you have no such character. Pick one from the list as you type.`,
    );
  }
  const cause = name === undefined ? 'You have no character here yet.' : `You have no character called ${name} here.`;
  throw new Refusal(`${cause} Make one with /character set or /character import; /character list shows yours.`);
}

/** A GM who rolls for a player's character changes nobody's active one. */
export function activate(turn: Turn, character: CharacterListing): void {
  if (character.userId === turn.user.id) turn.store.characters.activate(turn.place.channelId, character);
}

export function updateSheet(turn: Turn, character: Character, changes: Partial<Sheet>): Character {
  const updated = { ...character, sheet: { ...character.sheet, ...given(changes) } };
  if (updated.sheet.skills.length > LIMITS.skillsOnCharacter) {
    throw new Refusal(`A character can have ${LIMITS.skillsOnCharacter} skills. Set one to 0 to remove it.`);
  }
  if (Object.keys(given(changes)).length > 0) turn.store.characters.save(updated);
  return updated;
}

const lacksTl = (name: string): boolean => skillKey(name) === nameKey(name);

/** `Guns (Pistol)` and `Guns/TL8 (Pistol)` are one skill, but two that name different tech levels are not. */
export function sameSkill(skills: Skill[], name: string): Skill | undefined {
  const key = skillKey(name);
  const alike = skills.filter((skill) => skillKey(skill.name) === key);
  const exact = alike.find((skill) => nameKey(skill.name) === nameKey(name));
  return exact ?? alike.find((skill) => alike.length === 1 && (lacksTl(name) || lacksTl(skill.name)));
}

/** A skill that is already there takes the new level, and level 0 removes it. */
export function mergeSkills(skills: Skill[], changes: Skill[]): Skill[] {
  const byKey = new Map<string, Skill[]>();
  for (const skill of skills) {
    const key = skillKey(skill.name);
    byKey.set(key, [...(byKey.get(key) ?? []), skill]);
  }
  for (const { name, level } of changes) {
    const alike = byKey.get(skillKey(name)) ?? [];
    const known = sameSkill(alike, name);
    const others = alike.filter((skill) => skill !== known);
    const fullerName = known && lacksTl(name) ? known.name : name;
    byKey.set(skillKey(name), level > 0 ? [...others, { name: fullerName, level }] : others);
  }
  return [...byKey.values()].flat();
}

/** The user's character of that name, made if there is none, and now their active one. */
export function claimCharacter(turn: Turn, name: string): Character {
  const own = ownCharacters(turn);
  const [existing] = matching(own, name);
  if (!existing && own.length >= LIMITS.charactersInSpace) {
    throw new Refusal(`You can have ${LIMITS.charactersInSpace} characters here. Make room with /character delete.`);
  }
  const id = existing?.id ?? turn.chance.id();
  if (!existing) {
    const { user, place } = turn;
    turn.store.characters.save({
      id,
      spaceId: place.spaceId,
      userId: user.id,
      name,
      key: nameKey(name),
      sheet: BLANK_SHEET,
    });
  }
  const character = turn.store.characters.get(id) as Character;
  activate(turn, character);
  return character;
}

export const defaultName = (turn: Turn): string => nameKind.read(turn.user.name) ?? 'Player';

/** Quick play: a user with no character gets one named after them. */
export function findOrImproviseCharacter(turn: Turn, name?: string): Character {
  if (name !== undefined) return findCharacter(turn, name);
  return activeCharacter(turn) ?? claimCharacter(turn, defaultName(turn));
}

export function deleteCharacter(turn: Turn, name: string | undefined): Character {
  const character = findCharacter(turn, name, ownCharacters);
  confirm(
    turn.consent,
    `Delete ${character.name} and their progress at every artifact? Their rolls stay in history, without the name.`,
    'Delete',
    { name: referenceTo(character) },
  );
  turn.store.characters.delete(character.id);
  return character;
}
