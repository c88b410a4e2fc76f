import { createLogger } from '../../src/log.ts';
import { Channel, GUILD } from '../../src/practice/channel.ts';
import { serveTable } from '../../src/practice/server.ts';
import { openTranscript } from '../../src/practice/transcript.ts';
import { startScriptedBot } from './scripted-bot.ts';

/** The practice table's page in front of a scripted bot. Starting over leaves its channel empty. */
export async function startScriptedTable() {
  const bot = await startScriptedBot({ guilds: [GUILD] });
  const transcript = openTranscript(':memory:', createLogger('silent'));
  const channel = new Channel(bot.discord, transcript, async () => []);
  const server = await serveTable(channel, 0);

  async function stop() {
    await server.close();
    await bot.stop();
    transcript.close();
  }
  return { ...bot, channel, url: new URL(server.url).origin, stop };
}
