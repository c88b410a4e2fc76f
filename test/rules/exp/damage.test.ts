import { expect, test } from 'vitest';
import { DURABILITIES, defaultDurability, rollHarm } from '../../../src/rules/exp/damage.ts';
import { range, scripted } from '../support.ts';

test('offers four durabilities', () => expect(DURABILITIES).toEqual(['fragile', 'normal', 'sturdy', 'indestructible']));

test.each([
  [1, 'normal'],
  [12, 'normal'],
  [13, 'sturdy'],
  [25, 'sturdy'],
])('an artifact of TL %i is %s by default', (tl, durability) => {
  expect(defaultDurability(tl)).toBe(durability);
});

test.each([
  ['fragile', 1],
  ['normal', 2],
  ['sturdy', 3],
])('a %s artifact rolls the d100 from landing %i on', (durability, first) => {
  for (const landing of range(1, 4)) {
    const dice = scripted(50);
    expect(rollHarm(durability, landing, 100, dice, 'classic') !== null).toBe(landing >= first);
    expect(dice.rolled).toEqual(landing >= first ? [100] : []);
  }
});

test('an indestructible artifact is never harmed', () =>
  expect(rollHarm('indestructible', 1000, 100, scripted(), 'classic')).toBeNull());

test.each([
  [1, 10, 'trivial', 100],
  [11, 60, 'minor', 90],
  [61, 90, 'major', 60],
  [91, 98, 'critical', 30],
  [99, 99, 'destroyed', 0],
  [100, 100, 'referees-choice', 100],
])('%i to %i is %s, and leaves %i percent', (lowest, highest, extent, performance) => {
  for (const face of range(lowest, highest))
    expect(rollHarm('fragile', 1, 100, scripted(face), 'classic')).toEqual({ face, extent, performance });
});

test('two criticals leave 9%', () => {
  const { performance } = rollHarm('fragile', 1, 100, scripted(95), 'classic');
  expect(rollHarm('fragile', 2, performance, scripted(95), 'classic').performance).toBe(9);
});

test("the referee's choice changes nothing until the GM sets it", () => {
  expect(rollHarm('fragile', 2, 54, scripted(100), 'classic').performance).toBe(54);
});
