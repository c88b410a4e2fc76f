import type { Modifier } from '../rules/dice.ts';
import type { Circle, Destination, Position } from '../rules/exp/chart.ts';
import type { Harm } from '../rules/exp/damage.ts';
import type { IntRoll } from '../rules/exp/theatrical.ts';
import type { Findings, Outcome, Row } from '../rules/gurps/rows.ts';
import type { SuccessRoll } from '../rules/gurps/success.ts';

type Nothing = Record<never, never>;

/** Every event is stored in two halves. On a prepared artifact, players only ever get the first. */
interface Halves {
  'enigma-attempt': {
    shown: {
      attempt: number;
      skill: string;
      roll: SuccessRoll;
      modifiers: Modifier[];
      outcome: Outcome | 'wrong-skill';
      victim?: Row['victim'];
      damage: number;
      minutes: number;
    };
    secret: {
      appropriate: boolean;
      row: number | null;
      total: number | null;
      tableDice: number[][];
      secretModifiers: Modifier[];
      damageDice: number[];
    };
  };
  'enigma-intuition': { shown: { skills: string[]; hunch: string | null }; secret: { roll: SuccessRoll } };
  'enigma-research': { shown: { roll: SuccessRoll; found: boolean }; secret: Nothing };
  'enigma-gadgeteer': {
    shown: { skill: string; level: number; success: boolean; minutes: number };
    secret: { roll: SuccessRoll; secretModifiers: Modifier[] };
  };
  'aid-roll': {
    shown: {
      from: Circle;
      to: Destination;
      sides: number;
      face: number;
      modifiers: Modifier[];
      minutes: number;
      /** Its place in a run of rolls. */
      ofRun?: number;
      lapsed?: boolean;
      /** Only when a weapon discharged. */
      damage?: number;
    };
    secret: { total: number; secretModifiers: Modifier[]; harm?: Harm; damageDice?: number[] };
  };
  'aid-theatrical': { shown: { success: boolean }; secret: { roll: IntRoll } };
  'aid-switch-off': { shown: { success: boolean; roll?: IntRoll }; secret: Nothing };
  'aid-take-over': { shown: { circle: Position }; secret: Nothing };
  'aid-step-aside': { shown: Nothing; secret: Nothing };
  'aid-witness': { shown: Nothing; secret: Nothing };
  narration: { shown: Nothing; secret: Nothing };
  override: { shown: { change: string }; secret: Nothing };
  'gm-note': { shown: never; secret: { change: string } };
}

export type EventType = keyof Halves;

export interface Extras {
  /** The GM's own text that goes with the event. */
  words?: string;
  /** The note that asks the GM to narrate it. */
  askId?: string;
  /** A second character: the bystander, or the other side of a handover. */
  otherId?: string;
  /** The dice that players see were entered by a GM. */
  entered?: boolean;
  destroyed?: boolean;
}

export type Shown<T extends EventType> = Halves[T]['shown'];
export type Secret<T extends EventType> = Halves[T]['secret'];

export type NewEvent = {
  [T in EventType]: { type: T; shown: (Shown<T> & Extras) | (T extends 'gm-note' ? null : never); secret: Secret<T> };
}[EventType];

export type StoredEvent = NewEvent & { number: number; characterId: string | null; undone: boolean };

/** What a note is about. The GM is asked to narrate a topic when the artifact has no text for it. */
export type Topic = Findings | 'primary' | 'truth' | 'serendipity' | 'use' | 'activation' | 'bystander' | 'narration';

export interface Note {
  id: string;
  artifactId: string;
  /** Null when it is for the whole table. */
  characterId: string | null;
  topic: Topic;
  words: string | null;
}
