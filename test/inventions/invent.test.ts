import { expect, test } from 'vitest';
import { inventions } from '../../src/files/library.ts';
import { seededDice } from '../../src/game/dice-tray.ts';
import { fieldsOf, GAMES } from '../../src/model/fields.ts';
import { invent } from '../../src/model/inventions.ts';
import { name as nameKind } from '../../src/model/kinds.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { nameKey } from '../../src/rules/names.ts';
import { casings, commission, decoyOf, inventMany, purposeOf, purposes, shareOf } from './support.ts';

const MAY_BE_LEFT_OUT = [
  'image',
  'impression',
  'suggested-skills',
  'system',
  'language',
  'class',
  'weapon',
  'discharge-identifies',
];

const idsBut = (...kept) => purposes.map(({ id }) => id).filter((id) => !kept.includes(id));

test.each(GAMES)('in %s, every casing with every purpose is valid and leaves nothing to narrate', (game) => {
  const dice = seededDice(game);
  const fields = fieldsOf(game);
  const needed = fields.map(([id]) => id).filter((id) => !MAY_BE_LEFT_OUT.includes(id));
  for (const purpose of purposes) {
    const only = commission({ game, metPurposeIds: idsBut(purpose.id) });
    for (const casing of casings) {
      const { purposeId, name, definition } = invent({ casings: [casing], purposes }, only, dice);
      expect([purposeId, name]).toEqual([purpose.id, casing.name]);
      expect(needed.filter((id) => definition[id] === undefined)).toEqual([]);
      expect(definition.language).toBeUndefined();
      const read = fields.flatMap(([id, { kind }]) => (id in definition ? [[id, kind.read(definition[id])]] : []));
      expect(Object.fromEntries(read)).toEqual(definition);
    }
  }
});

test('an EXP invention keeps its purpose’s class and weapon, and suggests no skills', () => {
  for (const invented of inventMany(300, { game: 'exp', finderSkills: ['Cooking'] })) {
    const purpose = purposeOf(invented);
    expect([invented.definition.class, invented.definition.weapon]).toEqual([purpose.class, purpose.weapon]);
    expect(invented.suggestedSkills).toEqual([]);
    expect(purpose.impressions).toContain(invented.impression);
  }
});

test('the same dice give the same invention, which shares no list with the data', () => {
  const before = structuredClone(inventions());
  expect(inventMany(20)).toEqual(inventMany(20));
  for (const list of Object.values(inventMany(1)[0].definition).filter(Array.isArray)) list.pop();
  expect(inventions()).toEqual(before);
});

test('no purpose comes twice until all have been met, whatever the game or the finder', () => {
  const dice = seededDice('a long campaign');
  const metPurposeIds = [];
  const next = () => {
    const game = dice.pick(GAMES);
    return invent(inventions(), commission({ game, metPurposeIds, finderSkills: ['Cooking'] }), dice).purposeId;
  };
  while (metPurposeIds.length < purposes.length) metPurposeIds.push(next());
  expect(metPurposeIds.toSorted()).toEqual(idsBut().sort());
  expect(metPurposeIds).toContain(next());
});

test('a full channel has no name twice, and numbers them only once every casing is in use', () => {
  const dice = seededDice('a hoard');
  const names = [];
  while (names.length < LIMITS.artifactsInChannel) {
    names.push(invent(inventions(), commission({ takenNameKeys: names.map(nameKey) }), dice).name);
  }
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
  expect(names.map(nameKind.read)).toEqual(names);
  expect(names.slice(0, casings.length).sort()).toEqual(casings.map(({ name }) => name).sort());
  expect(names[casings.length]).toMatch(/^\D+ No\. 2$/);
});

test('with nothing to choose from, it says so', () => {
  expect(() => invent({ casings: [], purposes }, commission(), seededDice('none'))).toThrow(/nothing to choose/);
});

test('a GURPS purpose suits a skill of the finder’s, whatever its speciality or tech level', () => {
  const picked = new Set(inventMany(200, { finderSkills: ['Guns/TL8 (Pistol)', 'Unicycling'] }).map(purposeOf));
  expect(picked).toEqual(new Set(purposes.filter(({ skills }) => skills.includes('Guns'))));
  expect(picked.size).toBeGreaterThan(1);
});

test('a finder’s skill is suggested when it fits both the purpose and the decoy', () => {
  for (const { suggestedSkills } of inventMany(100, { finderSkills: ['cooking'] })) {
    expect(suggestedSkills).toContain('Cooking');
  }
});

test.each([
  { game: 'gurps', finderSkills: ['Unicycling'] },
  { game: 'exp', finderSkills: ['Cooking'] },
])('in $game, a finder with $finderSkills may meet any purpose', (changes) => {
  expect(new Set(inventMany(1000, changes).map(purposeOf)).size).toBe(purposes.length);
});

test('the false theories are exactly the clues of another purpose that gives the same impression', () => {
  for (const invented of inventMany(500)) {
    const [purpose, decoy] = [purposeOf(invented), decoyOf(invented)];
    expect(decoy).not.toBe(purpose);
    expect(invented.definition.clues).toEqual(purpose.clues);
    expect(invented.definition['false-theories']).toEqual(decoy.clues);
    expect(purpose.impressions).toContain(invented.impression);
    expect(decoy.impressions).toContain(invented.impression);
  }
});

test('the decoy is one that the server has not met, while there is one', () => {
  const unmet = purposes.slice(0, 2).map(({ id }) => id);
  for (const invented of inventMany(50, { metPurposeIds: idsBut(...unmet) })) {
    expect([invented.purposeId, decoyOf(invented).id].sort()).toEqual(unmet.toSorted());
  }
});

test('at least four of the five suggested skills fit, and just as many fit the decoy', () => {
  for (const invented of inventMany(1000)) {
    const fitting = ({ skills }) => invented.suggestedSkills.filter((skill) => skills.includes(skill)).length;
    expect(new Set(invented.suggestedSkills).size).toBe(5);
    expect(fitting(purposeOf(invented))).toBeGreaterThanOrEqual(4);
    expect(fitting(decoyOf(invented))).toBe(fitting(purposeOf(invented)));
  }
});

test('a wrong suggestion is as likely to be in one place as in another', () => {
  const places = inventMany(4000)
    .map(({ suggestedSkills, definition }) => suggestedSkills.findIndex((s) => !definition['only-skills'].includes(s)))
    .filter((place) => place >= 0);
  for (const place of [0, 1, 2, 3, 4]) expect(shareOf(places, (each) => each === place)).toBeCloseTo(0.2, 1);
});

test('the casing says nothing about the purpose', () => {
  const invented = inventMany(casings.length * purposes.length * 5);
  const counts = new Map();
  for (const { name, purposeId } of invented) counts.set(name + purposeId, (counts.get(name + purposeId) ?? 0) + 1);

  // Pearson's statistic against five of every pair, which has a mean of `freedom` and a variance of twice that.
  const cells = casings.flatMap(({ name }) => purposes.map(({ id }) => counts.get(name + id) ?? 0));
  const chiSquared = cells.reduce((total, count) => total + (count - 5) ** 2 / 5, 0);
  const freedom = cells.length - 1;
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
});
