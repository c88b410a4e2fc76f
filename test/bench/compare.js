import { setTimeout as sleep } from 'node:timers/promises';
import {
  BOTS,
  launch,
  median,
  newcomer,
  newDatabasePath,
  openDiscord,
  printTable,
  repeat,
  roller,
  rollTogether,
} from './harness.js';

/** About half of the lean bot's starts take 80 ms longer than the rest, so a median could flatter Curio. */
const best = (values) => Math.min(...values);

const FIGURES = [
  ['startMs', 'Start to first answer (ms)', '≤ 1.25', best],
  ['idleMib', 'Idle memory (MiB)', '≤ 1.15'],
  ['loadedMib', 'Memory after load (MiB)', '≤ 1.0'],
  ['rollMs', 'Median time for a roll (ms)', 'none'],
  ['firstPerSecond', 'Rolls a second that also make a character and an artifact', '≥ 0.6'],
  ['perSecond', 'Rolls a second', 'none'],
  ['cpuMs', 'Processor time for a roll (ms)', 'none'],
];

async function setUp(bot) {
  const world = await openDiscord();
  const databasePath = newDatabasePath();
  // A first start creates the database and registers the commands, which the other bots then borrow.
  await (await launch(BOTS.curio, world.discord, databasePath)).stop();
  const rollers = Array.from({ length: 2000 }, () => roller(world.newSeat()));
  return { ...world, bot, databasePath, rollers, samples: [] };
}

async function restart(side) {
  await side.running?.stop();
  const started = performance.now();
  side.running = await launch(
    { ...side.bot, env: { ...side.bot.env, LOG_LEVEL: 'info' } },
    side.discord,
    side.databasePath,
  );
  await newcomer(side.newSeat)();
  return { startMs: performance.now() - started };
}

async function underLoad({ running, rollers, newSeat }) {
  const before = await running.measure();
  const perSecond = await rollTogether(rollers, 1000);
  const cpuMs = ((await running.measure()).cpuMs - before.cpuMs) / 1000;
  return { perSecond, cpuMs, firstPerSecond: await rollTogether(Array(32).fill(newcomer(newSeat)), 1000) };
}

export async function compare() {
  const sides = await repeat(3, (index) => setUp([BOTS.curio, BOTS.lean, BOTS.stock][index]));
  /** The bots take short turns, so that whatever else the machine is doing falls on them all. */
  async function inTurns(measure) {
    for (const side of sides) side.samples.push(...[await measure(side)].flat());
  }
  const memory = (key) => inTurns(async ({ running }) => ({ [key]: (await running.measure()).mib }));

  await repeat(11, async () => {
    await inTurns(restart);
    await sleep(1500);
    await memory('idleMib');
  });
  for (const { rollers } of sides) await rollTogether(rollers, 2000);
  await repeat(100, (turn) =>
    inTurns(({ rollers }) => repeat(20, async (index) => ({ rollMs: (await rollers[turn * 20 + index]()).elapsedMs }))),
  );
  await repeat(7, () => inTurns(underLoad));
  await memory('loadedMib');
  for (const { running, discord } of sides) await running.stop().then(() => discord.close());

  const rows = FIGURES.map(([key, label, target, summary = median]) => {
    const [ours, lean, stock] = sides.map(({ samples }) => summary(samples.flatMap((sample) => sample[key] ?? [])));
    return [label, ours, lean, ours / lean, target, stock];
  });
  printTable('Beside a lean bot', ['At 2,000 servers', 'Curio', 'Lean', 'Ratio', 'Target', 'Stock'], rows);
}
