import { createLogger } from '../../src/log.ts';
import { Channels } from '../../src/practice/channels.ts';
import { serveTable } from '../../src/practice/server.ts';
import { openTranscript } from '../../src/practice/transcript.ts';
import { startScriptedBot } from './scripted-bot.ts';

/** The practice table's page in front of a scripted bot. Starting over leaves its channels empty. */
export async function startScriptedTable() {
  const bot = await startScriptedBot();
  const transcript = openTranscript(':memory:', createLogger('silent'));
  const channels = new Channels(bot.discord, transcript, async () => []);
  const server = await serveTable(channels, 0);

  async function stop() {
    await server.close();
    await bot.stop();
    transcript.close();
  }
  return { ...bot, channels, url: new URL(server.url).origin, stop };
}
