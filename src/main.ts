#!/usr/bin/env node
import { readFileSync } from 'node:fs';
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
  curio --help, --version

Settings come from the environment or .env:

  DISCORD_TOKEN     The bot's token, and the only setting that is needed
  DATABASE_PATH     Default data/curio.db
  DISCORD_API_URL   Default https://discord.com/api
  PRACTICE_PORT     Default 3000, on 127.0.0.1
  LOG_LEVEL         Default info`;

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (args.includes('--version'))
    return console.log(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);

  // The database and its backups hold every GM's secrets.
  process.umask(0o077);
  const { error } = loadDotenv({ quiet: true });
  const settings = readSettings(process.env);
  // With a token, systemd has probably read the file on this user's behalf.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EACCES' && !settings.token && args.length === 0)
    throw new Refusal('This user may not read .env, so check its owner and its permissions.');
  if (args.length === 0) return (await import('./cli/serve.ts')).serve(settings);
  console.log(await (await import('./cli/upkeep.ts')).upkeep(settings.databasePath, args));
}

main(process.argv.slice(2)).then(
  // A gateway that was stopped while reconnecting would otherwise come back and keep the process alive.
  () => process.exit(),
  (error: unknown) => {
    console.error(error instanceof Refusal ? error.message : error);
    process.exit(1);
  },
);
