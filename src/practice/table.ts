import { startBot } from '../bot.ts';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import { Channel } from './channel.ts';
import { listen, shutDown } from './loopback/http.ts';
import { LoopbackDiscord, makeGuild } from './loopback/index.ts';
import { setTheScene } from './opening.ts';
import { createTableServer } from './server.ts';

export interface PracticeTable {
  url: string;
  close(): Promise<void>;
}

const PORT_TROUBLES: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is not open to this user',
};

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const trouble = PORT_TROUBLES[error.code ?? ''];
  return trouble ? new Refusal(`Port ${port} ${trouble}, so set PRACTICE_PORT to another one.`) : error;
}

/** Runs the real bot against the loopback Discord, with a database in memory, and serves a page from which to play. */
export async function openPracticeTable({ port, logger }: { port: number; logger: Logger }): Promise<PracticeTable> {
  const closers: (() => Promise<void>)[] = [];
  const close = async () => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const guild = makeGuild();
    const discord = await LoopbackDiscord.start({ guilds: [guild] });
    closers.push(() => discord.close());
    const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl, databasePath: ':memory:', logger });
    closers.push(() => bot.stop());
    await discord.ready();

    const channel = new Channel(discord, guild);
    await setTheScene(channel);
    const server = createTableServer(channel);
    const boundPort = await listen(server, port).catch((error) => Promise.reject(explain(error, port)));
    closers.push(() => shutDown(server));
    return { url: `http://127.0.0.1:${boundPort}/`, close };
  } catch (error) {
    await close();
    throw error;
  }
}
