import { listModifiers, type Modifier } from '../dice.ts';

export const DISTANCES = ['hands', 'psi', 'tools', 'stick'] as const;
export type Distance = (typeof DISTANCES)[number];

export const GURPS_LABELS = ['none', 'labels', 'manual'] as const;
export type GurpsLabels = (typeof GURPS_LABELS)[number];

const DISTANCE_MODIFIER: Record<Distance, number> = { hands: 0, psi: -1, tools: -2, stick: -4 };
const LABELS_MODIFIER: Record<GurpsLabels, number> = { none: 0, labels: 2, manual: 4 };

export interface Experimenter {
  dangerSense: boolean;
  intuition: boolean;
  distance: Distance;
  earlierRolls: number;
}

export const experimenterModifiers = (experimenter: Experimenter): Modifier[] =>
  listModifiers({
    'danger-sense': experimenter.dangerSense ? 2 : 0,
    intuition: experimenter.intuition ? 4 : 0,
    distance: DISTANCE_MODIFIER[experimenter.distance],
    'earlier-attempts': -experimenter.earlierRolls,
  });

/** `readable` is the best writing that this character can read. */
export const deviceModifiers = (complexity: number, readable: GurpsLabels): Modifier[] =>
  listModifiers({
    complexity,
    [readable === 'manual' ? 'manual' : 'labels']: LABELS_MODIFIER[readable],
  });
