import { expect, test } from 'vitest';
import { CIRCLES, ENDPOINTS } from '../../../src/rules/exp/chart.ts';
import { endsRun, rollStep } from '../../../src/rules/exp/step.ts';
import { scripted, situation } from '../support.ts';

test.each([
  ['nomad', 8],
  ['mechanic', 10],
])('a %s rolls a d%i, and then a d10 for the minutes', (personaClass, sides) => {
  const dice = scripted(5, 9);
  expect(rollStep('B', situation({ personaClass }), dice)).toEqual({
    from: 'B',
    to: 'C',
    sides,
    face: 5,
    total: 5,
    minutes: 9,
  });
  expect(dice.rolled).toEqual([sides, 10]);
});

test('adds every adjustment to the die', () => {
  const everything = situation({
    int: 16,
    personaClass: 'mechanic',
    skillBonus: 1,
    activations: 2,
    pace: 'careful',
    labels: 'some',
    tl: 20,
    modifier: -1,
  });
  expect(rollStep('F', everything, scripted(3, 1))).toMatchObject({ total: 3 + 3 + 1 + 4 + 2 + 1 - 8 - 1, to: 'E' });
});

test('multiplies the minutes by pace and labels, and never rounds them', () => {
  expect(rollStep('A', situation({ pace: 'very-rushed', labels: 'good' }), scripted(1, 3)).minutes).toBe(0.375);
});

test('a run of rolls pauses at E, at F and at every endpoint', () => {
  expect([...CIRCLES, ...ENDPOINTS].filter(endsRun)).toEqual(['E', 'F', 'identified', 'activated', 'damaged']);
});
