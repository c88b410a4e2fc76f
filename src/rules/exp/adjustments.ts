import { listModifiers, type Modifier } from '../dice.ts';
import type { Circle } from './chart.ts';
import type { PersonaClass } from './classes.ts';
import { EDITION_RULES, type Edition } from './editions.ts';

export const PACES = ['very-careful', 'careful', 'normal', 'rushed', 'very-rushed'] as const;
export type Pace = (typeof PACES)[number];

export const EXP_LABELS = ['none', 'some', 'good', 'manual'] as const;
export type ExpLabels = (typeof EXP_LABELS)[number];

export const DEFAULT_TL = 10;
export const HIGHEST_TL = 25;
export const HIGHEST_INT = 25;
export const AVERAGE_INT = 10;
const PER_ACTIVATION = 2;

export const PACE_EFFECTS: Record<Pace, { at: Partial<Record<Circle, number>>; time: number }> = {
  'very-careful': { at: { E: 3, F: 3 }, time: 3 },
  careful: { at: { F: 2 }, time: 2 },
  normal: { at: {}, time: 1 },
  rushed: { at: { E: -1, F: -1 }, time: 0.5 },
  'very-rushed': { at: { E: -2, F: -2 }, time: 0.25 },
};

const LABEL_EFFECTS: Record<ExpLabels, { adjustment: number; time: number }> = {
  none: { adjustment: 0, time: 1 },
  some: { adjustment: 1, time: 1 },
  good: { adjustment: 2, time: 0.5 },
  manual: { adjustment: 4, time: 2 },
};

/** For INT 1 to 15. From 16 up, each point adds one. */
const INT_ADJUSTMENTS = [-5, -4, -3, -3, -2, -1, -1, -1, 0, 0, 0, 1, 1, 2, 2];

/** Everything that bears on a persona's rolls at an artifact. */
export interface Situation {
  edition: Edition;
  int: number;
  personaClass: PersonaClass;
  skillBonus: number;
  /** The classes of those who have joined her work. */
  teammates: PersonaClass[];
  activations: number;
  landings: number;
  pace: Pace;
  labels: ExpLabels;
  tl: number;
  modifier: number;
}

export const intAdjustment = (int: number): number => INT_ADJUSTMENTS[int - 1] ?? int - 13;

export const techLevelAdjustment = (tl: number): number => Math.min(0, tl - 6, 12 - tl);

export const activationBonus = (activations: number): number => activations * PER_ACTIVATION;

export const damageBonus = (landings: number, edition: Edition): number => landings * EDITION_RULES[edition].perLanding;

const aptitudeOf = ({ edition, int, personaClass, skillBonus }: Situation) =>
  EDITION_RULES[edition].addsAptitude && {
    int: intAdjustment(int),
    skill: personaClass === 'mechanic' ? skillBonus : 0,
  };

/** The adjustments that a player can count up alone: all but the tech level and the command's modifier. */
export const personaAdjustments = (situation: Situation, circle: Circle): Modifier[] => [
  ...listModifiers(aptitudeOf(situation) || {}),
  ...listModifiers({
    activations: activationBonus(situation.activations),
    damage: damageBonus(situation.landings, situation.edition),
    pace: PACE_EFFECTS[situation.pace].at[circle] ?? 0,
    labels: LABEL_EFFECTS[situation.labels].adjustment,
  }),
];

export const refereeAdjustments = ({ tl, modifier }: Situation): Modifier[] =>
  listModifiers({ 'tech-level': techLevelAdjustment(tl), modifier });

export const timeFactor = ({ pace, labels }: Situation): number => PACE_EFFECTS[pace].time * LABEL_EFFECTS[labels].time;
