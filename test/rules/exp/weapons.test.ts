import { describe, expect, test } from 'vitest';
import { parseDice } from '../../../src/rules/dice.ts';
import { findWeapons, WEAPONS, weaponDamage } from '../../../src/rules/exp/weapons.ts';

const TYPE_A = [
  ['Axe', 1.8, '1d10+2', 10, ['throwing axe']],
  ['Brass Knuckles', 0.4, '1d3', 15, ['gauntlet', 'wire']],
  ['Chain', 2, '1d6+1', 2, ['rope', 'hose']],
  ['Fist, paw (punch)', null, '1d4-3', null, ['glove']],
  ['Flail, small', 0.5, '1d4', 6, ['nunchuk', 'arm']],
  ['Flail, large', 1.5, '1d8', 15, []],
  ['Foot, hoof (kick)', null, '1d4-1', null, ['boot']],
  ['Fork', 1.6, '2d4', 8, ['rake', 'pitchfork']],
  ['Hammer', 3, '2d6+2', 14, ['wrench']],
  ['Lance, small', 10, '4d4', 18, ['coat rack']],
  ['Lance, large', 13, '4d6', 24, ['flagpole']],
  ['Mace, small', 1, '1d3', 8, ['pipe', 'wrench']],
  ['Mace, large', 2.5, '1d6', 16, ['shovel', 'crowbar']],
  ['Morning Star', 1.75, '1d6+1d4', 10, ['ball and chain']],
  ['Orchid (razor glove)', 0.9, '1d4+1', 25, ['broken bottle']],
  ['Pick, small', 1.5, '1d4', 10, ['t-square', 'nail in board']],
  ['Pick, large', 2.5, '1d10+2', 16, ['hoe']],
  ['Pike', 8, '2d6', 5, []],
  ['Point (dagger)', 0.3, '1d3', 3, ['ice pick', 'scissors']],
  ['Scimitar', 1.2, '1d8', 30, ['saw']],
  ['Spear', 2.5, '1d12+1', 2, ['pointed stick']],
  ['Staff, small', 1.5, '1d4+1', 1, ['cane', 'bone', '2x4']],
  ['Staff, large', 2, '1d6', 1, ['pole', 'coat rack']],
  ['Sword, short', 0.4, '1d4', 16, []],
  ['Sword, medium', 0.8, '1d8', 20, []],
  ['Sword, long', 1.2, '1d10', 30, []],
  ['Sword, combo', 1.8, '1d12', 50, []],
  ['Sword, double', 2.4, '2d8', 70, []],
];
const STAND_INS = [...new Set(TYPE_A.flatMap((row) => row[4]))].map((standIn) => [
  standIn,
  TYPE_A.filter((row) => row[4].includes(standIn)).map(([name]) => name),
]);

const namesFor = (typed) => findWeapons(typed).map(({ name }) => name);

describe('the Type A table', () => {
  test('has these weapons and no others', () => {
    expect(WEAPONS.map(({ name }) => name)).toEqual(TYPE_A.map(([name]) => name));
  });

  test.each(TYPE_A)('%s weighs %s kg, does %s and costs %s', (name, kg, damage, cost, standIns) => {
    const found = findWeapons(name).map((weapon) => ({
      ...weapon,
      standIns: weapon.standIns.map((each) => each.toLowerCase()),
    }));
    expect(found).toEqual([{ name, kg, damage, cost, standIns }]);
    expect(weaponDamage(name)).toBeDefined();
    expect(weaponDamage(name)).toEqual(parseDice(damage));
  });

  test.each(STAND_INS)('"%s" stands in for %j', (standIn, names) => expect(namesFor(standIn)).toEqual(names));
});

describe('looking a weapon up', () => {
  test.each([
    ['ignores case and spacing', 'MORNINGSTAR', ['Morning Star']],
    ['ignores the order of words', ' long  sword ', ['Sword, long']],
    ['ignores the order of words in a stand-in', 'stick, pointed', ['Spear']],
    ['ignores a hyphen', 't square', ['Pick, small']],
    ['prefers a stand-in to part of a name', 'glove', ['Fist, paw (punch)']],
    ['takes part of a name', 'dagger', ['Point (dagger)']],
    ['finds all that share the part', 'pick', ['Pick, small', 'Pick, large']],
  ])('%s', (_, typed, names) => expect(namesFor(typed)).toEqual(names));

  test.each(['', ' , ', 'swo', 'laser sword'])('finds nothing for "%s"', (typed) =>
    expect(namesFor(typed)).toEqual([]),
  );
});

describe("an artifact's weapon", () => {
  test.each(['2d6+2', 'hammer'])('may be written as "%s"', (weapon) => {
    expect(weaponDamage(weapon)).toEqual({ dice: [{ count: 2, sides: 6 }], bonus: 2 });
  });

  test.each(['wrench', 'sword', 'banana'])('may not be "%s", which is not exactly one weapon', (weapon) => {
    expect(weaponDamage(weapon)).toBeUndefined();
  });
});
