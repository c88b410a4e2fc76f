import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/game/dice-tray.ts';
import { fieldsOf, GAMES } from '../../src/model/fields.ts';
import { inventions } from '../../src/model/inventions/built.ts';
import { invent } from '../../src/model/inventions.ts';
import { name as nameKind } from '../../src/model/kinds.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { totalOf } from '../../src/rules/dice.ts';
import { analysisModifiers } from '../../src/rules/gurps/gadgeteer.ts';
import { defaultsFor } from '../../src/rules/gurps/levels.ts';
import { nameKey } from '../../src/rules/names.ts';
import { commission, finderWith, inventMany, listOf, SETTINGS } from './support.ts';

const NEEDED = {
  gurps: 'description truth primary effect clues false-theories controls secondary serendipity only-skills',
  exp: 'description use truth activation circles',
};

describe.each(SETTINGS)('%s', (_, setting) => {
  test.each(GAMES)('in %s, every casing and purpose is valid and leaves nothing to narrate', (game) => {
    const finds = inventMany(setting, 600, { game });
    expect(new Set(finds.map(({ purposeId }) => purposeId)).size).toBe(setting.purposes.length);
    expect(new Set(finds.map(({ name }) => name)).size).toBe(setting.casings.length);
    for (const { definition, purposeId } of finds) {
      const held = fieldsOf(game).filter(([id]) => id in definition);
      expect(Object.keys(definition)).toEqual(expect.arrayContaining(NEEDED[game].split(' ')));
      expect(Object.fromEntries(held.map(([id, { kind }]) => [id, kind.read(definition[id])]))).toEqual(definition);
      const purpose = game === 'exp' ? setting.purposes.find(({ id }) => id === purposeId) : {};
      expect([definition.class, definition.weapon]).toEqual([purpose.class, purpose.weapon]);
    }
  });

  test('five skills are suggested, they all fit, and an unskilled finder can roll the first', () => {
    const finder = finderWith({});
    for (const { suggestedSkills, definition } of inventMany(setting, 50, { finder })) {
      expect(new Set(suggestedSkills).size).toBe(5);
      expect(definition['only-skills']).toEqual(expect.arrayContaining(suggestedSkills));
      expect(defaultsFor(finder, suggestedSkills[0])[0].level).toBeGreaterThanOrEqual(5);
    }
  });

  test('a TL3 gadgeteer meets nothing that is ahead of her', () => {
    for (const { definition } of inventMany(setting, 30, { finder: finderWith({ Engineer: 14 }, { tl: 3 }) })) {
      expect(totalOf(analysisModifiers(definition.invention, definition.tl, 3))).toBeGreaterThanOrEqual(-4);
    }
  });
});

const comic = inventions();

test('the finder’s own skill comes first, if it is a general one or suits several possibilities', () => {
  const finder = finderWith({ 'Guns/TL8 (Pistol)': 14, 'mechanic (Clockwork)': 11, Unicycling: 18 });
  const firsts = inventMany(comic, 100, { finder }).map((find) => {
    const suitsSeveral = listOf(comic, find).filter(({ skills }) => skills.includes('Guns')).length > 1;
    expect(find.suggestedSkills[0]).toBe(suitsSeveral ? 'Guns' : 'Mechanic');
    return find.suggestedSkills[0];
  });
  expect(new Set(firsts).size).toBe(2);
});

test('the same dice give the same invention, which shares nothing with the data', () => {
  const before = structuredClone(comic);
  expect(inventMany(comic, 20)).toEqual(inventMany(comic, 20));
  const [{ definition, puzzle }] = inventMany(comic, 1);
  for (const list of Object.values(definition).filter(Array.isArray)) list.pop();
  for (const { facts } of puzzle.experiments) facts.yes = 'Changed';
  expect(comic).toEqual(before);
});

test('no name comes twice, and they are numbered only once every casing is in use', () => {
  const dice = seededDice('a hoard');
  const names = [];
  while (names.length < LIMITS.artifactsInChannel) {
    names.push(invent(comic, commission({ takenNameKeys: names.map(nameKey) }), dice).name);
  }
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
  expect(names.map(nameKind.read)).toEqual(names);
  expect(names.slice(0, comic.casings.length).sort()).toEqual(comic.casings.map(({ name }) => name).sort());
  expect(names[comic.casings.length]).toMatch(/^\D+ No\. 2$/);
});

test.each(['casings', 'purposes', 'questions'])('with no %s to choose from, it says so', (part) => {
  expect(() => invent({ ...comic, [part]: [] }, commission(), seededDice('none'))).toThrow(/nothing to choose/);
});
