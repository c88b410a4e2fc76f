import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../../src/game/dice-tray.ts';
import { sum } from '../../../src/rules/dice.ts';
import { rollAttempt } from '../../../src/rules/gurps/attempt.ts';
import { attemptOdds, stakesOf } from '../../../src/rules/gurps/odds.ts';
import { forAll, range, scripted, threeDice } from '../support.ts';
import { KNOWN_ODDS } from './known-odds.ts';

const WAYS_TO_ROLL = [0, 0, 0, 1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
const TOTALS = range(3, 18);

const anyAttempt = fc.record({
  level: fc.integer({ min: 1, max: 25 }),
  appropriate: fc.boolean(),
  otherModifiers: fc.integer({ min: -25, max: 25 }),
  usedRows: fc.subarray(range(0, 20)),
  forcedRow: fc.option(fc.integer({ min: 0, max: 20 }), { nil: undefined }),
});

/** The table roll for these two totals: null if there is none, undefined if it is rerolled. */
function firstThrow(attempt, skillTotal, tableTotal) {
  // Every total follows, so that a reroll always ends, and then enough dice for any damage.
  const dice = scripted(...[skillTotal, tableTotal, ...TOTALS, 3].map(threeDice));
  const { table } = rollAttempt(attempt, dice);
  return table?.throws.length > 1 ? undefined : table;
}

function oddsByPlay(attempt) {
  const odds = { seesSkillIsWrong: 0, rows: Array(21).fill(0) };
  for (const skillTotal of TOTALS) {
    const standing = TOTALS.map((total) => ({
      ways: WAYS_TO_ROLL[total],
      table: firstThrow(attempt, skillTotal, total),
    })).filter(({ table }) => table !== undefined);
    const allWays = sum(standing.map(({ ways }) => ways));
    for (const { ways, table } of standing) {
      const chance = (WAYS_TO_ROLL[skillTotal] / 216) * (ways / allWays);
      if (table) odds.rows[table.row] += chance;
      else odds.seesSkillIsWrong += chance;
    }
  }
  return odds;
}

const closeTo = ({ seesSkillIsWrong, rows }, places) => ({
  seesSkillIsWrong: expect.closeTo(seesSkillIsWrong, places),
  rows: rows.map((chance) => expect.closeTo(chance, places)),
});

test.each(KNOWN_ODDS)(
  'match the known odds at level $level with $otherModifiers, appropriate: $appropriate',
  (known) => {
    const odds = attemptOdds({ ...known, otherModifiers: known.otherModifiers - known.earlierRolls });
    expect(odds).toEqual(closeTo(known, 6));
  },
);

test('add up to one', () => {
  forAll(anyAttempt, (attempt) => {
    const { seesSkillIsWrong, rows } = attemptOdds(attempt);
    expect(seesSkillIsWrong + sum(rows)).toBeCloseTo(1, 10);
  });
});

test('agree with playing every roll', () => {
  forAll(anyAttempt, (attempt) => expect(attemptOdds(attempt)).toEqual(closeTo(oddsByPlay(attempt), 10)), 60);
});

test.each([
  { level: 12, appropriate: true, otherModifiers: 0, usedRows: [] },
  { level: 14, appropriate: true, otherModifiers: -3, usedRows: [11, 12, 15, 20] },
  { level: 16, appropriate: false, otherModifiers: -2, usedRows: [3] },
])('with Luck agree with simulated play at level $level', (plain) => {
  const [attempt, dice, plays] = [{ ...plain, luck: true }, seededDice('luck'), 20_000];
  const seen = range(0, 20).map(() => 0);
  for (let play = 0; play < plays; play++) {
    const { table } = rollAttempt(attempt, dice);
    if (table) seen[table.row]++;
  }
  for (const [row, chance] of attemptOdds(attempt).rows.entries()) {
    const spread = Math.sqrt(plays * chance * (1 - chance));
    expect(Math.abs(seen[row] - plays * chance), `row ${row}`).toBeLessThan(4 * spread + 1);
  }
});

test.each(range(0, 20))('row %i counts towards the right stakes', (forcedRow) => {
  expect(stakesOf(attemptOdds({ level: 12, appropriate: true, otherModifiers: 0, usedRows: [], forcedRow }))).toEqual({
    injury: Number(forcedRow <= 6),
    catastrophe: Number(forcedRow === 0),
    primaryUsable: Number([15, 18, 19, 20].includes(forcedRow)),
  });
});
