import { expect, test } from 'vitest';
import { seededDice } from '../../src/game/dice-tray.ts';
import { totalOf } from '../../src/rules/dice.ts';
import { isCircle } from '../../src/rules/exp/chart.ts';
import { rollHarm } from '../../src/rules/exp/damage.ts';
import { rollStep } from '../../src/rules/exp/step.ts';
import { rollAttempt } from '../../src/rules/gurps/attempt.ts';
import { deviceModifiers, experimenterModifiers } from '../../src/rules/gurps/modifiers.ts';
import { rowAt } from '../../src/rules/gurps/rows.ts';
import { covers } from '../../src/rules/gurps/skills.ts';
import { situation } from '../rules/support.ts';
import { inventMany, shareOf } from './support.ts';

const DEVICES = inventMany(4000);
const ARTIFACTS = inventMany(4000, { game: 'exp' });

/** The rows that three characters get in five turns each. Nobody learns caution, or stops when it is solved. */
function experiment({ definition, suggestedSkills }, switchesSkill, dice) {
  const party = Array.from({ length: 3 }, () => ({ skill: dice.pick(suggestedSkills), usedRows: [] }));
  const rows = [];
  for (let round = 0; round < 5; round++) {
    for (const { skill: firstSkill, usedRows } of party) {
      const skill = switchesSkill ? dice.pick(suggestedSkills) : firstSkill;
      const experimenter = { dangerSense: false, intuition: false, distance: 'hands', earlierRolls: usedRows.length };
      const otherModifiers =
        totalOf(experimenterModifiers(experimenter)) +
        totalOf(deviceModifiers(definition.complexity, definition.labels));
      const appropriate = definition['only-skills'].some((listed) => covers(listed, skill));
      const { table } = rollAttempt({ level: 12, appropriate, otherModifiers, usedRows }, dice);
      if (!table) continue;
      usedRows.push(table.row);
      rows.push(rowAt(table.row));
      if (rowAt(table.row).outcome === 'catastrophe') return rows;
    }
  }
  return rows;
}

/** One persona's rolls until it is identified or destroyed. A weapon's discharge would only end it sooner. */
function identify({ definition: { tl, labels, durability } }, int, dice) {
  let [circle, activations, landings] = ['A', 0, 0];
  for (let rolls = 1; ; rolls++) {
    const { to } = rollStep(circle, situation({ int, tl, labels, activations }), dice);
    if (to === 'identified') return { rolls, identified: true };
    if (to === 'activated') activations++;
    if (to === 'damaged' && rollHarm(durability, ++landings, 100, dice, 'classic')?.extent === 'destroyed') {
      return { rolls, identified: false };
    }
    circle = isCircle(to) ? to : 'A';
  }
}

test.each([
  { habit: 'keep to one suggested skill', switchesSkill: false },
  { habit: 'pick a suggested skill afresh each time', switchesSkill: true },
])('three characters who $habit usually learn the main function, and seldom destroy it', ({ switchesSkill }) => {
  const dice = seededDice('experiments');
  const games = DEVICES.map((invented) => experiment(invented, switchesSkill, dice));
  const gamesWith = (matches) => shareOf(games, (rows) => rows.some(matches));

  expect(gamesWith((row) => row.teaches?.primary)).toBeGreaterThanOrEqual(3 / 4);
  expect(gamesWith((row) => row.outcome === 'catastrophe')).toBeLessThanOrEqual(1 / 5);
  // It should still be a mystery, with a risk to run and theories to weigh.
  expect(gamesWith((row) => row.outcome === 'catastrophe')).toBeGreaterThan(1 / 20);
  expect(gamesWith((row) => row.outcome === 'theory')).toBeGreaterThan(1 / 2);
  expect(shareOf(games, (rows) => rows[0]?.teaches?.truth)).toBeLessThan(1 / 4);
});

test.each([10, 12, 14])('a lone persona of INT %i identifies it in a modest number of rolls', (int) => {
  const dice = seededDice('identifications');
  const games = ARTIFACTS.map((invented) => identify(invented, int, dice));

  expect(shareOf(games, ({ identified, rolls }) => identified && rolls <= 20)).toBeGreaterThan(0.85);
  expect(shareOf(games, ({ rolls }) => rolls <= 2)).toBeLessThan(1 / 4);
});
