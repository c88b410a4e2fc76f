import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/rules/dice.ts';
import { EXP_LABELS, PACES } from '../../../src/rules/exp/adjustments.ts';
import { CIRCLES, isCircle } from '../../../src/rules/exp/chart.ts';
import { chartDie } from '../../../src/rules/exp/classes.ts';
import { EDITIONS } from '../../../src/rules/exp/editions.ts';
import { chartOdds, nextRollOdds } from '../../../src/rules/exp/odds.ts';
import { rollStep } from '../../../src/rules/exp/step.ts';
import { forAll, range, scripted, situation } from '../support.ts';
import { KNOWN_ODDS } from './known-odds.ts';

const anySituation = fc.record({
  edition: fc.constantFrom(...EDITIONS),
  teammates: fc.constant([]),
  landings: fc.nat(2),
  int: fc.integer({ min: 1, max: 25 }),
  personaClass: fc.constantFrom('mechanic', 'nomad'),
  skillBonus: fc.nat(4),
  activations: fc.nat(2),
  pace: fc.constantFrom(...PACES),
  labels: fc.constantFrom(...EXP_LABELS),
  tl: fc.integer({ min: 1, max: 25 }),
  modifier: fc.integer({ min: -5, max: 2 }),
});

const closeTo = (odds, places) =>
  Object.fromEntries(Object.entries(odds).map(([name, value]) => [name, expect.closeTo(value, places)]));

/** Plays every face at every circle, roll after roll, until next to no chance is left on the chart. */
function oddsByPlay(start, persona) {
  const faces = range(1, chartDie(persona.personaClass, persona.edition));
  const arrows = Object.fromEntries(
    CIRCLES.map((from) => [from, faces.map((face) => rollStep(from, persona, scripted(face, 1)).to)]),
  );
  const minutesPerRoll = sum(range(1, 10).map((face) => rollStep(start, persona, scripted(1, face)).minutes)) / 10;

  const odds = { identified: 0, activated: 0, damaged: 0, rolls: 0 };
  let onChart = { [start]: 1 };
  while (sum(Object.values(onChart)) > 1e-12) {
    const next = {};
    for (const [from, chance] of Object.entries(onChart)) {
      odds.rolls += chance;
      for (const to of arrows[from]) {
        const tally = isCircle(to) ? next : odds;
        tally[to] = (tally[to] ?? 0) + chance / faces.length;
      }
    }
    onChart = next;
  }
  return { ...odds, minutes: odds.rolls * minutesPerRoll };
}

test.each(KNOWN_ODDS)('match the known odds for a %s of INT %i at TL %i, bonus %i, %s, labels %s', (...known) => {
  const [personaClass, int, tl, skillBonus, pace, labels, identified, activated, damaged, rolls, minutes] = known;
  expect(chartOdds('A', situation({ personaClass, int, tl, skillBonus, pace, labels }))).toEqual(
    closeTo({ identified, activated, damaged, rolls, minutes }, 6),
  );
});

test('the next roll shares the faces among the arrows', () => {
  expect(Object.fromEntries(nextRollOdds('D', situation()))).toEqual({ C: 4 / 8, D: 3 / 8, identified: 1 / 8 });
});

// Only the die, the pace and the sum of the rest decide a roll, and beyond ±25 every face takes the same arrow.
test.each(PACES)('no adjustments trap a persona for ever at a %s pace: the odds add up to one', (pace) => {
  for (const personaClass of ['mechanic', 'nomad']) {
    for (const modifier of range(-25, 25)) {
      for (const start of CIRCLES) {
        const { identified, activated, damaged, rolls } = chartOdds(start, situation({ personaClass, pace, modifier }));
        expect(identified + activated + damaged).toBeCloseTo(1, 10);
        expect(rolls).toBeLessThan(100);
      }
    }
  }
});

test('a d8 at −1 can never identify, until an activation adds its bonus', () => {
  expect(chartOdds('D', situation({ int: 8 })).identified).toBe(0);
  expect(chartOdds('A', situation({ int: 8, activations: 1 })).identified).toBeGreaterThan(0.5);
});

test('agree with playing every roll', () => {
  forAll(
    fc.tuple(fc.constantFrom(...CIRCLES), anySituation),
    ([start, persona]) => {
      expect(chartOdds(start, persona)).toEqual(closeTo(oddsByPlay(start, persona), 6));
    },
    100,
  );
});
