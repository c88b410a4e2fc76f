import type { Definition, Game } from './fields.ts';
import type { Condition } from './state.ts';

/** Enough to list an artifact or to find it by name. */
export interface Listing<G extends Game = Game> {
  id: string;
  game: G;
  name: string;
  key: string;
  spaceId: string;
  channelId: string | null;
  /** Null for a quick artifact. */
  preparerId: string | null;
  /** The user or role id by which the preparer is a GM of its channel. */
  preparerSeat: string | null;
  revealed: boolean;
}

export interface Artifact<G extends Game = Game> extends Listing<G> {
  clock: number;
  condition: Condition<G>;
  definition: Definition<G>;
}

/** An artifact as a file holds it. */
export interface Blueprint {
  name: string;
  game: Game;
  revealed: boolean;
  definition: Definition;
}

export const isQuick = (artifact: Listing): boolean => artifact.preparerId === null;

export const toFileEntry = ({ name, game, revealed, definition }: Blueprint) => ({
  name,
  game,
  revealed,
  ...definition,
});
