import { ApiError } from '../../../src/practice/loopback/refusals.ts';
import type { Call } from '../../../src/practice/loopback/routes.ts';

export const RETRY_AFTER_SECONDS = 0.05;

const REFUSALS = {
  400: [200000, 'Message was blocked by automatic moderation'],
  403: [50013, 'Missing Permissions'],
  429: [0, 'You are being rate limited.'],
  500: [0, '500: Internal Server Error'],
  503: [0, '503: Service Unavailable'],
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

export const faultyRouteOf = ({ route }: Call) => (route === 'register' ? 'commands' : route);

export function refusalWith(status: keyof typeof REFUSALS): ApiError {
  const [code, message] = REFUSALS[status];
  const error = blameless(new ApiError(status, code, message));
  const rateLimit = { message, retry_after: RETRY_AFTER_SECONDS, global: false };
  return status === 429 ? Object.assign(error, { body: rateLimit }) : error;
}

/** For a refusal that the bot has done nothing to earn. */
export const blameless = (error: ApiError): ApiError => Object.assign(error, { isBlameless: true });
