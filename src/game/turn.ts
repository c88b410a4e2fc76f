import type { Gm, Place } from '../store/channels.ts';
import type { Store } from '../store/store.ts';
import type { Chance } from './chance.ts';

export type { Gm, Place };

export interface User {
  id: string;
  name: string;
  roles: string[];
  managesServer: boolean;
}

/** What the user has said to the questions that this command has already put. */
export interface Consent {
  claimed?: boolean;
  confirmed?: boolean;
  submitted?: boolean;
}

/** One user's one interaction. Everything done with it is in one transaction. */
export interface Turn {
  readonly store: Store;
  readonly chance: Chance;
  readonly interactionId: string;
  readonly now: number;
  readonly user: User;
  readonly place: Place;
  readonly consent: Consent;
  /** When the message whose button was pressed was posted. */
  readonly cardPostedAt?: number;
  /** Set by any change of GMs, so that every one of them is announced the same way. */
  newGms?: Gm[];
}
