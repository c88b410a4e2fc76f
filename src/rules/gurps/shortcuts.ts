import type { Dice } from '../dice.ts';
import { overlaps } from './skills.ts';
import { rollAgainst, type SuccessRoll } from './success.ts';

export const FEWEST_CANDIDATES = 2;
export const MOST_CANDIDATES = 6;

/** `bestSkill` is the first of the artifact's `only-skills`. */
export function rollHunch(
  { iq, fitting, unfitting, bestSkill }: { iq: number; fitting: string[]; unfitting: string[]; bestSkill?: string },
  dice: Dice,
): { roll: SuccessRoll; skill: string | null } {
  const roll = rollAgainst(iq + fitting.length - unfitting.length, dice);
  if (!roll.success) return { roll, skill: roll.critical ? (dice.pick(unfitting) ?? null) : null };

  const best = roll.critical && bestSkill ? fitting.find((skill) => overlaps(bestSkill, skill)) : undefined;
  return { roll, skill: best ?? dice.pick(fitting) ?? null };
}

const FINDING_A_MANUAL = -5;

export const manualSearchLevel = (research: number): number => research + FINDING_A_MANUAL;
