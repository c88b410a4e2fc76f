import type { Modifier } from '../rules/dice.ts';
import type { SuccessRoll } from '../rules/gurps/success.ts';
import type { Change } from './acts.ts';
import type { ExpEvents } from './exp.ts';
import type { GurpsEvents, JudgedSkill } from './gurps.ts';

export type Nothing = Record<never, never>;

/** Every event is stored in two halves. On a prepared artifact, players only ever get the first. */
interface Halves extends GurpsEvents, ExpEvents {
  narration: { shown: { byTable?: true }; secret: Nothing };
  /** Its words stay in the note, where only two people can read them. */
  whisper: { shown: { noteId: string }; secret: Nothing };
  experiment: { shown: { label: string; scene: string; result: string; isYes: boolean }; secret: Nothing };
  /** A wrong one is told a fact that it does not fit. */
  'puzzle-guess': { shown: { answer: string; right: boolean; fact?: string }; secret: Nothing };
  /** In a player's own words, and then the GM's answer to it. */
  guess: { shown: { answer: string }; secret: Nothing };
  verdict: { shown: { answer: string; right: boolean }; secret: Nothing };
  opening: { shown: Nothing; secret: Nothing };
  /** For whoever now holds it, or put it down. The other is its giver. */
  'find-passed': { shown: { how: 'taken' | 'given' | 'assigned' | 'put-down' }; secret: Nothing };
  'find-use': {
    shown: {
      skill?: JudgedSkill & { level: number; modifiers: Modifier[]; roll: SuccessRoll };
      weapon?: { rolled: number; damage: number };
      performance?: number;
      /** Those that are left, if it spent one. */
      charges?: number;
    };
    secret: Nothing;
  };
  override: { shown: { change: Change }; secret: Nothing };
  'gm-note': { shown: never; secret: { change: Change } };
}

export type EventType = keyof Halves;

export interface Extras {
  /** The GM's own text that goes with the event. */
  words?: string;
  /** What the player said that the character does, on a roll. */
  doing?: string;
  /** The artifact's texts that it earned. */
  learnt?: Fact[];
  /** The note that asks the GM to narrate it. */
  askId?: string;
  /** A second character: the bystander, or the other side of a handover. */
  otherId?: string;
  /** The dice that players see were entered by a GM. */
  entered?: boolean;
  destroyed?: boolean;
}

/** The same, for a roll whose dice are secret. */
export type Entered = Pick<Extras, 'entered'>;

export type Shown<T extends EventType> = Halves[T]['shown'];
export type Secret<T extends EventType> = Halves[T]['secret'];

export type NewEvent = {
  [T in EventType]: { type: T; shown: (Shown<T> & Extras) | (T extends 'gm-note' ? null : never); secret: Secret<T> };
}[EventType];

/** What a campaign's recap tells. Only the shown half decides it. */
export type Mark = 'solved' | 'harm' | 'reset';

export type StoredEvent = NewEvent & {
  number: number;
  at: number;
  mark: Mark | null;
  characterId: string | null;
  undone: boolean;
  /** A roll that the character's own player made. */
  ownRoll: boolean;
};

/**
 * What a note is about, and the kind of fact that it teaches. The GM is asked to narrate a topic when the artifact has
 * no text for it. What is `wanted` is never shown to players, since it tells a clue from a false theory.
 */
export const TOPICS = {
  clues: { wanted: 'a true clue', teaches: 'theory' },
  'false-theories': { wanted: 'a false theory', teaches: 'theory' },
  controls: { wanted: 'a hidden control', teaches: 'control' },
  secondary: { wanted: 'a secondary function', teaches: 'secondary' },
  primary: { wanted: 'the primary function', teaches: 'primary' },
  truth: { wanted: 'what it really is', teaches: 'truth' },
  serendipity: { wanted: 'a lucky, unintended use', teaches: 'serendipity' },
  use: { wanted: 'only its general use', teaches: 'use' },
  narration: { wanted: 'what happens', teaches: 'narration' },
  whisper: { wanted: 'a whisper', teaches: 'whisper' },
  activation: { wanted: 'what the activation does', teaches: null },
  bystander: { wanted: 'which bystander is hit', teaches: null },
  mishap: { wanted: 'what it does to its victim', teaches: null },
} satisfies Record<string, { wanted: string; teaches: Fact['kind'] | null }>;

export type Topic = keyof typeof TOPICS;

export interface Note {
  id: string;
  artifactId: string;
  /** Null when it is for the whole table. */
  characterId: string | null;
  topic: Topic;
  words: string | null;
  /** Who typed them, if anyone did in play. */
  authorId: string | null;
}

/** One thing that a character has earned. There is no kind for a clue or for a false theory: both are a theory. */
export interface Fact {
  kind:
    | 'truth'
    | 'use'
    | 'statistics'
    | 'primary'
    | 'secondary'
    | 'serendipity'
    | 'power-switch'
    | 'control'
    | 'theory'
    | 'narration'
    | 'whisper'
    /** Stands for the hints that are too old to be listed. */
    | 'earlier-hints';
  words?: string;
  atPenalty?: boolean;
}
