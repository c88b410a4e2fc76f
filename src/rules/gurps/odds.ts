import { sum } from '../dice.ts';
import { type Attempt, seesSkillIsWrong, skillModifier, standingTotals } from './attempt.ts';
import { tableRollsWith } from './luck.ts';
import { ROWS, type Row, rowAt, rowNumberFor } from './rows.ts';
import { judge } from './success.ts';

export interface AttemptOdds {
  seesSkillIsWrong: number;
  /** Indexed by row number. */
  rows: number[];
}

const D6 = [1, 2, 3, 4, 5, 6];
const EVERY_3D6 = D6.flatMap((a) => D6.flatMap((b) => D6.map((c) => a + b + c)));
const CHANCE_OF_TOTAL = new Map(
  [...new Set(EVERY_3D6)].map((total) => [total, EVERY_3D6.filter((each) => each === total).length / EVERY_3D6.length]),
);

export function attemptOdds({ level, appropriate, otherModifiers, usedRows, forcedRow, luck }: Attempt): AttemptOdds {
  if (forcedRow !== undefined) return { seesSkillIsWrong: 0, rows: ROWS.map((_, row) => Number(row === forcedRow)) };

  const odds: AttemptOdds = { seesSkillIsWrong: 0, rows: ROWS.map(() => 0) };
  for (const [skillTotal, skillChance] of CHANCE_OF_TOTAL) {
    const verdict = judge(level, skillTotal);
    if (seesSkillIsWrong(verdict, appropriate)) {
      odds.seesSkillIsWrong += skillChance;
      continue;
    }
    // Rerolling until a total stands shares the whole chance out among the standing totals.
    const modifier = skillModifier(verdict, appropriate) + otherModifiers;
    const standing = standingTotals(modifier, usedRows);
    const tableTotals = [...CHANCE_OF_TOTAL].filter(([total]) => standing.includes(total));
    const whole = sum(tableTotals.map(([, chance]) => chance));
    // The best of several rolls is at most a total when all of them are. The totals come lowest first.
    const allWithin = (share: number) => (share / whole) ** tableRollsWith(luck);
    let lower = 0;
    for (const [total, chance] of tableTotals) {
      const row = rowNumberFor(total + modifier);
      odds.rows[row] = (odds.rows[row] ?? 0) + skillChance * (allWithin(lower + chance) - allWithin(lower));
      lower += chance;
    }
  }
  return odds;
}

export const chanceOf = (odds: AttemptOdds, matches: (row: Row) => boolean): number =>
  sum(odds.rows.filter((_, row) => matches(rowAt(row))));

export const stakesOf = (odds: AttemptOdds) => ({
  injury: chanceOf(odds, (row) => row.damageDice !== undefined),
  catastrophe: chanceOf(odds, (row) => row.outcome === 'catastrophe'),
  primaryUsable: chanceOf(odds, (row) => row.teaches?.primary !== undefined),
});
