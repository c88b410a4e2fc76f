import { BLANK_SHEET, type Character, type CharacterListing, type Sheet } from '../model/character.ts';
import { name as nameKind } from '../model/kinds.ts';
import { LIMITS } from '../model/limits.ts';
import { anyGiven, given } from '../model/patch.ts';
import { Refusal } from '../refusal.ts';
import { holdsWords, nameKey } from '../rules/names.ts';
import type { Context } from './context.ts';
import { isGm } from './gm/rights.ts';
import { agreeingTo, confirm, hasAgreed, Question } from './interruptions.ts';
import { isReference, matching, nearMiss, onlyOne, referenceTo } from './lookup.ts';

export const ownCharacters = ({ store, user, place }: Context): CharacterListing[] =>
  store.characters.ownedBy(user.id, place.spaceId);

/** The user's own, and for a GM everyone's who plays in this channel. */
export function charactersAtHand(context: Context): CharacterListing[] {
  const others = isGm(context) ? context.store.characters.playingIn(context.place) : [];
  return [...ownCharacters(context), ...others.filter(({ userId }) => userId !== context.user.id)];
}

export function activeCharacter(context: Context): Character | undefined {
  const { store, place, user, consent } = context;
  const asked = consent.actingAs && ownCharacters(context).find(({ name }) => name === consent.actingAs)?.id;
  const activeIn = (channelId?: string | null) => channelId && store.characters.activeId(channelId, user.id);
  const id = asked || activeIn(place.channelId) || activeIn(place.parentId) || ownCharacters(context)[0]?.id;
  return id === undefined ? undefined : store.characters.get(id);
}

/** The one that a button or a record names. */
export function characterById({ store, place }: Context, id: string): Character {
  const character = store.characters.get(id);
  if (character?.spaceId === place.spaceId) return character;
  throw new Refusal('That character has been deleted. /artifact show has a fresh card.');
}

function findAmong(context: Context, among: CharacterListing[], name: string): Character | undefined {
  const found = onlyOne(matching(among, name), 'character here');
  return found && context.store.characters.get(found.id);
}

/** Where nothing new is made of a name, part of one will do: Erdobert, for Erdobert Rockhand. */
export function findByPart(context: Context, among: CharacterListing[], name: string): Character | undefined {
  const exact = findAmong(context, among, name);
  if (exact) return exact;
  const [only, another] = among.filter((each) => holdsWords(each.name, name));
  if (only && another)
    throw new Refusal(`${name} could be ${only.name} or ${another.name}. Pick one from the list as you type.`);
  return only && context.store.characters.get(only.id);
}

export const namedOwn = (context: Context, name: string): Character | undefined =>
  findAmong(context, ownCharacters(context), name);

const gone = () => new Refusal('That character is no longer here. /character list shows yours.');

function noneCalled(name: string | undefined): Refusal {
  const cause = name === undefined ? 'You have no character here yet.' : `You have no character called ${name} here.`;
  return new Refusal(`${cause} Make one with /character set or /character import; /character list shows yours.`);
}

/** For a GM, that includes the players', unless it has to be their `own`. */
export function findCharacter(context: Context, name: string | undefined, own = !isGm(context)): Character {
  const among = own ? ownCharacters : charactersAtHand;
  const character = name === undefined ? activeCharacter(context) : findByPart(context, among(context), name);
  if (character) return character;
  if (name !== undefined && isReference(name)) throw gone();
  if (own || name === undefined) throw noneCalled(name);
  throw new Refusal(
    `Nobody called ${name} plays here, and you have no such character. Pick one from the list as you type.`,
  );
}

export const findOwnCharacter = (context: Context, name: string | undefined) => findCharacter(context, name, true);

export const namedOrActive = (context: Context, name: string | undefined): Character | undefined =>
  name === undefined ? activeCharacter(context) : findCharacter(context, name);

const NEWCOMER: Character = { id: '', spaceId: '', userId: '', name: 'A newcomer', key: '', sheet: BLANK_SHEET };

/** For odds, which a GM who has no character may ask for too. */
export const characterToWeigh = (context: Context, name: string | undefined): Character =>
  namedOrActive(context, name) ?? NEWCOMER;

/** A GM who rolls for a player's character changes nobody's active one. */
export function activate(context: Context, character: CharacterListing): void {
  if (character.userId === context.user.id) context.store.characters.activate(context.place.channelId, character);
}

export function updateSheet(context: Context, character: Character, changes: Partial<Sheet>): Character {
  const updated = { ...character, sheet: { ...character.sheet, ...given(changes) } };
  if (updated.sheet.skills.length > LIMITS.skillsOnCharacter) {
    throw new Refusal(`A character can have ${LIMITS.skillsOnCharacter} skills. Set one to 0 to remove it.`);
  }
  if (anyGiven(changes)) context.store.characters.save(updated);
  return updated;
}

/** The user's character of that name, made if there is none, and now their active one. */
export function claimCharacter(context: Context, name: string): Character {
  const own = ownCharacters(context);
  const existing = findAmong(context, own, name);
  if (!existing && own.length >= LIMITS.charactersInSpace) {
    throw new Refusal(`You can have ${LIMITS.charactersInSpace} characters here. Make room with /character delete.`);
  }
  const { store, chance, user, place } = context;
  const fresh = () => ({ id: chance.id(), spaceId: place.spaceId, userId: user.id, name, key: nameKey(name) });
  const character = existing ?? { sheet: BLANK_SHEET, ...fresh() };
  if (!existing) store.characters.save(character);
  activate(context, character);
  return character;
}

export const defaultName = (context: Context): string => nameKind.read(context.user.name) ?? 'Player';

/** Quick play: a user with no character gets one named after them. */
export function findOrImproviseCharacter(context: Context, name?: string): Character {
  const { actingAs } = context.consent;
  // Nobody else stands in for one that has gone since the question was put.
  if (name === undefined && actingAs && !namedOwn(context, actingAs)) throw noneCalled(actingAs);
  return namedOrActive(context, name) ?? claimCharacter(context, defaultName(context));
}

/** For a GM, the player's character that this names, unless they have one of that name or have asked for one. */
export function playersCharacter(context: Context, name: string): Character | undefined {
  return hasAgreed(context, 'new') || namedOwn(context, name)
    ? undefined
    : findAmong(context, charactersAtHand(context), name);
}

/** The character to change: the active one, the one named, or a new one once it is clear that no other is meant. */
export function characterToSet(context: Context, name: string | undefined): { character: Character; isNew: boolean } {
  const existing = name === undefined ? activeCharacter(context) : namedOwn(context, name);
  if (existing) {
    activate(context, existing);
    return { character: existing, isNew: false };
  }
  if (name === undefined) return { character: claimCharacter(context, defaultName(context)), isNew: true };

  const makeNew = agreeingTo(context, 'new');
  const players = playersCharacter(context, name);
  if (players) {
    throw new Question(
      `${players.name} is a player’s character, which only they can change. /character show shows it.`,
      [{ label: `Make my own ${players.name}`, values: { name: players.name }, consent: makeNew }],
    );
  }
  if (isReference(name)) throw gone();
  const near = hasAgreed(context, 'new') ? undefined : nearMiss(ownCharacters(context), name);
  if (near) {
    throw new Question(`Did you mean ${near.name}? You have no ${name} here yet.`, [
      { label: `Yes, ${near.name}`, values: { name: referenceTo(near) } },
      { label: `No, make ${name}`, consent: makeNew },
    ]);
  }
  return { character: claimCharacter(context, name), isNew: true };
}

export function renameCharacter(context: Context, name: string | undefined, newName: string): Character {
  const character = findOwnCharacter(context, name);
  const clash = matching(ownCharacters(context), newName).find(({ id }) => id !== character.id);
  if (clash) throw new Refusal(`You already have a character called ${clash.name} here. Pick another name.`);
  const renamed = { ...character, name: newName, key: nameKey(newName) };
  context.store.characters.save(renamed);
  return renamed;
}

export function deleteCharacter(context: Context, name: string | undefined): Character {
  const character = findOwnCharacter(context, name);
  confirm(
    context,
    `Delete ${character.name} and their progress at every artifact? Their finds are put down, and their rolls stay in history without the name.`,
    'Delete',
    { name: referenceTo(character) },
  );
  context.store.erase.character(character.id);
  return character;
}
