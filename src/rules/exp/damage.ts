import type { Dice } from '../dice.ts';

export const DURABILITIES = ['fragile', 'normal', 'sturdy', 'indestructible'] as const;
export type Durability = (typeof DURABILITIES)[number];

/** The landing on Damaged from which the table is rolled. */
const FIRST_HARMFUL_LANDING: Record<Durability, number> = {
  fragile: 1,
  normal: 2,
  sturdy: 3,
  indestructible: Infinity,
};

const EXTENTS = [
  { upTo: 10, extent: 'trivial', percentKept: 100 },
  { upTo: 60, extent: 'minor', percentKept: 90 },
  { upTo: 90, extent: 'major', percentKept: 60 },
  { upTo: 98, extent: 'critical', percentKept: 30 },
  { upTo: 99, extent: 'destroyed', percentKept: 0 },
] as const;
const REFEREES_CHOICE = { extent: 'referees-choice', percentKept: 100 } as const;

export type Extent = (typeof EXTENTS)[number]['extent'] | typeof REFEREES_CHOICE.extent;

export interface Harm {
  face: number;
  extent: Extent;
  /** In percent, after the harm. */
  performance: number;
}

export const defaultDurability = (tl: number): Durability => (tl > 12 ? 'sturdy' : 'normal');

/** `landing` counts this persona's landings on Damaged, this one included. Early ones do no harm. */
export function rollHarm(durability: Durability, landing: number, performance: number, dice: Dice): Harm | null {
  if (landing < FIRST_HARMFUL_LANDING[durability]) return null;
  const face = dice.roll(100);
  const { extent, percentKept } = EXTENTS.find(({ upTo }) => face <= upTo) ?? REFEREES_CHOICE;
  return { face, extent, performance: (performance * percentKept) / 100 };
}
