import { snowflake } from '../../dist/src/practice/loopback/snowflake.js';
import { scenes } from './acts.js';
import { BOTS, launch, median, openDiscord, printTable, repeat, watched } from './harness.js';
import { SIZES } from './inputs.js';

const span = (counts) => [...new Set([Math.min(...counts), Math.max(...counts)])].join('–');

async function setTheTable(discord, gm, input) {
  const beside = (changes) => discord.seat({ ...gm.place, ...changes });
  const [player, friend] = ['Player', 'Friend'].map((name) => beside({ user: { id: snowflake(), name } }));
  const upload = async (seat, path, content) =>
    (await seat.command(path, { file: discord.attach('upload', content) })).settled();

  const preview = await upload(gm, 'artifact import', input.artifactFile);
  await (await gm.click(preview.message, 'Import')).settled();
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

function pathsOf({ name, options = [] }) {
  const subcommands = options.filter(({ type }) => type === 1);
  return subcommands.length > 0 ? subcommands.map((each) => `/${name} ${each.name}`) : [`/${name}`];
}

async function timeEverything(input) {
  const { discord, newSeat } = await openDiscord();
  const bot = await launch(BOTS.curio, discord);
  const samples = new Map();
  let latest;
  discord.onChange((message) => {
    latest = message;
  });

  async function time(name, act) {
    const { result: exchange, ms, stallMs } = await watched(bot, async () => (await act()).settled());
    samples.set(name, [...(samples.get(name) ?? []), { ms, exchange, stallMs }]);
    return exchange;
  }

  const table = await setTheTable(discord, newSeat(), input);
  for (const [times, scene] of scenes({ ...table, time })) {
    await repeat(times, scene).catch((cause) => {
      throw new Error(`The scene ${scene.name} broke off after “${latest.content || latest.embeds[0]?.title}”.`, {
        cause,
      });
    });
  }
  await bot.stop();
  await discord.close();
  const timed = [...samples.keys()].map((name) => name.replace(/ \(.*/, ''));
  const untimed = discord.commands.flatMap(pathsOf).filter((path) => !timed.includes(path));
  if (untimed.length > 0) console.error(`Not timed: ${untimed.join(', ')}`);
  return samples;
}

export async function width() {
  const [small, large] = [await timeEverything(SIZES.small()), await timeEverything(SIZES.large())];
  const middle = (samples) => (samples ? median(samples.map(({ ms }) => ms)) : '–');
  const acts = [...large.keys()].sort().map((name) => {
    const all = [...(small.get(name) ?? []), ...large.get(name)];
    return {
      name,
      small: middle(small.get(name)),
      large: middle(large.get(name)),
      slowest: Math.max(...all.map(({ ms }) => ms)),
      stall: Math.max(...all.map(({ stallMs }) => stallMs)),
      requests: span(all.map(({ exchange }) => exchange.requests)),
    };
  });
  const header = ['Act (ms)', 'Small', 'Large', 'Slowest run', 'Longest stall', 'Requests'];
  const slowest = acts.toSorted((a, b) => b.large - a.large).filter(({ stall }, rank) => rank < 5 || stall > 50);
  printTable('The slowest acts', header, slowest.map(Object.values));
  printTable('Every act', header, acts.map(Object.values));
}
