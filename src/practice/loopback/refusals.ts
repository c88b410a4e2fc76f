/** A refusal, with the status and the body that Discord would send. */
export class ApiError extends Error {
  readonly body: object;

  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    problems: string[] = [],
  ) {
    super([`${code || status} ${message}`, ...problems].join('; '));
    const _errors = problems.map((problem) => ({ code: 'INVALID', message: problem }));
    this.body = { code, message, ...(problems.length > 0 && { errors: { _errors } }) };
  }
}

export const badBody = (problems: string[]) => new ApiError(400, 50035, 'Invalid Form Body', problems);

export const tooLarge = () => new ApiError(413, 40005, 'Request entity too large');

/** Whatever else goes wrong while a body is read means that it had the wrong shape. */
export const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : badBody([`malformed body (${error})`]);
