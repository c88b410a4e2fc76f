import { homedir } from 'node:os';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import type { Hosting } from './model/hosting.ts';
import { choice, integer, type Kind, line, readValue } from './model/kinds.ts';
import { Refusal } from './refusal.ts';

export interface Settings {
  token?: string;
  databasePath: string;
  apiUrl: string;
  practicePort: number;
  logLevel: LogLevel;
  hosting: Hosting;
}

const webAddress: Kind<string> = {
  ...line,
  expected: 'an http or https address',
  read(raw) {
    const address = String(raw).trim();
    return /^https?:\/\/[^\s<>]{1,500}$/i.test(address) && URL.canParse(address) ? address : undefined;
  },
};

/** Docker's `--env-file` and Windows' `set` leave the quotes on a value. */
const unquoted = (setting = ''): string =>
  setting
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();

/** Only a shell would do this, and no shell reads .env. */
export const withHome = (path: string): string => path.replace(/^~(?=[/\\])/, homedir);

/** Not read as a kind, since that refusal would quote it. */
function readToken(token: string): string | undefined {
  if (/[^ -~]/.test(token))
    throw new Refusal('DISCORD_TOKEN has a line break or another stray character in it, so paste it again.');
  return token || undefined;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const setting = <T>(name: string, kind: Kind<T>) => readValue(kind, unquoted(env[name]), name);
  return {
    token: readToken(unquoted(env.DISCORD_TOKEN)),
    databasePath: withHome(unquoted(env.DATABASE_PATH)) || 'data/curio.db',
    apiUrl: setting('DISCORD_API_URL', webAddress)?.replace(/\/+$/, '') ?? 'https://discord.com/api',
    practicePort: setting('PRACTICE_PORT', integer(0, 65535)) ?? 3000,
    logLevel: setting('LOG_LEVEL', choice(LOG_LEVELS)) ?? 'info',
    hosting: { contact: setting('HOST_CONTACT', line), privacyUrl: setting('PRIVACY_POLICY_URL', webAddress) },
  };
}
