import { clamp } from '../dice.ts';
import { type Knowledge, MASTERY } from './knowledge.ts';

/** The lists of an artifact that rows draw from, one entry at a time. */
export type Findings = 'clues' | 'false-theories' | 'controls' | 'secondary';

export interface Row {
  /** What the table sees. A clue and a false theory share one, so nothing drawn from it can tell them apart. */
  outcome: Outcome;
  victim?: 'experimenter' | 'bystander';
  damageDice?: number;
  finds?: Findings;
  teaches?: Partial<Knowledge>;
}

export type Outcome =
  | 'catastrophe'
  | 'misfire'
  | 'injury'
  | 'cosmetic'
  | 'embarrassment'
  | 'theory'
  | 'nothing'
  | 'control'
  | 'power-switch'
  | 'demonstration'
  | 'one-secondary'
  | 'all-secondary'
  | 'primary'
  | 'mastery'
  | 'serendipity';

/** Indexed by row number. */
export const ROWS: readonly Row[] = [
  { outcome: 'catastrophe', victim: 'experimenter', damageDice: 3 },
  { outcome: 'misfire', victim: 'experimenter', damageDice: 3 },
  { outcome: 'misfire', victim: 'bystander', damageDice: 3 },
  { outcome: 'injury', victim: 'experimenter', damageDice: 2 },
  { outcome: 'injury', victim: 'bystander', damageDice: 2 },
  { outcome: 'injury', victim: 'experimenter', damageDice: 1 },
  { outcome: 'injury', victim: 'bystander', damageDice: 1 },
  { outcome: 'cosmetic', victim: 'experimenter' },
  { outcome: 'cosmetic', victim: 'bystander' },
  { outcome: 'embarrassment' },
  { outcome: 'theory', finds: 'false-theories' },
  { outcome: 'nothing' },
  { outcome: 'control', finds: 'controls' },
  { outcome: 'power-switch', teaches: { powerSwitch: true } },
  { outcome: 'theory', finds: 'clues' },
  { outcome: 'demonstration', teaches: { primary: 'penalty' } },
  { outcome: 'one-secondary', finds: 'secondary' },
  { outcome: 'all-secondary', teaches: { secondary: 'penalty' } },
  { outcome: 'primary', teaches: { primary: 'full' } },
  { outcome: 'mastery', teaches: MASTERY },
  { outcome: 'serendipity', teaches: { ...MASTERY, serendipity: true } },
];

export const DEMONSTRATION_ROW = 15;
export const ALL_CONTROLS_ROW = 17;
export const MASTERY_ROW = 19;
export const LAST_ROW = 20;

export const rowNumberFor = (total: number): number => clamp(total, 0, LAST_ROW);

export const rowAt = (total: number): Row => ROWS[rowNumberFor(total)] as Row;
