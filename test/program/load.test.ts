import { afterEach, describe, expect, test, vi } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { ROD } from '../support/artifacts.ts';
import { gate } from '../support/gate.ts';
import { openSteadyTable, TRY } from '../support/program.ts';
import { expectRefusal, text } from '../support/table.ts';

afterEach(() => vi.restoreAllMocks());

/** Moves the bot's own stopwatch on. Discord's clock is left alone, so the loopback still takes every answer. */
function stopwatch() {
  const now = performance.now.bind(performance);
  const ahead = { by: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => now() + ahead.by);
  return ahead;
}

describe('an interaction that cannot be answered in time', () => {
  test('is not rolled when it is at the back of a long line, though those at the front are', async () => {
    const table = await openSteadyTable();
    const ahead = stopwatch();
    const { chance } = table;
    // Each roll takes a second. The first may be made before the others have arrived.
    const seed = chance.seed;
    chance.seed = () => {
      ahead.by += 1000;
      return seed();
    };
    const rolls = Array.from({ length: 8 }, () => table.channel().ana.command('enigma try', TRY));
    await Promise.all(rolls.slice(0, 2));
    await vi.waitUntil(() => table.discord.messages.some(({ ephemeral }) => ephemeral));
    const rolled = table.stored().actions.length;
    expect(rolled).toBeOneOf([2, 3, 4]);
    for (const roll of await Promise.all(rolls.slice(0, rolled))) expect(text(roll)).toContain('Attempt 1');
    const notices = table.discord.messages.filter(({ ephemeral }) => ephemeral);
    expect(text(notices[0])).toMatch(/in time, so nothing was rolled/);
    expect(table.log.filter(({ msg }) => msg.includes('dropped'))).toHaveLength(1);
  });

  test('is not rolled when a resumed gateway brings it late, though a fresh one is', async () => {
    const { discord, ana, stored } = await openSteadyTable();
    const tryAcrossAnOutage = () => {
      discord.dropGateway();
      return ana.command('enigma try', TRY);
    };
    const { now } = Date;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 10_000);
    expectRefusal(await tryAcrossAnOutage(), /in time, so nothing was rolled/);
    expect(stored().actions).toEqual([]);
    expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 1');
    clock.mockRestore();
    expect(text(await tryAcrossAnOutage())).toContain('Attempt 2');
  });
});

test('an idle bot drops nothing, however fast its clocks run', async () => {
  const { ana } = await openSteadyTable();
  await ana.command('help');
  const { now } = Date;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + 60_000);
  stopwatch().by = 60_000;
  expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 1');
});

test('five players who click together all have their answers on the way before Discord has taken any', async () => {
  const table = await openSteadyTable();
  const discord = gate();
  table.discord.failNext({ before: discord.wait }, 5);
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const rolls = [table.ana, table.bo, table.cy, table.gm, table.admin].map((seat) =>
    seat.command('aid roll', { artifact: `Box ${seat.place.user.name}`, int: 10 }),
  );
  await vi.waitUntil(() => discord.waiting === 5, { timeout: 2500 });
  // Their waits for one another leave Discord 2.5 of the 3 seconds.
  const waits = timers.mock.calls.map(([, milliseconds]) => milliseconds).filter((each) => each > 100 && each < 2000);
  expect(Math.max(...waits)).toBeLessThanOrEqual(500);
  discord.open();
  for (const roll of await Promise.all(rolls)) expect(roll.message.ephemeral).toBe(false);
});

describe('files', () => {
  const MIB = 2 ** 20;
  const FILE = JSON.stringify({ artifacts: [ROD] });

  async function busyTable() {
    const table = await openSteadyTable();
    const downloads = gate();
    const { fetch } = globalThis;
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
      if (String(url).includes('slow')) await downloads.wait();
      return fetch(url, options);
    });
    function send(name, size, id = snowflake()) {
      const seat = table.discord.seat({
        user: { id, name: 'Stranger' },
        channel: { id: snowflake() },
        guildId: table.guild.id,
      });
      return seat.command('artifact import', { file: table.discord.attach(name, FILE, { size }) });
    }
    const outcomes = async (sent) => (await Promise.all(sent.map((each) => each.settled()))).map(text);
    return { ...table, downloads, send, outcomes };
  }

  test('large uploads are downloaded one at a time, and those that a short queue cannot hold are refused at once', async () => {
    const { downloads, send, outcomes } = await busyTable();
    const sent = await Promise.all(Array.from({ length: 20 }, () => send('slow', 7.7 * MIB)));
    for (const exchange of sent.slice(4)) expectRefusal(exchange, /too many files/);
    expect(downloads.waiting).toBe(1);
    downloads.open();
    for (const outcome of await outcomes(sent.slice(0, 4))) expect(outcome).toContain('Imported');
  });

  test('one user has one job at a time, and neither a small upload nor an export waits behind a stranger’s', async () => {
    const { downloads, send, outcomes, prepare, gm } = await busyTable();
    const sent = await Promise.all([0.3, 7, 7].map((size) => send('slow', size * MIB, '42')));
    expectRefusal(sent.pop(), /still working on your earlier files/);
    sent.push(await send('slow', 100));
    await prepare(ROD);
    expect((await (await gm.command('artifact export')).settled()).message.files).toHaveLength(1);
    expect(downloads.waiting).toBe(2);
    downloads.open();
    for (const outcome of await outcomes(sent)) expect(outcome).toContain('Imported');
  });

  test('a job that finds no room saves nothing, so its question can be answered again', async () => {
    const { downloads, send, outcomes, ana, stored } = await busyTable();
    await ana.command('enigma try', TRY);
    const { message: question } = await ana.command('artifact export');
    const sent = await Promise.all([1, 2].map(() => send('slow', 100, ana.place.user.id)));
    const refusal = await ana.click(question, "I'm the GM");
    const gmsMeanwhile = stored().gms;
    downloads.open();
    expectRefusal(refusal, /still working on your earlier files/);
    expect(gmsMeanwhile).toEqual([]);

    await outcomes(sent);
    await ana.command('help');
    const exported = await (await ana.click(question, "I'm the GM")).settled();
    expect(exported.message.files).toHaveLength(1);
    expect(text(await exported.followUp())).toContain('The GM here is now');
  });
});
