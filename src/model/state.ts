import type { Change } from './acts.ts';
import type { Mark, NewEvent } from './events.ts';
import { EXP } from './exp.ts';
import type { Game } from './fields.ts';
import { GURPS } from './gurps.ts';

// Only what differs from these blanks is stored, so their values are part of the database's format.

export const MODELS = { gurps: GURPS, exp: EXP } satisfies Record<Game, unknown>;

/** Every game's part at once, from the union of them. */
export type AllOf<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (all: infer All) => void
  ? All
  : never;

const ANY_CONDITION = {
  destroyed: false,
  locked: false,
  /** Identified by role-play, for the whole table. */
  solved: false,
  /** Locked by harm, until a GM carries on. It does not bind GMs. */
  paused: false,
  /** It was sealed, and its secrets have been posted. */
  opened: false,
  /** Its puzzle's experiments that have been made, in order. */
  experiments: [] as number[],
  /** How many the dice have earned, and the milestones that will earn no more. */
  earned: 0,
  milestones: [] as string[],
  /** The numbers of the events that are guesses at its puzzle. They outlast the characters who made them. */
  guesses: [] as number[],
  /** Who took it or was given it last. `holderOf` says whether they still have it. */
  holderId: null as string | null,
  /** A GM's count of its charges, where the definition has none. */
  charges: null as number | null,
  chargesSpent: 0,
};

const ANY_PROGRESS = {
  /** False while only the GM knows of this record, as when a row is forced ahead of the first attempt. */
  joined: false,
  /** The numbers of the latest events, from which the card is drawn. */
  trail: [] as number[],
  minutes: 0,
  /** Rolls that a character gets once for each artifact. */
  tried: [] as string[],
  /** What the character does, kept until the roll that it goes with is made. */
  doing: null as string | null,
  /** The number of the event whose guess waits for the GM. */
  guess: null as number | null,
  /** The dice have let the character use a mystery, so a roll now risks more than a mishap. */
  canUse: false,
  /** The player has been asked about rolling on, since another can use it. */
  knowsStakes: false,
  /** The character has held it, since any reset. */
  took: false,
};

/** What play has done to an artifact, for everyone at it. */
export type Condition<G extends Game = Game> = typeof ANY_CONDITION & (typeof MODELS)[G]['condition'];

/** One character at one artifact. */
export type Progress<G extends Game = Game> = typeof ANY_PROGRESS & (typeof MODELS)[G]['progress'];

// Made once, since every record that is read or written is compared with one.
const BLANKS = Object.fromEntries(
  Object.entries(MODELS).map(([game, { condition, progress }]) => [
    game,
    { condition: { ...ANY_CONDITION, ...condition }, progress: { ...ANY_PROGRESS, ...progress } },
  ]),
) as { [G in Game]: { condition: Condition<G>; progress: Progress<G> } };

/** A player's roll whose modifier waits for the GM's yes or no. Their `doing` is the reason for it. */
export type Proposal<G extends Game = Game> = NonNullable<(typeof MODELS)[G]['progress']['proposal']>;

export const pristine = <G extends Game>(game: G): Condition<G> => BLANKS[game].condition;

export const noProgress = <G extends Game>(game: G): Progress<G> => BLANKS[game].progress;

/** Names one state of one character's card. Its buttons carry this, so that an outdated card can be told. */
export interface CardId {
  artifactId: string;
  characterId: string;
  revision: number;
}

const MARKED_CHANGES: Partial<Record<Change['kind'], Mark>> = { identified: 'solved', reset: 'reset' };

export function markOf(game: Game, event: NewEvent): Mark | null {
  if (event.shown?.destroyed) return 'harm';
  if (event.type === 'opening') return 'solved';
  if (event.type === 'puzzle-guess' || event.type === 'verdict') return event.shown.right ? 'solved' : null;
  return (event.type === 'override' ? MARKED_CHANGES[event.shown.change.kind] : MODELS[game].markOf(event)) ?? null;
}
