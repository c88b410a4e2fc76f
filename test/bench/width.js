import { setTimeout as sleep } from 'node:timers/promises';
import { snowflake } from '../../dist/src/practice/loopback/index.js';
import { scenes } from './acts.js';
import { BOTS, launch, median, openDiscord, percentile, printTable, repeat } from './harness.js';
import { SIZES } from './inputs.js';

async function setTheTable(discord, gm, input) {
  const beside = (changes) => discord.seat({ ...gm.place, ...changes });
  const [player, friend] = ['Player', 'Friend'].map((name) => beside({ user: { id: snowflake(), name } }));
  const upload = async (seat, path, content) =>
    (await seat.command(path, { file: discord.attach('upload', content) })).settled();

  await upload(gm, 'artifact import', input.artifactFile);
  await repeat(input.characters - 1, () => player.command('character set', { name: input.newName() }));
  await upload(player, 'character import', input.gcs);
  await player.command('character set', { name: input.hero, int: 10 });
  let card = await (await gm.command('gm set', { artifact: input.box, character: input.hero, circle: 'D' })).followUp();
  await repeat(input.rolls / 100, async () => {
    await gm.command('gm dice', { faces: '5 1 '.repeat(100) });
    card = (await player.click(card, 'Keep rolling')).message;
  });
  return { discord, gm, player, friend, elsewhere: beside({ channel: { id: snowflake() } }), input };
}

async function timeEverything(input) {
  const { discord, newSeat } = await openDiscord();
  const bot = await launch(BOTS.curio, discord);
  const samples = new Map();

  async function time(name, act) {
    // Follow-ups are held to 50 a second, and the next act in the channel would be timed waiting for them.
    await sleep(6);
    await bot.measure('watch stalls');
    await sleep(3);
    const started = performance.now();
    const exchange = await (await act()).settled();
    const ms = performance.now() - started;
    await sleep(3);
    samples.set(name, [...(samples.get(name) ?? []), { ms, exchange, stallMs: (await bot.measure()).stallMs }]);
    return exchange;
  }

  const table = await setTheTable(discord, newSeat(), input);
  for (const [times, scene] of scenes({ ...table, time })) await repeat(times, scene);
  await bot.stop();
  await discord.close();
  return samples;
}

export async function width() {
  const [small, large] = [await timeEverything(SIZES.small()), await timeEverything(SIZES.large())];
  const spread = (samples) => {
    const times = samples?.map(({ ms }) => ms);
    return times ? [median(times), percentile(times, 0.99)] : ['–', '–'];
  };
  const rows = [...large.keys()].sort().map((name) => {
    const all = [...(small.get(name) ?? []), ...large.get(name)];
    const requests = [...new Set(all.map(({ exchange }) => exchange.requests))].sort().join('–');
    return [
      name,
      ...spread(small.get(name)),
      ...spread(large.get(name)),
      Math.max(...all.map(({ stallMs }) => stallMs)),
      requests,
    ];
  });
  printTable(
    'Every act, in milliseconds',
    ['Act', 'Small: median', 'p99', 'Large: median', 'p99', 'Longest stall', 'Requests'],
    rows,
  );
}
