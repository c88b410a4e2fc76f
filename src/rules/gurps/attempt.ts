import { type Dice, rollMany, sum } from '../dice.ts';
import { tableRollsWith } from './luck.ts';
import { rowAt, rowNumberFor } from './rows.ts';
import { rollAgainst, type SuccessRoll, type Verdict } from './success.ts';

export const ATTEMPT_MINUTES = 1;
const INAPPROPRIATE_SKILL = -10;

export interface Attempt {
  level: number;
  appropriate: boolean;
  /** Every modifier but the skill's own. */
  otherModifiers: number;
  usedRows: readonly number[];
  forcedRow?: number;
  luck?: boolean;
  /** The artifact says what its primary function does to a person, so a misfire rolls no damage. */
  hasEffect?: boolean;
}

interface TableRoll {
  row: number;
  skillModifier: number;
  /** Every throw, the standing one last. A forced row has none. */
  throws: number[][];
  /** The rows of the rolls that Luck passed over. */
  passedOver?: number[];
  damageFaces: number[];
}

export const seesSkillIsWrong = (verdict: Verdict, appropriate: boolean): boolean =>
  !appropriate && verdict.success && verdict.critical;

export const skillModifier = (verdict: Verdict, appropriate: boolean): number =>
  appropriate ? verdict.margin : INAPPROPRIATE_SKILL;

const TOTALS_OF_3D6 = Array.from({ length: 16 }, (_, index) => index + 3);

/** The 3d6 totals that are not rerolled: those on an unused row, or all of them when none is in reach. */
export function standingTotals(modifier: number, usedRows: readonly number[]): number[] {
  const fresh = TOTALS_OF_3D6.filter((total) => !usedRows.includes(rowNumberFor(total + modifier)));
  return fresh.length > 0 ? fresh : TOTALS_OF_3D6;
}

function rollRow(modifier: number, usedRows: readonly number[], dice: Dice): { row: number; throws: number[][] } {
  const standing = standingTotals(modifier, usedRows);
  const throws: number[][] = [];
  for (;;) {
    const faces = rollMany(dice, 3, 6);
    throws.push(faces);
    if (standing.includes(sum(faces))) return { row: rowNumberFor(sum(faces) + modifier), throws };
  }
}

/** There is no table roll when the character only sees that the skill is wrong. */
export function rollAttempt(attempt: Attempt, dice: Dice): { skillRoll: SuccessRoll; table: TableRoll | null } {
  const { appropriate, forcedRow } = attempt;
  const skillRoll = rollAgainst(attempt.level, dice);
  if (forcedRow === undefined && seesSkillIsWrong(skillRoll, appropriate)) return { skillRoll, table: null };

  const fromSkill = skillModifier(skillRoll, appropriate);
  const rollOnce = () => rollRow(fromSkill + attempt.otherModifiers, attempt.usedRows, dice);
  const rolls =
    forcedRow === undefined
      ? Array.from({ length: tableRollsWith(attempt.luck) }, rollOnce)
      : [{ row: forcedRow, throws: [] }];
  const best = rolls.reduce((sofar, each) => (each.row > sofar.row ? each : sofar));
  const passedOver = attempt.luck ? rolls.filter((each) => each !== best).map(({ row }) => row) : undefined;
  const { outcome, damageDice = 0 } = rowAt(best.row);
  const damageFaces = outcome === 'misfire' && attempt.hasEffect ? [] : rollMany(dice, damageDice, 6);
  return { skillRoll, table: { ...best, skillModifier: fromSkill, passedOver, damageFaces } };
}
