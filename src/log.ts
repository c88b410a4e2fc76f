import { createRequire } from 'node:module';
import type { LogFn, Logger as Pino } from 'pino';
import { isRecord } from './model/kinds.ts';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Where Discord found fault with a body, as in `data.embeds.0.title`. */
function refusedPaths(errors: unknown, path: string[] = []): string[] {
  if (!isRecord(errors)) return [];
  return Object.entries(errors).flatMap(([key, inner]) =>
    key === '_errors' ? path.join('.') : refusedPaths(inner, [...path, key]),
  );
}

/** An error's message and fields may quote a reply, a token or a GM's text, so only its kind and its place are logged. */
function withoutContent(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, code, status, rawError, message, stack = '' } = error as Error & Record<string, unknown>;
  const frames = stack.replace(message, '').split('\n');
  return {
    type: name,
    code,
    status,
    refused: refusedPaths(isRecord(rawError) && rawError.errors),
    at: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()),
  };
}

const MILLISECONDS_FOR_A_START = 1000;

/** A healthy start logs nothing, so it does not wait for pino. That is loaded soon after, before any trouble. */
export function createLogger(level: LogLevel, destination: { write(line: string): unknown } = process.stderr) {
  const options = { level, base: null, serializers: { error: withoutContent } };
  let pino: Pino | undefined;
  function loaded(): Pino {
    pino ??= createRequire(import.meta.url)('pino')(options, destination) as Pino;
    return pino;
  }
  setTimeout(loaded, MILLISECONDS_FOR_A_START).unref();
  const at = (name: LogLevel): LogFn =>
    LOG_LEVELS.indexOf(name) < LOG_LEVELS.indexOf(level)
      ? () => {}
      : (...line: Parameters<LogFn>) => loaded()[name](...line);
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

export type Logger = ReturnType<typeof createLogger>;
