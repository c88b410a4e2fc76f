import type { Position } from '../rules/exp/chart.ts';

type GurpsAct = 'attempt' | 'hunch' | 'research' | 'analysis' | 'force' | 'unforce' | 'wait-end' | 'delayed-roll';
type ExpAct = 'roll' | 'run' | 'pace' | 'theatrical' | 'switch-off';
type TeamworkAct = 'handover' | 'handover-request' | 'handover-closing' | 'team-join' | 'team-leave';
type MysteryAct = 'experiment' | 'guess' | 'verdict' | 'opening';
type FindAct = 'taking' | 'gift' | 'putting-down' | 'use';
type GmAct = 'ruling' | 'identification' | 'narration' | 'whisper' | 'override' | 'lock' | 'unlock' | 'reset';

/** What one click or command did at an artifact. These are stored, and `cards/acts.ts` words them. */
export type Act = GurpsAct | ExpAct | TeamworkAct | MysteryAct | FindAct | GmAct | 'withdrawal';

/** What a GM changed. */
export type Change =
  | { kind: 'identified' | 'locked' | 'unlocked' | 'carried-on' | 'reset' | 'destroyed' | 'repaired' | 'wait-ended' }
  | { kind: 'set'; values: { attempts?: number; circle?: Position; activations?: number } }
  | { kind: 'performance'; percent: number }
  | { kind: 'charges'; charges: number }
  | { kind: 'modifier'; value: number; allowed: boolean }
  | { kind: 'ruling'; skill: string; fits: boolean }
  | { kind: 'forced-row'; row: number | null };
