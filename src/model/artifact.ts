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
  /** Null while it is held for its keeper, after a takeover. */
  channelId: string | null;
  /** A sealed one has secrets, and nobody behind the screen. */
  kind: 'quick' | 'prepared' | 'sealed';
  /** Who started a quick or sealed one. */
  finderId: string | null;
  /** Whoever last wrote in or brought a prepared one, or their heir, and so may see all of it. */
  keeperId: string | null;
  writtenBy: 'nobody' | 'keeper' | 'several';
  revealed: boolean;
}

export interface Artifact<G extends Game = Game> extends Listing<G> {
  clock: number;
  condition: Condition<G>;
  definition: Definition<G>;
  /** Dealt with a sealed one, and never changed. */
  puzzle?: Puzzle;
}

/** An artifact as a file holds it. */
export interface Blueprint {
  name: string;
  game: Game;
  revealed: boolean;
  definition: Definition;
}

export const isQuick = (artifact: Listing): boolean => artifact.kind === 'quick';

export const isSealed = ({ kind, condition }: Artifact): boolean => kind === 'sealed' && !condition.opened;

export const puzzleInPlay = (artifact: Artifact) => (isSealed(artifact) ? artifact.puzzle : undefined);

export const toFileEntry = ({ name, game, revealed, definition }: Blueprint) => ({
  name,
  game,
  revealed,
  ...definition,
});
