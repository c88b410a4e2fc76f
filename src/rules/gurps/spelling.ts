import { isOneTypoAway, isWithinSlips } from '../names.ts';
import { catalogue, isCatalogued, usualSpecialities } from './catalogue.ts';
import { baseKey, nameFrom, partsOf, skillKey, wordsKey } from './skills.ts';

/** In the catalogue's spelling if it is there, and otherwise as typed. */
export function properName(typed: string): string {
  const entry = catalogue().get(baseKey(typed));
  return entry ? nameFrom({ ...partsOf(typed), base: entry.name }) : typed;
}

const LONG_ENOUGH_FOR_TWO_SLIPS = 8;

/** `Guns Rifle` as `Guns (Rifle)`, though not `Search and Rescue` as a kind of Search. */
function withBrackets(typed: string): string[] {
  const { base, tl, speciality } = partsOf(typed);
  const words = speciality ? [] : base.split(/[\s:,]+(?:[—–-]\s+)?/);
  for (let length = words.length - 1; length > 0; length--) {
    const entry = catalogue().get(wordsKey(words.slice(0, length).join('')));
    if (entry && !/^(and|or|&)$/i.test(words[length] ?? ''))
      return [nameFrom({ base: entry.name, tl, speciality: words.slice(length).join(' ') })];
  }
  return [];
}

/** The catalogue's skills that a name from outside it is nearest to, if any is near. */
export function likelySkills(typed: string): string[] {
  if (isCatalogued(typed)) return [];
  const key = baseKey(typed);
  for (const slips of key.length < LONG_ENOUGH_FOR_TWO_SLIPS ? [1] : [1, 2]) {
    const near = [...catalogue()].filter(([known]) => isWithinSlips(key, known, slips));
    if (near.length > 0) return near.map(([, { name }]) => nameFrom({ ...partsOf(typed), base: name }));
  }
  return withBrackets(typed);
}

/** Shorter words that differ in one character are often different words, above all in Chinese and Japanese. */
const LONG_ENOUGH_FOR_A_SLIP = 5;

const isAlike = (key: string, other: string): boolean =>
  key === other || (Math.max(key.length, other.length) >= LONG_ENOUGH_FOR_A_SLIP && isOneTypoAway(key, other));

/** Near enough to ask about, though not to take for the same. */
const isNear = (key: string, other: string): boolean =>
  isAlike(key, other) ||
  (Math.max(key.length, other.length) >= LONG_ENOUGH_FOR_TWO_SLIPS && isWithinSlips(key, other, 2));

/** Those of the names that the typed one may be a slip for. */
export function likelyAmong(names: string[], typed: string): string[] {
  const [key, base] = [skillKey(typed), baseKey(typed)];
  return names.filter((name) => isNear(skillKey(name), key) || (key === base && isNear(baseKey(name), base)));
}

const BETWEEN_SPECIALITIES = /[,;/&()[\]，、；]|\b(?:or|and)\b/i;
/** What else people put in brackets: a level or a penalty, a tech level, an attribute, a difficulty or a fluency. */
const NO_SPECIALITY = /^(?:(?:at|tl|iq|dx|ht|per|will)?\P{L}*|[eah]|vh|native|accented|broken|fluent)$/u;

const INITIALS = new Map([
  ['eod', 'explosiveordnancedisposal'],
  ['ew', 'electronicwarfare'],
  ['gl', 'grenadelauncher'],
  ['law', 'lightantiarmorweapon'],
  ['lmg', 'lightmachinegun'],
  ['smg', 'submachinegun'],
]);

/** The keys of those that a name is limited to. `Guns (any)` is limited to none. */
function specialitiesOf(name: string): string[] {
  const { speciality } = partsOf(name);
  const keys = /^(any|all)\b(?!.terrain)/i.test(speciality) ? [] : speciality.split(BETWEEN_SPECIALITIES).map(wordsKey);
  return keys.filter((key) => !NO_SPECIALITY.test(key)).map((key) => INITIALS.get(key) ?? key);
}

const SHORTEST_ABBREVIATION = 3;

const abbreviates = (key: string, other: string): boolean =>
  key.length >= SHORTEST_ABBREVIATION && other.startsWith(key);

const isAmong = (keys: string[], key: string): boolean =>
  keys.some((other) => isAlike(key, other) || abbreviates(key, other) || abbreviates(other, key));

function shareSpeciality(a: string, b: string): boolean {
  const [ofA, ofB] = [specialitiesOf(a), specialitiesOf(b)];
  return ofA.length === 0 || ofB.length === 0 || ofA.some((key) => isAmong(ofB, key));
}

/** In the catalogue, speciality and all. `Driving (Car)` is not, and may be another name for one that is. */
export function isKnown(skill: string): boolean {
  const isUsual = (key: string) => {
    const usual = usualSpecialities(skill).map(wordsKey);
    return usual.length === 0 || isAmong(usual, key);
  };
  return isCatalogued(skill) && specialitiesOf(skill).every(isUsual);
}

/** `English (American)` is English. A name with nothing in brackets goes with any that has. */
export const isSameSubject = (a: string, b: string): boolean => baseKey(a) === baseKey(b) && shareSpeciality(a, b);

/** Whether a ruling names this very skill, however it is written: `Guns (any)` names `Guns`, but not `Guns (Rifle)`. */
export function namesOutright(ruled: string, skill: string): boolean {
  if (baseKey(ruled) !== baseKey(skill)) return false;
  const [named, tried] = [specialitiesOf(ruled), specialitiesOf(skill)];
  return tried.length === 0 ? named.length === 0 : tried.every((key) => named.includes(key));
}

/** A ruling against one speciality leaves the bare skill alone. */
export function rulesOut(ruled: string, skill: string): boolean {
  if (baseKey(ruled) !== baseKey(skill)) return false;
  const named = specialitiesOf(ruled);
  // With no usual specialities to go by, a near one may be no slip: Lute is not Flute.
  const isNamed = (key: string) => (usualSpecialities(skill).length > 0 ? isAmong(named, key) : named.includes(key));
  return named.length === 0 || specialitiesOf(skill).some(isNamed);
}

/** Whether an entry of a GM's list names this skill. A slip in the entry counts in the player's favour. */
export function isListedAs(entry: string, skill: string): boolean {
  if (isSameSubject(entry, skill)) return true;
  if (isCatalogued(entry)) return false;
  if (isCatalogued(skill)) return likelySkills(entry).some((meant) => isSameSubject(meant, skill));
  return isAlike(baseKey(entry), baseKey(skill)) && shareSpeciality(entry, skill);
}
