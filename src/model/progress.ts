import type { Pace } from '../rules/exp/adjustments.ts';
import type { Position } from '../rules/exp/chart.ts';
import type { Insight } from '../rules/exp/classes.ts';
import { type Knowledge, NO_KNOWLEDGE } from '../rules/gurps/knowledge.ts';
import type { Distance } from '../rules/gurps/modifiers.ts';

/** A roll that cannot be made until the GM has ruled on every one of its skills. */
export type RollRequest =
  { type: 'attempt'; skills: [string]; level: number; modifier: number } | { type: 'intuition'; skills: string[] };

/** Rolls that a character gets once for each artifact. */
export type OneTry = 'intuition' | 'research' | 'gadgeteer' | 'theatrical';

/** One character at one artifact. */
export interface Progress {
  /** False while only the GM knows of this record, as when a row is forced ahead of the first attempt. */
  joined: boolean;
  /** The numbers of the latest events, from which the card is drawn. */
  trail: number[];
  minutes: number;
  tried: OneTry[];

  skill: string | null;
  distance: Distance;
  attempts: number;
  usedRows: number[];
  forcedRow: number | null;
  knowledge: Knowledge;
  request: RollRequest | null;

  position: Position;
  pace: Pace;
  /** The artifact's clock at the latest roll. */
  rolledAt: number;
  activations: number;
  landings: number;
  /** The artifact's `timesStarted` when this persona last tried to switch it off. */
  switchTriedAt: number;
  insight: Insight | null;
}

export const NO_PROGRESS: Progress = {
  joined: false,
  trail: [],
  minutes: 0,
  tried: [],
  skill: null,
  distance: 'hands',
  attempts: 0,
  usedRows: [],
  forcedRow: null,
  knowledge: NO_KNOWLEDGE,
  request: null,
  position: 'start',
  pace: 'normal',
  rolledAt: 0,
  activations: 0,
  landings: 0,
  switchTriedAt: 0,
  insight: null,
};

/** Names one state of one character's card. Its buttons carry this, so that an outdated card can be told. */
export interface CardId {
  artifactId: string;
  characterId: string;
  revision: number;
}
