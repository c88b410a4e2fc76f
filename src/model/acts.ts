import type { Position } from '../rules/exp/chart.ts';

/** What one click or command did at an artifact. These are stored, and `cards/acts.ts` words them. */
export type Act =
  | 'attempt'
  | 'hunch'
  | 'research'
  | 'analysis'
  | 'ruling'
  | 'withdrawal'
  | 'unforce'
  | 'force'
  | 'experiment'
  | 'guess'
  | 'verdict'
  | 'opening'
  | 'taking'
  | 'gift'
  | 'putting-down'
  | 'use'
  | 'handover'
  | 'handover-request'
  | 'handover-closing'
  | 'team-join'
  | 'team-leave'
  | 'identification'
  | 'run'
  | 'roll'
  | 'pace'
  | 'theatrical'
  | 'switch-off'
  | 'narration'
  | 'whisper'
  | 'override'
  | 'lock'
  | 'unlock'
  | 'wait-end'
  | 'delayed-roll'
  | 'reset';

/** What a GM changed. */
export type Change =
  | { kind: 'identified' | 'locked' | 'unlocked' | 'carried-on' | 'reset' | 'destroyed' | 'repaired' | 'wait-ended' }
  | { kind: 'set'; values: { attempts?: number; circle?: Position; activations?: number } }
  | { kind: 'performance'; percent: number }
  | { kind: 'charges'; charges: number }
  | { kind: 'modifier'; value: number; allowed: boolean }
  | { kind: 'ruling'; skill: string; fits: boolean }
  | { kind: 'forced-row'; row: number | null };
