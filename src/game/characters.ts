import { BLANK_SHEET, type Character, type CharacterListing, type Sheet } from '../model/character.ts';
import { name as nameKind } from '../model/kinds.ts';
import { LIMITS } from '../model/limits.ts';
import { given } from '../model/patch.ts';
import { Refusal } from '../refusal.ts';
import { type Skill, skillKey } from '../rules/gurps/skills.ts';
import { nameKey } from '../rules/names.ts';
import type { Context } from './context.ts';
import { isGm } from './gm/rights.ts';
import { confirm } from './interruptions.ts';
import { matching, onlyOne, referenceTo } from './lookup.ts';

export const ownCharacters = ({ store, user, place }: Context): CharacterListing[] =>
  store.characters.ownedBy(user.id, place.spaceId);

/** The user's own, and for a GM everyone's who plays in this channel. */
export function charactersAtHand(context: Context): CharacterListing[] {
  const others = isGm(context) ? context.store.characters.playingIn(context.place) : [];
  return [...ownCharacters(context), ...others.filter(({ userId }) => userId !== context.user.id)];
}

export function activeCharacter(context: Context): Character | undefined {
  const id =
    context.store.characters.activeId(context.place.channelId, context.user.id) ?? ownCharacters(context)[0]?.id;
  return id === undefined ? undefined : context.store.characters.get(id);
}

function findAmong(context: Context, among: CharacterListing[], name: string): Character | undefined {
  const found = onlyOne(matching(among, name), 'character here');
  return found && context.store.characters.get(found.id);
}

export function findOwnCharacter(context: Context, name: string | undefined): Character {
  const character = name === undefined ? activeCharacter(context) : findAmong(context, ownCharacters(context), name);
  if (character) return character;
  const cause = name === undefined ? 'You have no character here yet.' : `You have no character called ${name} here.`;
  throw new Refusal(`${cause} Make one with /character set or /character import; /character list shows yours.`);
}

/** For a GM, that includes the players'. */
export function findCharacter(context: Context, name: string | undefined): Character {
  if (name === undefined || !isGm(context)) return findOwnCharacter(context, name);
  const character = findAmong(context, charactersAtHand(context), name);
  if (character) return character;
  throw new Refusal(
    `Nobody called ${name} plays here, and you have no such character. Pick one from the list as you type.`,
  );
}

/** A GM who rolls for a player's character changes nobody's active one. */
export function activate(context: Context, character: CharacterListing): void {
  if (character.userId === context.user.id) context.store.characters.activate(context.place.channelId, character);
}

export function updateSheet(context: Context, character: Character, changes: Partial<Sheet>): Character {
  const updated = { ...character, sheet: { ...character.sheet, ...given(changes) } };
  if (updated.sheet.skills.length > LIMITS.skillsOnCharacter) {
    throw new Refusal(`A character can have ${LIMITS.skillsOnCharacter} skills. Set one to 0 to remove it.`);
  }
  if (Object.keys(given(changes)).length > 0) context.store.characters.save(updated);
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
export function claimCharacter(context: Context, name: string): Character {
  const own = ownCharacters(context);
  const [existing] = matching(own, name);
  if (!existing && own.length >= LIMITS.charactersInSpace) {
    throw new Refusal(`You can have ${LIMITS.charactersInSpace} characters here. Make room with /character delete.`);
  }
  const { store, chance, user, place } = context;
  const fresh = () => ({ id: chance.id(), spaceId: place.spaceId, userId: user.id, name, key: nameKey(name) });
  const character = existing ? (store.characters.get(existing.id) as Character) : { ...fresh(), sheet: BLANK_SHEET };
  if (!existing) store.characters.save(character);
  activate(context, character);
  return character;
}

export const defaultName = (context: Context): string => nameKind.read(context.user.name) ?? 'Player';

/** Quick play: a user with no character gets one named after them. */
export function findOrImproviseCharacter(context: Context, name?: string): Character {
  if (name !== undefined) return findCharacter(context, name);
  return activeCharacter(context) ?? claimCharacter(context, defaultName(context));
}

export function deleteCharacter(context: Context, name: string | undefined): Character {
  const character = findOwnCharacter(context, name);
  confirm(
    context.consent,
    `Delete ${character.name} and their progress at every artifact? Their rolls stay in history, without the name.`,
    'Delete',
    { name: referenceTo(character) },
  );
  context.store.erase.character(character.id);
  return character;
}
