import { type Dice, totalOf } from '../dice.ts';
import { personaAdjustments, refereeAdjustments, type Situation, timeFactor } from './adjustments.ts';
import { type Circle, type Destination, follow, isCircle, isRisky } from './chart.ts';
import { chartDie } from './classes.ts';

export const MINUTES_DIE = 10;
export const LONGEST_RUN = 100;

export interface Step {
  from: Circle;
  to: Destination;
  sides: number;
  face: number;
  total: number;
  minutes: number;
}

export function resolveFace(from: Circle, face: number, situation: Situation): { total: number; to: Destination } {
  const total = face + totalOf(personaAdjustments(situation, from)) + totalOf(refereeAdjustments(situation));
  return { total, to: follow(from, total) };
}

export function rollStep(from: Circle, situation: Situation, dice: Dice): Step {
  const sides = chartDie(situation.personaClass);
  const face = dice.roll(sides);
  const minutes = dice.roll(MINUTES_DIE) * timeFactor(situation);
  return { from, sides, face, minutes, ...resolveFace(from, face, situation) };
}

/** A run of rolls pauses at an endpoint, and wherever the player may want another pace. */
export const endsRun = (to: Destination): boolean => !isCircle(to) || isRisky(to);
