import { LOG_LEVELS, type LogLevel } from './log.ts';
import { choice, integer, type Kind, line, readValue } from './model/kinds.ts';

export interface Settings {
  token?: string;
  databasePath: string;
  apiUrl: string;
  practicePort: number;
  logLevel: LogLevel;
}

const webAddress: Kind<string> = {
  ...line,
  expected: 'an http or https address',
  read(raw) {
    const address = line.read(raw) ?? '';
    return /^https?:\/\//i.test(address) && URL.canParse(address) ? address.replace(/\/+$/, '') : undefined;
  },
};

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const setting = <T>(name: string, kind: Kind<T>) => readValue(kind, env[name], name);
  return {
    // Not read as a kind, since a refusal would quote it.
    token: env.DISCORD_TOKEN?.trim() || undefined,
    databasePath: env.DATABASE_PATH?.trim() || 'data/curio.db',
    apiUrl: setting('DISCORD_API_URL', webAddress) ?? 'https://discord.com/api',
    practicePort: setting('PRACTICE_PORT', integer(0, 65535)) ?? 3000,
    logLevel: setting('LOG_LEVEL', choice(LOG_LEVELS)) ?? 'info',
  };
}
