import { type Dice, rollMany, sum } from '../dice.ts';

export const LOWEST_LEVEL = 3;

export interface Verdict {
  success: boolean;
  critical: boolean;
  margin: number;
}

export interface SuccessRoll extends Verdict {
  level: number;
  faces: number[];
}

export function judge(level: number, total: number): Verdict {
  // Secret modifiers can push a level too low to roll. Refusing would reveal them, so it is a plain failure.
  if (level < LOWEST_LEVEL) return { success: false, critical: false, margin: level - total };

  const success = total <= 4 || (total <= level && total <= 16);
  if (success) {
    const critical = total <= 4 || (total === 5 && level >= 15) || (total === 6 && level >= 16);
    return { success, critical, margin: Math.max(0, level - total) };
  }
  const critical = total === 18 || (total === 17 && level <= 15) || total - level >= 10;
  return { success, critical, margin: Math.min(-1, level - total) };
}

export function rollAgainst(level: number, dice: Dice): SuccessRoll {
  const faces = rollMany(dice, 3, 6);
  return { level, faces, ...judge(level, sum(faces)) };
}
