import { setTimeout as sleep } from 'node:timers/promises';
import {
  BASELINE,
  CURIO,
  launch,
  median,
  newDatabasePath,
  openDiscord,
  printTable,
  repeat,
  roller,
  rollTogether,
} from './harness.js';

const ROUNDS = 3;

const FIGURES = [
  ['startMs', 'Start to first answer (ms)', '≤ 0.5'],
  ['idleMib', 'Idle memory (MiB)', '≤ 0.5'],
  ['loadedMib', 'Memory after load (MiB)', '≤ 0.6'],
  ['rollMs', 'Median time to answer a roll (ms)', '≤ 1.7'],
  ['perSecond', 'Rolls a second, 32 in flight', '≥ 0.5'],
  ['cpuMs', 'Processor time for a roll (ms)', 'none'],
];

async function measure(script, { discord, newSeat }, databasePath) {
  const rollers = Array.from({ length: 2000 }, () => roller(newSeat()));
  const started = performance.now();
  const bot = await launch(script, discord, databasePath);
  await roller(newSeat())();
  const startMs = performance.now() - started;
  await sleep(3000);
  const idleMib = (await bot.measure()).mib;

  await rollTogether(rollers, 2000);
  const rollMs = median(await repeat(2000, async (index) => (await rollers[index]()).elapsedMs));
  const before = await bot.measure();
  const perSecond = await rollTogether(rollers, 10_000);
  const after = await bot.measure();
  await bot.stop();
  return { startMs, idleMib, rollMs, perSecond, loadedMib: after.mib, cpuMs: (after.cpuMs - before.cpuMs) / 10_000 };
}

export async function compare() {
  const world = await openDiscord();
  const databasePath = newDatabasePath();
  // A first start creates the database and registers the commands, which the baseline then borrows.
  await (await launch(CURIO, world.discord, databasePath)).stop();
  const rounds = await repeat(ROUNDS, async () => [
    await measure(CURIO, world, databasePath),
    await measure(BASELINE, world),
  ]);
  await world.discord.close();

  const rows = FIGURES.map(([key, label, target]) => {
    const [ours, baseline] = [0, 1].map((side) => median(rounds.map((round) => round[side][key])));
    return [label, ours, baseline, ours / baseline, target];
  });
  printTable('Beside a stock bot', ['At 2,000 servers', 'Curio', 'Baseline', 'Ratio', 'Target'], rows);
}
