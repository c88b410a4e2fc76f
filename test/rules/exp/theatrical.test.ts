import { expect, test } from 'vitest';
import { DEFAULT_DIFFICULTY, DIFFICULTIES, rollInt, SWITCH_OFF_DIFFICULTY } from '../../../src/rules/exp/theatrical.ts';
import { scripted } from '../support.ts';

const DICE = [
  ['trivial', 6],
  ['easy', 10],
  ['normal', 20],
  ['hard', 30],
  ['tough', 50],
  ['impossible', 100],
  ['bizarre', 1000],
];

test('offers the difficulties from easiest to hardest', () => expect(DIFFICULTIES).toEqual(DICE.map(([name]) => name)));

test.each(DICE)('a roll that is %s takes one d%i', (difficulty, sides) => {
  const dice = scripted(sides);
  expect(rollInt(10, 0, difficulty, dice).sides).toBe(sides);
  expect(dice.rolled).toEqual([sides]);
});

test('identifying is hard by default, and switching off is normal', () => {
  expect([DEFAULT_DIFFICULTY, SWITCH_OFF_DIFFICULTY]).toEqual(['hard', 'normal']);
});

test.each([
  ['succeeds under', 14, true],
  ['succeeds at', 15, true],
  ['fails over', 16, false],
])('%s INT plus level', (_, face, success) => {
  expect(rollInt(12, 3, 'hard', scripted(face))).toEqual({ sides: 30, face, target: 15, success });
});
