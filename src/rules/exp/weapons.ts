import { type DiceFormula, parseDice } from '../dice.ts';
import { isOneTypoAway, nameKey } from '../names.ts';

export interface Weapon {
  name: string;
  kg: number | null;
  damage: string;
  /** In eps. */
  cost: number | null;
  standIns: string[];
}

export const WEAPONS: readonly Weapon[] = [
  { name: 'Axe', kg: 1.8, damage: '1d10+2', cost: 10, standIns: ['throwing axe'] },
  { name: 'Brass Knuckles', kg: 0.4, damage: '1d3', cost: 15, standIns: ['gauntlet', 'wire'] },
  { name: 'Chain', kg: 2, damage: '1d6+1', cost: 2, standIns: ['rope', 'hose'] },
  { name: 'Fist, paw (punch)', kg: null, damage: '1d4-3', cost: null, standIns: ['glove'] },
  { name: 'Flail, small', kg: 0.5, damage: '1d4', cost: 6, standIns: ['nunchuk', 'arm'] },
  { name: 'Flail, large', kg: 1.5, damage: '1d8', cost: 15, standIns: [] },
  { name: 'Foot, hoof (kick)', kg: null, damage: '1d4-1', cost: null, standIns: ['boot'] },
  { name: 'Fork', kg: 1.6, damage: '2d4', cost: 8, standIns: ['rake', 'pitchfork'] },
  { name: 'Hammer', kg: 3, damage: '2d6+2', cost: 14, standIns: ['wrench'] },
  { name: 'Lance, small', kg: 10, damage: '4d4', cost: 18, standIns: ['coat rack'] },
  { name: 'Lance, large', kg: 13, damage: '4d6', cost: 24, standIns: ['flagpole'] },
  { name: 'Mace, small', kg: 1, damage: '1d3', cost: 8, standIns: ['pipe', 'wrench'] },
  { name: 'Mace, large', kg: 2.5, damage: '1d6', cost: 16, standIns: ['shovel', 'crowbar'] },
  { name: 'Morning Star', kg: 1.75, damage: '1d6+1d4', cost: 10, standIns: ['ball and chain'] },
  { name: 'Orchid (razor glove)', kg: 0.9, damage: '1d4+1', cost: 25, standIns: ['broken bottle'] },
  { name: 'Pick, small', kg: 1.5, damage: '1d4', cost: 10, standIns: ['T-square', 'nail in board'] },
  { name: 'Pick, large', kg: 2.5, damage: '1d10+2', cost: 16, standIns: ['hoe'] },
  { name: 'Pike', kg: 8, damage: '2d6', cost: 5, standIns: [] },
  { name: 'Point (dagger)', kg: 0.3, damage: '1d3', cost: 3, standIns: ['ice pick', 'scissors'] },
  { name: 'Scimitar', kg: 1.2, damage: '1d8', cost: 30, standIns: ['saw'] },
  { name: 'Spear', kg: 2.5, damage: '1d12+1', cost: 2, standIns: ['pointed stick'] },
  { name: 'Staff, small', kg: 1.5, damage: '1d4+1', cost: 1, standIns: ['cane', 'bone', '2x4'] },
  { name: 'Staff, large', kg: 2, damage: '1d6', cost: 1, standIns: ['pole', 'coat rack'] },
  { name: 'Sword, short', kg: 0.4, damage: '1d4', cost: 16, standIns: [] },
  { name: 'Sword, medium', kg: 0.8, damage: '1d8', cost: 20, standIns: [] },
  { name: 'Sword, long', kg: 1.2, damage: '1d10', cost: 30, standIns: [] },
  { name: 'Sword, combo', kg: 1.8, damage: '1d12', cost: 50, standIns: [] },
  { name: 'Sword, double', kg: 2.4, damage: '2d8', cost: 70, standIns: [] },
];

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
