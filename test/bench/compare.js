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

const ROUNDS = 3;
const STARTS = 7;

const FIGURES = [
  ['startMs', 'Start to first answer (ms)', '≤ 1.25'],
  ['idleMib', 'Idle memory (MiB)', '≤ 1.15'],
  ['loadedMib', 'Memory after load (MiB)', '≤ 1.0'],
  ['rollMs', 'Median time for a roll (ms)', '≤ 1.5'],
  ['firstPerSecond', 'Rolls a second that also make a character and an artifact', '≥ 0.6'],
  ['perSecond', 'Rolls a second', 'none'],
  ['cpuMs', 'Processor time for a roll (ms)', 'none'],
];

async function timeStart(bot, { discord, newSeat }, databasePath) {
  const started = performance.now();
  const running = await launch(bot, discord, databasePath);
  await roller(newSeat())();
  const startMs = performance.now() - started;
  await running.stop();
  return { startMs };
}

async function timeLoad(bot, { discord, newSeat }, databasePath) {
  const rollers = Array.from({ length: 2000 }, () => roller(newSeat()));
  const running = await launch(bot, discord, databasePath);
  await roller(newSeat())();
  await sleep(2000);
  const idleMib = (await running.measure()).mib;

  await rollTogether(rollers, 2000);
  const rollMs = median(await repeat(1000, async (index) => (await rollers[index]()).elapsedMs));
  const before = await running.measure();
  const perSecond = await rollTogether(rollers, 4000);
  const cpuMs = ((await running.measure()).cpuMs - before.cpuMs) / 4000;
  const firstPerSecond = await rollTogether(Array(32).fill(newcomer(newSeat)), 3000);
  const loadedMib = (await running.measure()).mib;
  await running.stop();
  return { idleMib, rollMs, perSecond, firstPerSecond, loadedMib, cpuMs };
}

export async function compare() {
  const world = await openDiscord();
  const databasePath = newDatabasePath();
  const bots = [BOTS.curio, BOTS.lean, BOTS.stock];
  // A first start creates the database and registers the commands, which the other bots then borrow.
  await (await launch(BOTS.curio, world.discord, databasePath)).stop();
  // The bots take turns, so that whatever else the machine is doing falls on them all.
  const inTurns = (times, measure) =>
    repeat(times, () => repeat(3, (side) => measure(bots[side], world, databasePath)));
  const rounds = [...(await inTurns(STARTS, timeStart)), ...(await inTurns(ROUNDS, timeLoad))];
  await world.discord.close();

  const rows = FIGURES.map(([key, label, target]) => {
    const [ours, lean, stock] = bots.map((_, side) => median(rounds.flatMap((round) => round[side][key] ?? [])));
    return [label, ours, lean, ours / lean, target, stock];
  });
  printTable('Beside a lean bot', ['At 2,000 servers', 'Curio', 'Lean', 'Ratio', 'Target', 'Stock'], rows);
}
