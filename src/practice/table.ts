import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { startBot } from '../bot.ts';
import { forgetSpace } from '../game/privacy.ts';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import { behindLinks } from '../store/database.ts';
import { openStore } from '../store/store.ts';
import { Channels, GUILD_ID } from './channels.ts';
import { LoopbackDiscord } from './loopback/discord.ts';
import type { Exchange } from './loopback/exchange.ts';
import type { Message } from './loopback/message.ts';
import { serveTable } from './server.ts';
import { openTranscript } from './transcript.ts';

export interface TableOptions {
  port: number;
  /** The database that holds the table's games and messages. */
  file: string;
  logger: Logger;
}

export interface PracticeTable {
  url: string;
  close(): Promise<void>;
}

// The flowchart's card comes last, since its button rolls at once and is the first that a visitor sees.
const ARTIFACTS = ['Chrome rod', 'Humming box'];
const CHARACTERS = [
  { name: 'Mara', skills: 'Guns 12, Electronics Operation 13, Mechanic 12, First Aid 12, Cooking 12', int: 13 },
  { name: 'Tobin', skills: 'Guns 12, Computer Operation 13, Chemistry 12, Lockpicking 12, Survival 12', int: 13 },
];

const PORT_TROUBLES: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is not open to this user',
};

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const trouble = PORT_TROUBLES[error.code ?? ''];
  return trouble ? new Refusal(`Port ${port} ${trouble}, so set PRACTICE_PORT to another one.`) : error;
}

/** Names a file whatever links lead to it: by its inode, or by where it would be made. */
function identity(path: string): string {
  try {
    const found = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (found) return `${found.dev}:${found.ino}`;
    const target = behindLinks(path);
    // Some disks ignore case.
    return join(identity(dirname(target)), basename(target).toLowerCase());
  } catch {
    // What cannot be looked at cannot be opened either.
    return path;
  }
}

export const isSameFile = (one: string, other: string): boolean => identity(resolve(one)) === identity(resolve(other));

async function replyOf(pending: Promise<Exchange>): Promise<Message> {
  const { message } = await (await pending).settled();
  if (!message) throw new Error('The bot answered a set-up command with no message.');
  return message;
}

/** Forgets all play, and then makes two characters and reveals two artifacts, by the commands that anyone would use. */
async function setTheScene({ gm, players }: Channels, file: string): Promise<Message[]> {
  const store = openStore(file, { waitsForLocks: true });
  await forgetSpace(store, GUILD_ID).finally(store.close);
  for (const [index, player] of players.entries()) await player.command('character set', CHARACTERS[index]);
  const cards: Message[] = [];
  for (const name of ARTIFACTS) {
    const panel = await replyOf(gm.command('artifact library', { name }));
    cards.push(await (await gm.click(panel, 'Reveal')).followUp());
  }
  return cards;
}

/** Runs the real bot against the loopback Discord, and serves a page from which to play. */
export async function openPracticeTable(
  { port, file, logger }: TableOptions,
  discord = new LoopbackDiscord(),
): Promise<PracticeTable> {
  const closers: (() => Promise<void> | void)[] = [];
  const close = async () => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const transcript = openTranscript(file, logger);
    closers.push(transcript.close);
    await discord.open();
    closers.push(() => discord.close());
    const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl, databasePath: file, logger });
    closers.push(() => bot.stop());

    const channels = new Channels(discord, transcript, (seats) => setTheScene(seats, file));
    if (discord.messages.length === 0) await channels.startOver();
    const server = await serveTable(channels, port).catch((error) => Promise.reject(explain(error, port)));
    closers.push(server.close);
    return { url: server.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
