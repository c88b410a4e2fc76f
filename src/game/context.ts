import { randomUUID } from 'node:crypto';
import type { Gm, Place } from '../store/channels.ts';
import type { Store } from '../store/store.ts';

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
  /** Each holds only for the very thing that was asked. */
  agreed?: string[];
  submitted?: boolean;
  /** The form's inputs that came back as they were first shown. */
  untouched?: string[];
}

/** One user's one interaction. Everything done with it is in one transaction. */
export interface Context {
  readonly store: Store;
  readonly chance: Chance;
  readonly interactionId: string;
  readonly now: number;
  readonly user: User;
  readonly place: Place;
  readonly consent: Consent;
  /** When the message whose button was pressed was posted. */
  readonly cardPostedAt?: number;
  readonly cardIsPublic?: boolean;
}

/** Where all randomness comes from. Tests pass a fixed one. */
export interface Chance {
  id(): string;
  seed(): string;
}

export const trueChance: Chance = {
  // From a UUID's random ends, since `randomUUID` draws its bytes in bulk, and so is much quicker.
  id: () => Buffer.from(randomUUID().replace(/-.*-../, ''), 'hex').toString('base64url'),
  seed: () => randomUUID(),
};
