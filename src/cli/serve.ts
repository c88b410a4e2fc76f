import { setFlagsFromString } from 'node:v8';
import { createLogger, type Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import { checkSqliteLoads, refuseToUpgradeIfInUse } from '../store/database.ts';

/** Windows sends SIGHUP when its console is closed, and SIGBREAK for Ctrl-Break. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'];
const MILLISECONDS_FOR_AN_ECHO = 1000;

interface Service {
  stop(): Promise<void>;
  cutOff?: Promise<number>;
}

async function joinDiscord(token: string, settings: Settings, logger: Logger): Promise<Service> {
  refuseToUpgradeIfInUse(settings.databasePath);
  // Loading makes much short-lived garbage, and V8 would keep the room that it took for that for good.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { startBot } = await import('../bot.ts');
  const bot = await startBot({ ...settings, token, logger });
  setFlagsFromString('--semi-space-growth-factor=2');
  // Little outlives a roll, so collecting sooner is cheap.
  setFlagsFromString('--heap-growing-percent=50');
  console.log(`Curio is running. Add it to a server with this link:\n${bot.inviteUrl}`);
  return bot;
}

async function practise(
  { practicePort, databasePath }: Settings,
  tokenSource: string,
  logger: Logger,
): Promise<Service> {
  const { isSameFile, openPracticeTable } = await import('../practice/table.ts');
  const file = 'data/practice.db';
  if (isSameFile(file, databasePath)) {
    throw new Refusal(`The practice table keeps its games in ${file}, so set DATABASE_PATH to another file.`);
  }
  console.log(
    'Curio has no DISCORD_TOKEN, so it is opening its practice table.\n' +
      `It looked in ${tokenSource}.\n` +
      'For Discord, make an application at https://discord.com/developers/applications,\n' +
      'press Reset Token on its Bot page, and put DISCORD_TOKEN=… in a UTF-8 .env.\n',
  );
  const table = await openPracticeTable({ port: practicePort, file, logger });
  console.log(`The practice table is open at ${table.url} and keeps its games in ${file}`);
  return { stop: table.close };
}

/** Runs until it is told to stop. */
export async function serve(settings: Settings, tokenSource: string): Promise<void> {
  checkSqliteLoads();
  const logger = createLogger(settings.logLevel);
  // A log on a full disk must not take the bot down with it.
  process.stderr.on('error', () => {});
  const service = await (settings.token
    ? joinDiscord(settings.token, settings, logger)
    : practise(settings, tokenSource, logger));

  // All state is in the database and changes by whole transactions, so there is nothing for a stray error to corrupt.
  process.on('uncaughtException', (error) => logger.error({ error }, 'An error was not handled'));
  const told = new Promise<undefined>((resolve) => {
    for (const signal of STOP_SIGNALS) {
      process.on(signal, function hear() {
        resolve(undefined);
        // Under npm one Ctrl-C arrives twice, so only a later one cuts the stop short.
        setTimeout(() => process.off(signal, hear), MILLISECONDS_FOR_AN_ECHO);
      });
    }
  });
  const closeCode = await Promise.race([told, service.cutOff ?? told]);
  await service.stop();
  if (closeCode !== undefined) {
    throw new Refusal(
      `Discord ended the connection with code ${closeCode}, so check DISCORD_TOKEN and start Curio again.`,
    );
  }
  logger.info('Stopped');
}
