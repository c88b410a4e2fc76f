#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { config as loadDotenv } from 'dotenv';
import { packageFile } from './package-files.ts';
import { Refusal } from './refusal.ts';
import { readSettings } from './settings.ts';

const USAGE = `Curio: a Discord bot for working out what strange artifacts do

  curio                    Run the bot, or the practice table if there is no token
  curio backup FILE        Copy the database, even while the bot runs
  curio restore FILE       Put a backup in its place, while the bot is stopped
  curio forget user ID     Delete everything stored for a Discord user
  curio forget server ID   Delete everything stored for a server
  curio idle DAYS          List the servers and DMs that have not used Curio for that long
  curio forget idle DAYS   Delete everything stored for those, if --yes is added
  curio --help, --version

Settings come from the environment or .env:

  DISCORD_TOKEN        The bot's token, and the only setting that is needed
  DATABASE_PATH        Default data/curio.db
  HOST_CONTACT         How users can reach you
  PRIVACY_POLICY_URL   Where they can read your privacy policy
  DISCORD_API_URL      Default https://discord.com/api
  PRACTICE_PORT        Default 3000, on 127.0.0.1
  LOG_LEVEL            Default info`;

function readCommandLine() {
  const options = {
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' },
    yes: { type: 'boolean' },
  } as const;
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch {
    throw new Refusal(
      `Curio does not understand an option in “${process.argv.slice(2).join(' ')}”, so see curio --help.`,
    );
  }
}

/** Adds .env to the environment, and says where the token was looked for. */
function loadEnvironment(): { tokenSource: string; isForbidden: boolean } {
  const path = resolve('.env');
  const wasGiven = process.env.DISCORD_TOKEN !== undefined;
  const code = (loadDotenv({ path, quiet: true }).error as NodeJS.ErrnoException | undefined)?.code;
  const file = code ? `${path}, which ${code === 'ENOENT' ? 'does not exist' : 'cannot be read'}` : path;
  return { tokenSource: wasGiven ? 'the environment, which overrides .env' : file, isForbidden: code === 'EACCES' };
}

async function main(): Promise<void> {
  const { values, positionals: args } = readCommandLine();
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);

  // The database and its backups hold every GM's secrets.
  process.umask(0o077);
  const { tokenSource, isForbidden } = loadEnvironment();
  const settings = readSettings(process.env);
  // Given the setting that it depends on, a run can do without the file, which systemd may have read on its behalf.
  const needed = args.length === 0 ? settings.token : process.env.DATABASE_PATH?.trim();
  if (isForbidden && !needed) throw new Refusal('This user may not read .env, so check its owner and its permissions.');
  if (args.length === 0) return (await import('./cli/serve.ts')).serve(settings, tokenSource);
  console.log(await (await import('./cli/upkeep.ts')).upkeep(settings.databasePath, args, values.yes));
}

main().then(
  // A gateway that was stopped while reconnecting would otherwise come back and keep the process alive.
  () => process.exit(),
  (error: unknown) => {
    console.error(error instanceof Refusal ? error.message : error);
    process.exit(1);
  },
);
