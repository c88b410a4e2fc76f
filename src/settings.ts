import { LOG_LEVELS, type LogLevel } from './log.ts';
import { choice, integer, type Kind, line, readValue } from './model/kinds.ts';
import { Refusal } from './refusal.ts';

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

/** Not read as a kind, since that refusal would quote it. */
function readToken(setting = ''): string | undefined {
  const token = setting.trim();
  if (/[^ -~]/.test(token))
    throw new Refusal('DISCORD_TOKEN has a line break or another stray character in it, so paste it again.');
  return token || undefined;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const setting = <T>(name: string, kind: Kind<T>) => readValue(kind, env[name], name);
  return {
    token: readToken(env.DISCORD_TOKEN),
    databasePath: env.DATABASE_PATH?.trim() || 'data/curio.db',
    apiUrl: setting('DISCORD_API_URL', webAddress) ?? 'https://discord.com/api',
    practicePort: setting('PRACTICE_PORT', integer(0, 65535)) ?? 3000,
    logLevel: setting('LOG_LEVEL', choice(LOG_LEVELS)) ?? 'info',
  };
}
