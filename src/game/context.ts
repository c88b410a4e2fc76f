import { randomUUID } from 'node:crypto';
import type { Hosting } from '../model/hosting.ts';
import type { Gm, Place } from '../store/channels.ts';
import type { Store } from '../store/store.ts';

export type { Gm, Place };

export interface User {
  id: string;
  name: string;
  roles: string[];
  managesServer: boolean;
}

/** A GM is appointed by name or by role, so a user goes by all of these. */
export const idsOf = (user: User): string[] => [user.id, ...user.roles];

export const isAmong = (gms: Gm[], user: User): boolean => gms.some(({ id }) => idsOf(user).includes(id));

/** What the user has said to the questions that this command has already put. */
export interface Consent {
  claimed?: boolean;
  confirmed?: boolean;
  /** Each holds only for the very thing that was asked. */
  agreed?: string[];
  /** The name of the character that was active when the first was put. The answers are for that one. */
  actingAs?: string;
  /** The latest step when the first was put. */
  asOf?: number;
  submitted?: boolean;
  /** The form's inputs that came back as they were first shown. */
  untouched?: string[];
  /** What the others first showed. */
  typedOver?: Record<string, string>;
}

/** One user's one interaction. Everything done with it is in one transaction. */
export interface Context {
  readonly store: Store;
  readonly chance: Chance;
  readonly hosting: Hosting;
  readonly interactionId: string;
  readonly now: number;
  readonly user: User;
  readonly place: Place;
  readonly consent: Consent;
  /** The message whose control was used. Its news is a line of text, which a redraw would wipe. */
  readonly source?: { isPublic: boolean; postedAt: number; hasNews: boolean };
  /** Returns, or throws, what the command's slow work came to, once that has been done. */
  readonly slowResult?: () => unknown;
}

/** Where all randomness comes from. Tests pass a fixed one. */
export interface Chance {
  id(): string;
  seed(): string;
}

/**
 * Ids made in one second start alike, so that their rows share pages on disk. The seconds wrap, to date nothing.
 * The rest is a UUID's random ends, since `randomUUID` draws its bytes in bulk.
 */
function newId(): string {
  const second = Math.floor(Date.now() / 1000).toString(16);
  const random = randomUUID();
  return Buffer.from(second.slice(-4) + random.slice(0, 8) + random.slice(-6), 'hex').toString('base64url');
}

export const trueChance: Chance = { id: newId, seed: () => randomUUID() };
