import { setTimeout as sleep } from 'node:timers/promises';
import { atADistance, makeCertificate, ROUND_TRIP } from './distance.js';
import { BOTS, hasRoll, launch, median, newDatabasePath, openDiscord, printTable, repeat } from './harness.js';

const SECONDS_BETWEEN_CLICKS = 20;
const CLICKS = { warm: 21, cold: 5 };

const roll = (seat) => seat.command('aid roll', { artifact: 'Box', int: 9 });

/** Each sets the stage for one act, and gives that act. */
const ACTS = {
  'A command': (newSeat) => () => roll(newSeat()),
  async 'A button'(newSeat) {
    for (;;) {
      const seat = newSeat();
      const { message } = await roll(seat);
      if (hasRoll(message)) return () => seat.click(message, 'Roll');
    }
  },
  async 'An autocomplete'(newSeat) {
    const seat = newSeat();
    await roll(seat);
    return () => seat.autocomplete('aid roll', 'artifact', { artifact: 'b' });
  },
  async 'A form'(newSeat) {
    const seat = newSeat();
    const form = await seat.command('aid roll', { artifact: 'Box' });
    return () => seat.submit(form, { int: '9' });
  },
};

/** One bot for one act, so that no other act keeps its connection warm. */
async function setUp(bot, stage, certificate) {
  const { discord, newSeat } = await openDiscord(20);
  const databasePath = newDatabasePath();
  // Registers the commands, which the lean bot borrows.
  await (await launch(BOTS.curio, discord, databasePath)).stop();
  const distance = await atADistance(discord, certificate);
  const running = await launch({ ...bot, env: { ...bot.env, ...distance.env } }, discord, databasePath);
  const acts = await repeat(CLICKS.warm + CLICKS.cold, () => stage(newSeat));
  return {
    async time() {
      const { elapsedMs, choices, message } = await acts.pop()();
      if (!choices?.length && !message?.files.length)
        throw new Error(`Not a roll or a suggestion: ${message?.content}`);
      return elapsedMs;
    },
    close: () =>
      running
        .stop()
        .then(distance.close)
        .then(() => discord.close()),
  };
}

export async function pace() {
  const certificate = makeCertificate();
  const sides = await Promise.all(
    Object.values(ACTS).flatMap((stage) => [BOTS.curio, BOTS.lean].map((bot) => setUp(bot, stage, certificate))),
  );
  const rounds = await repeat(CLICKS.warm, () => repeat(sides.length, (index) => sides[index].time()));
  const warm = sides.map((_, index) => median(rounds.map((round) => round[index])));
  // The bots wait side by side, but are clicked one at a time.
  const cold = await Promise.all(
    sides.map(async ({ time }, index) => {
      await sleep(index * 500);
      return median(await repeat(CLICKS.cold, () => sleep(SECONDS_BETWEEN_CLICKS * 1000).then(time)));
    }),
  );
  for (const { close } of sides) await close();

  const rowsOf = (times, when, target) =>
    Object.keys(ACTS).map((act, index) => {
      const [ours, lean] = times.slice(index * 2);
      return [`${act}, ${when}`, ours, lean, ours / lean, target];
    });
  printTable(
    'At a table’s pace',
    [`With a simulated ${ROUND_TRIP} ms round trip (ms)`, 'Curio', 'Lean', 'Ratio', 'Target'],
    [...rowsOf(cold, `after ${SECONDS_BETWEEN_CLICKS} idle seconds`, '< 0.4'), ...rowsOf(warm, 'warm', '≤ 1.2')],
  );
}
