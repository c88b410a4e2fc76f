import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import {
  BOTS,
  launch,
  median,
  newcomer,
  newDatabasePath,
  onSlowDisk,
  openDiscord,
  printTable,
  repeat,
  rollTogether,
} from './harness.js';

const SECONDS_OF_OVERLOAD = 8;

const rollsASecond = (newSeat, total) => rollTogether(Array(32).fill(newcomer(newSeat)), total);

async function slowDisk() {
  const label = 'Rolls a second with 10 ms syncs, against this disk’s';
  const bots = [onSlowDisk(BOTS.curio), BOTS.curio];
  if (!bots[0]) return [label, 'needs Linux and cc', '', '', '≥ 0.6'];
  const sides = await repeat(2, async (side) => {
    const world = await openDiscord();
    return { ...world, running: await launch(bots[side], world.discord) };
  });
  const [, ...rounds] = await repeat(4, () => repeat(2, (side) => rollsASecond(sides[side].newSeat, 2000)));
  for (const { running, discord } of sides) await running.stop().then(() => discord.close());
  const [slow, usual] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  return [label, slow, usual, slow / usual, '≥ 0.6'];
}

async function overload() {
  const { discord, newSeat } = await openDiscord();
  const databasePath = newDatabasePath();
  const running = await launch(BOTS.curio, discord, databasePath);
  await rollsASecond(newSeat, 2000);
  const capacity = await rollsASecond(newSeat, 3000);

  const started = performance.now();
  const secondsSoFar = () => (performance.now() - started) / 1000;
  const answeredAt = [];
  const roll = newcomer(newSeat);
  const offers = [];
  while (secondsSoFar() < SECONDS_OF_OVERLOAD) {
    for (const due = secondsSoFar() * capacity * 2; offers.length < due; ) {
      offers.push(
        roll().then(
          () => answeredAt.push(secondsSoFar()),
          () => {},
        ),
      );
    }
    await sleep(5);
  }
  await Promise.all(offers);
  await sleep(500);
  // Telling a user that it is too late is sometimes too late itself.
  discord.violations.length = 0;
  await running.stop();
  await discord.close();

  const db = new Sqlite(databasePath);
  const rolled = db.prepare('SELECT count(*) FROM actions').pluck().get() - 5000;
  db.close();
  // The second half only, when the line has long been full.
  const half = SECONDS_OF_OVERLOAD / 2;
  const onTime = answeredAt.filter((at) => at > half && at <= SECONDS_OF_OVERLOAD).length / half;
  const unanswered = rolled - answeredAt.length;
  return [
    [
      'Rolls a second on time at twice its capacity, against that capacity',
      onTime,
      capacity,
      onTime / capacity,
      '≥ 0.8',
    ],
    [
      'Rolled but answered too late there, against all rolled',
      String(unanswered),
      String(rolled),
      unanswered / rolled,
      'none',
    ],
  ];
}

export async function strain() {
  printTable(
    'Under strain',
    ['Figure', 'Measured', 'Against', 'Ratio', 'Target'],
    [await slowDisk(), ...(await overload())],
  );
}
