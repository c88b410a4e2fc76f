import { ApiError } from './refusals.ts';

const REFUSALS = {
  400: 'blockedByAutoMod',
  403: 'missingPermissions',
  429: 'rateLimited',
  500: 'serverError',
  503: 'unavailable',
} as const;

export type Fault =
  | keyof typeof REFUSALS
  /** The interaction's token dies. */
  | 'expired'
  /** The connection is cut, before Discord has taken the request or after. */
  | 'drop'
  | 'drop-after'
  /** The request is held up on its way to Discord, or its acknowledgement on the way back. */
  | { before?(): Promise<unknown>; after?(): Promise<unknown> };

export type FaultyRoute = 'callback' | 'followUp' | 'edit' | 'commands';

export const DROP = Symbol('cut the connection');

/** What is to go wrong with the next requests on each route. */
export class Faults {
  #planned: { route: FaultyRoute; fault: Fault }[] = [];

  plan(route: FaultyRoute, fault: Fault): void {
    this.#planned.push({ route, fault });
  }

  clear(): void {
    this.#planned = [];
  }

  /** Gives what `handle` gives, unless a fault comes between. */
  async around(route: FaultyRoute, handle: () => unknown, expire?: () => void): Promise<unknown> {
    const index = this.#planned.findIndex((each) => each.route === route);
    const fault = index < 0 ? undefined : this.#planned.splice(index, 1)[0]?.fault;
    if (typeof fault === 'number') throw new ApiError(REFUSALS[fault], { blameless: true });
    if (fault === 'drop') return DROP;
    if (fault === 'expired') expire?.();
    const delays = typeof fault === 'object' ? fault : {};
    await delays.before?.();
    const reply = handle();
    await delays.after?.();
    return fault === 'drop-after' ? DROP : reply;
  }
}
