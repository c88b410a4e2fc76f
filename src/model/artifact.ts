import type { Doubts } from '../rules/gurps/spelling.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { Definition, Game } from './fields.ts';
import type { Condition } from './state.ts';

/** Enough to list an artifact or to find it by name. */
export interface Listing<G extends Game = Game> {
  id: string;
  game: G;
  name: string;
  key: string;
  spaceId: string;
  /** Null for one that an earlier release took out of its channel at a takeover. It is on hold. */
  channelId: string | null;
  /** A sealed one has secrets, and nobody behind the screen. */
  kind: 'quick' | 'prepared' | 'sealed';
  /** Who started a quick or sealed one. */
  finderId: string | null;
  /** Its channel's GMs came uninvited, so it waits, locked, for one of the GMs who had it. */
  onHold: boolean;
  revealed: boolean;
}

export interface Artifact<G extends Game = Game> extends Listing<G> {
  clock: number;
  condition: Condition<G>;
  definition: Definition<G>;
  /** Dealt with a sealed one, and never changed. */
  puzzle?: Puzzle;
}

export type Text = Pick<Artifact, 'name' | 'definition'>;

/** What an edit or an import wrote over, at that step. */
export type Version = Text & { step: number };

/** An artifact as a file holds it. */
export interface Blueprint {
  name: string;
  game: Game;
  revealed: boolean;
  definition: Definition;
  /** Worked out as the file is read, since thousands of unknown skills would stall everyone's play. */
  doubts?: Doubts;
}

export const isQuick = (artifact: Listing): boolean => artifact.kind === 'quick';

export const isSealed = ({ kind, condition }: Artifact): boolean => kind === 'sealed' && !condition.opened;

export const puzzleInPlay = (artifact: Artifact) => (isSealed(artifact) ? artifact.puzzle : undefined);

/** Its own lines come round in turn. */
export const ownMishap = ({ definition: { mishaps } }: Artifact, turn: number): string | undefined =>
  mishaps?.[turn % mishaps.length];

export const toFileEntry = ({ name, game, revealed, definition }: Blueprint) => ({
  name,
  game,
  revealed,
  ...definition,
});
