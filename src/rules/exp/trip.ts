import { PACE_EFFECTS, PACES, type Pace } from './adjustments.ts';

/** The way from Start to where a persona stands: the pace that it was rolled at, and the time that it has cost. */
export interface Trip {
  pace: Pace;
  minutes: number;
}

const timeAt = (pace: Pace): number => PACE_EFFECTS[pace].time;

/** Any pace before the first roll. After it, a persona who is not rushing may turn more careful, and that is all. */
export function pacesAllowed({ pace, minutes }: Trip): Pace[] {
  const isRushing = timeAt(pace) < timeAt('normal');
  return PACES.filter((other) => minutes === 0 || other === pace || (!isRushing && timeAt(other) > timeAt(pace)));
}

/** What the next roll adds, so that the trip so far costs what it would have at this pace. */
export const minutesOwed = (trip: Trip, pace: Pace): number => trip.minutes * (timeAt(pace) / timeAt(trip.pace) - 1);
