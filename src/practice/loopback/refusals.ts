const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  rateLimited: [429, 0, 'You are being rate limited.'],
  serverError: [500, 0, '500: Internal Server Error'],
  unavailable: [503, 0, '503: Service Unavailable'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  answeredTwice: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  badBody: [400, 50035, 'Invalid Form Body'],
  badJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
} as const;

const RETRY_AFTER_SECONDS = 0.05;

interface Details {
  problems?: string[];
  /** The bot broke no rule: the fault was injected, or the interaction was delivered twice. */
  blameless?: boolean;
}

/** A refusal, with the status and the body that Discord would send. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: object;
  readonly headers: Record<string, string> = {};
  readonly blameless: boolean;

  constructor(kind: keyof typeof ERRORS, { problems = [], blameless = false }: Details = {}) {
    const [status, code, message] = ERRORS[kind];
    super([`${code || status} ${message}`, ...problems].join('; '));
    this.status = status;
    this.blameless = blameless;
    this.body = { code, message };
    if (problems.length > 0) {
      const _errors = problems.map((problem) => ({ code: 'INVALID', message: problem }));
      this.body = { code, message, errors: { _errors } };
    }
    if (kind === 'rateLimited') {
      this.body = { message, retry_after: RETRY_AFTER_SECONDS, global: false };
      this.headers = { 'retry-after': String(RETRY_AFTER_SECONDS), 'x-ratelimit-scope': 'user' };
    }
  }
}

/** What is wrong with a body, one sentence each. Rules are generators, so that they nest with `yield*`. */
export type Problems = Iterable<string>;

export type BodyCheck = (kind: 'callback' | 'followUp' | 'edit' | 'commands', body: unknown) => string[];

/** Discord counts code points, not UTF-16 units. */
export const characters = (text = ''): number => (/[\ud800-\udbff]/.test(text) ? [...text].length : text.length);

export function* within(what: string, count: number, min: number, max: number): Problems {
  if (!(count >= min && count <= max)) yield `${what} must be ${min} to ${max}, not ${count}`;
}

export function* optionalText(what: string, text: unknown, max: number): Problems {
  if (text === undefined || text === null) return;
  if (typeof text === 'string') yield* within(`the length of ${what}`, characters(text), 0, max);
  else yield `${what} must be a string`;
}

export function* requiredText(what: string, text: unknown, max: number): Problems {
  if (typeof text === 'string' && text.trim() !== '') yield* optionalText(what, text, max);
  else yield `${what} is required`;
}

export function* distinct(what: string, values: unknown[]): Problems {
  const repeated = values.find((value, index) => value !== undefined && values.indexOf(value) < index);
  if (repeated !== undefined) yield `${what} must be unique, but ${repeated} is repeated`;
}

export function refuseAny(problems: Problems): void {
  const found = [...problems];
  if (found.length > 0) throw new ApiError('badBody', { problems: found });
}
