import type { Dice } from '../dice.ts';

/** The chapter's two ways to identify an artifact, which it offers as alternatives. */
export const SYSTEMS = ['flowchart', 'theatrical'] as const;
export type System = (typeof SYSTEMS)[number];

export const DEFAULT_SYSTEM: System = 'flowchart';

export const DIFFICULTIES = ['trivial', 'easy', 'normal', 'hard', 'tough', 'impossible', 'bizarre'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DEFAULT_DIFFICULTY: Difficulty = 'hard';
export const SWITCH_OFF_DIFFICULTY: Difficulty = 'normal';

const DIE: Record<Difficulty, number> = {
  trivial: 6,
  easy: 10,
  normal: 20,
  hard: 30,
  tough: 50,
  impossible: 100,
  bizarre: 1000,
};

export interface IntRoll {
  sides: number;
  face: number;
  target: number;
  success: boolean;
}

export type IntOdds = Pick<IntRoll, 'sides' | 'target'> & { chance: number };

export function intOdds(int: number, level: number, difficulty: Difficulty): IntOdds {
  const sides = DIE[difficulty];
  const target = int + level;
  return { sides, target, chance: Math.min(1, target / sides) };
}

export function rollInt(int: number, level: number, difficulty: Difficulty, dice: Dice): IntRoll {
  const { sides, target } = intOdds(int, level, difficulty);
  const face = dice.roll(sides);
  return { sides, face, target, success: face <= target };
}
