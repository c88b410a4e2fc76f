import { type Dice, sum, totalOf } from '../dice.ts';
import { personaAdjustments, refereeAdjustments, type Situation, timeFactor } from './adjustments.ts';
import { type Circle, type Destination, follow, isCircle, isRisky } from './chart.ts';
import { chartDie } from './classes.ts';
import { EDITION_RULES } from './editions.ts';

export const MINUTES_DIE = 10;
export const LONGEST_RUN = 100;

export interface Step {
  from: Circle;
  to: Destination;
  sides: number;
  /** For a team, the average. */
  face: number;
  /** Each die of a team, the leader's first. */
  team?: { sides: number; face: number }[];
  total: number;
  minutes: number;
}

/** One die each, the leader's first. */
export const chartDice = ({ personaClass, teammates, edition }: Situation): number[] =>
  [personaClass, ...teammates].slice(0, EDITION_RULES[edition].largestTeam).map((each) => chartDie(each, edition));

/** A half rounds up. */
export const averageFace = (total: number, dice: number): number => Math.round(total / dice);

export function resolveFace(from: Circle, face: number, situation: Situation): { total: number; to: Destination } {
  const total = face + totalOf(personaAdjustments(situation, from)) + totalOf(refereeAdjustments(situation));
  return { total, to: follow(from, total) };
}

export function rollStep(from: Circle, situation: Situation, dice: Dice): Step {
  const team = chartDice(situation).map((sides) => ({ sides, face: dice.roll(sides) }));
  const face = averageFace(sum(team.map((die) => die.face)), team.length);
  const sides = chartDie(situation.personaClass, situation.edition);
  const minutes = dice.roll(MINUTES_DIE) * timeFactor(situation);
  return { from, sides, face, minutes, ...(team.length > 1 && { team }), ...resolveFace(from, face, situation) };
}

/** A run of rolls pauses at an endpoint, and wherever the player may want another pace. */
export const endsRun = (to: Destination): boolean => !isCircle(to) || isRisky(to);
