import { Events } from 'discord.js';
import { catalog } from '../commands/index.ts';
import { createClient, inviteLink, logConnection, logIn, takeInteractions } from './discord/client.ts';
import { createDispatcher } from './discord/dispatcher.ts';
import { registerCommands } from './discord/registration.ts';
import { createRouter } from './discord/router.ts';
import { type Chance, trueChance } from './game/context.ts';
import type { Logger } from './log.ts';
import type { Hosting } from './model/hosting.ts';
import { claimDatabase } from './store/claim.ts';
import { openStore } from './store/store.ts';

export interface BotOptions {
  token: string;
  apiUrl: string;
  databasePath: string;
  logger: Logger;
  hosting?: Hosting;
  chance?: Chance;
}

export interface Bot {
  inviteUrl: string;
  /** Settles if Discord ends the session for good, as when the token is reset. */
  cutOff: Promise<number>;
  /** Resolves once every answer that is under way has been sent. */
  drain(): Promise<void>;
  /** Drains first. */
  stop(): Promise<void>;
}

const SWEEP_INTERVAL = 10 * 60 * 1000;

export async function startBot(options: BotOptions): Promise<Bot> {
  const release = claimDatabase(options.databasePath);
  try {
    const bot = await connect(options);
    return { ...bot, stop: () => bot.stop().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}

async function connect({
  token,
  apiUrl,
  databasePath,
  logger,
  hosting = {},
  chance = trueChance,
}: BotOptions): Promise<Bot> {
  const store = openStore(databasePath, {
    onUnrecordedDelivery: (error) => logger.warn({ error }, 'Delivered cards cannot be recorded; trying again'),
    onMigration: (news) => logger.info(news),
  });
  const { client, replies, hangUp } = createClient(apiUrl);
  const commandIds = new Map<string, string>();
  const router = createRouter(store, catalog, chance, hosting, commandIds);
  const dispatcher = createDispatcher(replies, router, store, logger, hosting);

  takeInteractions(client, dispatcher.receive);
  logConnection(client, logger);
  const cutOff = new Promise<number>((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(code)));

  const sweeper = setInterval(async () => {
    try {
      await store.interactions.sweep(Date.now());
      store.erase.scrub();
    } catch (error) {
      logger.warn({ error }, 'Old drafts were not swept');
    }
  }, SWEEP_INTERVAL);

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    // Closing the gateway on purpose is no outage.
    client.removeAllListeners(Events.ShardReconnecting);
    await client.destroy();
    await dispatcher.drain();
    store.close();
    await hangUp();
  }

  try {
    const ready = await logIn(client, token);
    await registerCommands(ready, catalog.commands, commandIds, logger);
    return { inviteUrl: inviteLink(ready.application.id), cutOff, drain: dispatcher.drain, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
