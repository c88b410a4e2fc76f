import type { Extent } from '../rules/exp/damage.ts';
import type { Definition, Game } from './fields.ts';

export interface Ruling {
  skill: string;
  fits: boolean;
}

/** What play has done to an artifact, for everyone at it. */
export interface Condition {
  destroyed: boolean;
  locked: boolean;
  /** Identified by role-play, for the whole table. */
  solved: boolean;
  rulings: Ruling[];
  manualFound: boolean;
  running: boolean;
  timesStarted: number;
  performance: number;
  harms: Partial<Record<Extent, number>>;
  /** The damage table gave 100, and the GM has yet to set the performance. */
  awaitsReferee: boolean;
}

export const PRISTINE: Condition = {
  destroyed: false,
  locked: false,
  solved: false,
  rulings: [],
  manualFound: false,
  running: false,
  timesStarted: 0,
  performance: 100,
  harms: {},
  awaitsReferee: false,
};

/** Enough to list an artifact or to find it by name. */
export interface Listing {
  id: string;
  game: Game;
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

export interface ArtifactOf<G extends Game> extends Listing {
  game: G;
  clock: number;
  condition: Condition;
  definition: Definition<G>;
}

export type Artifact = ArtifactOf<'gurps'> | ArtifactOf<'exp'>;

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
