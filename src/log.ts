import { pino } from 'pino';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** An error's message and fields may quote a reply, a token or a GM's text, so only its kind and its place are logged. */
function withoutContent(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, code, status, message, stack = '' } = error as Error & { code?: unknown; status?: unknown };
  const frames = stack.replace(message, '').split('\n');
  return { type: name, code, status, at: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()) };
}

export const createLogger = (level: LogLevel, destination: { write(line: string): unknown } = process.stderr) =>
  pino({ level, base: null, serializers: { error: withoutContent } }, destination);

export type Logger = ReturnType<typeof createLogger>;
