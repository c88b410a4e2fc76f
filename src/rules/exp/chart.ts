export const CIRCLES = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type Circle = (typeof CIRCLES)[number];

export const ENDPOINTS = ['identified', 'activated', 'damaged'] as const;
export type Endpoint = (typeof ENDPOINTS)[number];

export type Destination = Circle | Endpoint;
export type Position = Circle | 'start';

export interface Arrows {
  low: Destination;
  lowUpTo: number;
  middle: Destination;
  highFrom: number;
  high: Destination;
}

export const CHART: Record<Circle, Arrows> = {
  A: { low: 'E', lowUpTo: 4, middle: 'B', highFrom: 14, high: 'identified' },
  B: { low: 'A', lowUpTo: 4, middle: 'C', highFrom: 12, high: 'identified' },
  C: { low: 'B', lowUpTo: 5, middle: 'D', highFrom: 10, high: 'identified' },
  D: { low: 'C', lowUpTo: 4, middle: 'D', highFrom: 8, high: 'identified' },
  E: { low: 'activated', lowUpTo: 3, middle: 'F', highFrom: 6, high: 'A' },
  F: { low: 'damaged', lowUpTo: 2, middle: 'F', highFrom: 5, high: 'E' },
};

const HOURS_REMEMBERED = 24;

export function follow(from: Circle, total: number): Destination {
  const { low, lowUpTo, middle, highFrom, high } = CHART[from];
  if (total <= lowUpTo) return low;
  return total >= highFrom ? high : middle;
}

export const isCircle = (destination: Destination): destination is Circle => destination in CHART;

/** The circles next to an accident, where pace matters. */
export const isRisky = (place: Destination | Position): boolean => place === 'E' || place === 'F';

const WORST_FIRST: Position[] = ['F', 'E', 'start', 'A', 'B', 'C', 'D'];

export const isBehind = (one: Position, other: Position): boolean =>
  WORST_FIRST.indexOf(one) < WORST_FIRST.indexOf(other);

/** Start leads to A without a roll. */
export const circleAt = (position: Position): Circle => (position === 'start' ? 'A' : position);

export const resumeAt = (position: Position, idleMinutes: number): Position =>
  idleMinutes > HOURS_REMEMBERED * 60 ? 'start' : position;
