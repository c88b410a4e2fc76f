import type { Durability, Extent } from './damage.ts';

export const EDITIONS = ['classic', '2026'] as const;
export type Edition = (typeof EDITIONS)[number];

export const DEFAULT_EDITION: Edition = 'classic';

/** All that differs between editions. Play and odds read these values, and never ask which edition it is. */
export interface EditionRules {
  chartDie: { usual: number; mechanic: number };
  /** Whether INT and a mechanic's skill bonus adjust a roll on the chart. */
  addsAptitude: boolean;
  /** What each landing on Damaged adds to later rolls. */
  perLanding: number;
  /** The landing on Damaged from which the damage table is rolled. */
  firstHarmfulLanding: Record<Durability, number>;
  damageTable: { upTo: number; extent: Extent; percentKept: number }[];
  /** Both are percentages of its full performance. */
  stopsWorkingUnder: number;
  destroyedUnder: number;
  /** For the whole expedition, unless the artifact says otherwise. */
  dischargeIdentifies: boolean;
  /** For a mechanic, and for a persona of the artifact's own class. */
  activationIdentifies: boolean;
  /** The leader counts. */
  largestTeam: number;
}

const LESSER_DAMAGE: EditionRules['damageTable'] = [
  { upTo: 10, extent: 'trivial', percentKept: 100 },
  { upTo: 60, extent: 'minor', percentKept: 90 },
  { upTo: 90, extent: 'major', percentKept: 60 },
];

export const EDITION_RULES: Record<Edition, EditionRules> = {
  classic: {
    chartDie: { usual: 8, mechanic: 10 },
    addsAptitude: true,
    perLanding: 0,
    firstHarmfulLanding: { fragile: 1, normal: 2, sturdy: 3, indestructible: Infinity },
    damageTable: [
      ...LESSER_DAMAGE,
      { upTo: 98, extent: 'critical', percentKept: 30 },
      { upTo: 99, extent: 'destroyed', percentKept: 0 },
      { upTo: 100, extent: 'referees-choice', percentKept: 100 },
    ],
    stopsWorkingUnder: 0,
    destroyedUnder: 0,
    dischargeIdentifies: true,
    activationIdentifies: false,
    largestTeam: 1,
  },
  2026: {
    chartDie: { usual: 10, mechanic: 12 },
    addsAptitude: false,
    perLanding: 1,
    firstHarmfulLanding: { fragile: 1, normal: 1, sturdy: 1, indestructible: Infinity },
    damageTable: [
      ...LESSER_DAMAGE,
      { upTo: 99, extent: 'critical', percentKept: 30 },
      { upTo: 100, extent: 'ruinous', percentKept: 1 },
    ],
    stopsWorkingUnder: 10,
    destroyedUnder: 1,
    dischargeIdentifies: false,
    activationIdentifies: true,
    largestTeam: 8,
  },
};
