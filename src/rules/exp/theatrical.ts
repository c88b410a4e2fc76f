import type { Dice } from '../dice.ts';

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

export function rollInt(int: number, level: number, difficulty: Difficulty, dice: Dice): IntRoll {
  const sides = DIE[difficulty];
  const face = dice.roll(sides);
  const target = int + level;
  return { sides, face, target, success: face <= target };
}
