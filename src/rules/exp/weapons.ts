import { type DiceFormula, parseDice } from '../dice.ts';
import { isOneTypoAway, nameKey } from '../names.ts';
import TYPE_A from './weapons.json' with { type: 'json' };

export interface Weapon {
  name: string;
  kg: number | null;
  damage: string;
  /** In eps. */
  cost: number | null;
  standIns: string[];
}

export const WEAPONS: readonly Weapon[] = TYPE_A;

/** Far longer than any, even with words to spare. */
const LONGEST_WEAPON_NAME = 100;

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,()-]+/)
    .map(nameKey)
    .filter(Boolean);

/** By whole name in any word order, else by stand-in, else by part of a name: `sword` finds all five. */
export function findWeapons(typed: string): Weapon[] {
  const key = nameKey(typed);
  const words = wordsOf(typed).sort();
  const hasWords = (name: string) => words.length > 0 && words.every((word) => wordsOf(name).includes(word));
  const isNamed = (name: string) => nameKey(name) === key || wordsOf(name).sort().join() === words.join();
  const closestFirst = [
    WEAPONS.filter(({ name }) => isNamed(name)),
    WEAPONS.filter(({ standIns }) => standIns.some(isNamed)),
    WEAPONS.filter(({ name }) => hasWords(name)),
  ];
  return closestFirst.find((found) => found.length > 0) ?? [];
}

export const STAND_INS: readonly string[] = [...new Set(WEAPONS.flatMap(({ standIns }) => standIns))];

/** The weapons and stand-ins that would match but for a typo in each word. */
export function weaponNamesNear(typed: string): string[] {
  const [key, words] = [nameKey(typed), wordsOf(typed)];
  if (key.length > LONGEST_WEAPON_NAME) return [];
  const isNear = (word: string, other: string) => word === other || isOneTypoAway(word, other);
  return [...WEAPONS.map(({ name }) => name), ...STAND_INS].filter(
    (name) =>
      isNear(key, nameKey(name)) ||
      (words.length > 0 && words.every((word) => wordsOf(name).some((other) => isNear(word, other)))),
  );
}

/** An artifact's `weapon` is dice, or a name that means exactly one Type A weapon. */
export function weaponDamage(weapon: string): DiceFormula | undefined {
  const [only, another] = findWeapons(weapon);
  return parseDice(only && !another ? only.damage : weapon);
}
