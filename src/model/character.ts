import { GAMES, type Game } from './fields.ts';
import { type AllOf, MODELS } from './state.ts';

/** One character can play every game. */
export type Sheet = AllOf<(typeof MODELS)[Game]['sheet']>;

export const BLANK_SHEET: Sheet = Object.assign({}, ...GAMES.map((game) => MODELS[game].sheet));

export interface CharacterListing {
  id: string;
  spaceId: string;
  userId: string;
  name: string;
  key: string;
}

export interface Character extends CharacterListing {
  sheet: Sheet;
}
