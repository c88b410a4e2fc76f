import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLogger } from '../../src/log.ts';
import { listen } from '../../src/practice/loopback/http.ts';
import { ROD } from '../support/artifacts.ts';
import { gate } from '../support/gate.ts';
import { openSteadyTable, TRY } from '../support/program.ts';
import { fixedChance, openDiscord, scratchFolder, text } from '../support/table.ts';

/** A bot whose requests pass through a relay that, like Discord, gives no hint of how long it keeps a connection. */
async function behindARelay() {
  const table = await openDiscord();
  const api = new URL(table.discord.apiUrl);
  const connections = [];
  const relay = createServer((near) => {
    const far = connect(Number(api.port), api.hostname);
    const connection = { near, onRequest: (bytes) => far.write(bytes) };
    connections.push(connection);
    near.on('data', (bytes) => connection.onRequest(bytes)).on('close', () => far.destroy());
    far.on('data', (bytes) => near.write(bytes.toString('latin1').replace(/keep-alive: .*\r\n/i, ''), 'latin1'));
    for (const socket of [near, far]) socket.on('error', () => {});
  });
  const bot = await startBot({
    token: table.discord.token,
    apiUrl: `http://127.0.0.1:${await listen(relay, 0)}/api`,
    databasePath: join(scratchFolder(), 'curio.db'),
    logger: createLogger('silent'),
    chance: { ...fixedChance('fixed'), seed: () => 'middling' },
  });
  onTestFinished(() => bot.stop().then(() => once(relay.close(), 'close')));
  return { ...table, connections };
}

test('a connection is kept for minutes', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const { ana } = await behindARelay();
  await ana.command('help');
  const { calls } = timers.mock;
  // undici names its parser's timers, and keeps an idle connection until this one fires.
  const idleLimits = calls.filter(([callback]) => callback.name === 'onParserTimeout').map(([, delay]) => delay);
  expect(Math.min(...idleLimits)).toBe(300_000);
});

test.each(['end', 'resetAndDestroy'])(
  'idle connections that turn out to be closed (%s) lose and double nothing',
  async (closing) => {
    const table = await behindARelay();
    const { discord, connections, ana, gm } = table;
    await table.prepare(ROD);
    // More connections than there are retries.
    const together = gate();
    discord.failNext({ before: together.wait }, 6);
    const burst = Array.from({ length: 6 }, () => table.channel().ana.command('help'));
    await vi.waitUntil(() => together.waiting === 6, { timeout: 2500 });
    together.open();
    await Promise.all(burst);
    function closeUnnoticed() {
      for (const connection of connections) connection.onRequest = () => connection.near[closing]();
    }
    const before = discord.messages.length;

    closeUnnoticed();
    expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 1');
    // Between the answer and its follow-up.
    discord.failNext({ after: async () => closeUnnoticed() });
    const told = await gm.command('gm tell', { artifact: 'Rod', text: 'It hums.' });
    expect(text(await told.followUp())).toContain('It hums.');
    expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 2');
    expect(discord.messages).toHaveLength(before + 4);
  },
);

test('when something else has answered first, the log names the likely cause', async () => {
  const { discord, ana, log } = await openSteadyTable();
  const exchange = await ana.command('enigma try', TRY);
  // To the bot, a replay's refusal is just what another copy's answer would cause.
  await discord.replay(exchange);
  await expect.poll(() => log.find(({ level }) => level === 40)?.msg).toMatch(/Another copy of Curio/);
  expect(discord.messages).toHaveLength(1);
});
