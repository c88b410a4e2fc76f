import Sqlite from 'better-sqlite3';
import {
  BOTS,
  copyRows,
  launch,
  median,
  newDatabasePath,
  numbersUpTo,
  openDiscord,
  printTable,
  repeat,
  roller,
  rollTogether,
} from './harness.js';

/** Copies one real artifact with ten rolls, and its character, until there are 100,000 of them. */
function fill(databasePath) {
  const db = new Sqlite(databasePath);
  const copy = (table, changes) => copyRows(db, table, changes);
  db.exec(`
    PRAGMA cache_size = -500000;
    BEGIN;
    CREATE TEMP TABLE clones AS
      ${numbersUpTo(100_000)}
      SELECT n, char(48 + abs(random()) % 75) || hex(randomblob(5)) || n AS copy,
        '158' || (n * 7919 % 2000) AS space, '159' || (n * 7919 % 20000) AS channel FROM numbers;
    INSERT OR IGNORE INTO channels (id, space_id) SELECT channel, space FROM clones;
  `);
  copy('characters', { id: 'copy', space_id: 'space', user_id: "'160' || n" });
  copy('artifacts', { id: 'copy', space_id: 'space', channel_id: 'channel', name_key: 'name_key || n' });
  for (const table of ['definitions', 'progress', 'actions', 'events']) {
    copy(table, { artifact_id: 'copy', character_id: 'copy' });
  }
  db.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  const actions = db.prepare('SELECT count(*) FROM actions').pluck().get();
  db.close();
  if (actions < 1_000_000) throw new Error(`Only ${actions} actions were stored.`);
}

/** Three rolls to reach D, and a function for more of them, with dice entered so that it is never left. */
async function circling(seat) {
  const roll = () => seat.command('aid roll', { artifact: 'Box', int: 10 });
  await seat.command('gm claim');
  await seat.command('gm dice', { faces: '5 1 5 1 6 1' });
  await repeat(3, roll);
  return async (index) => {
    if (index % 100 === 0) await seat.command('gm dice', { faces: '5 1 '.repeat(100) });
    return (await roll()).elapsedMs;
  };
}

async function openSide(full) {
  const { discord, newSeat } = await openDiscord();
  const databasePath = newDatabasePath();
  if (full) {
    const seeding = await launch(BOTS.curio, discord, databasePath);
    await repeat(7, await circling(newSeat()));
    await seeding.stop();
    fill(databasePath);
  }
  const bot = await launch(BOTS.curio, discord, databasePath);
  const seats = Array.from({ length: 200 }, newSeat);
  const rollers = seats.map(roller);
  await rollTogether([...rollers], 2000);
  const acts = {
    'A roll': (index) => rollers[index % 200](),
    'An autocomplete': (index) => seats[index % 200].autocomplete('aid roll', 'artifact', { artifact: 'b' }),
    'A history': (index) => seats[index % 200].command('artifact history', { artifact: 'Box 1' }),
  };
  return { discord, bot, acts };
}

/** The median of each of two sides. They take turns, so that whatever else the machine is doing falls on both. */
async function inTurns(times, measure) {
  const pairs = await repeat(times, (index) => repeat(2, (side) => measure(side, index)));
  return [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
}

async function fullBesideEmpty() {
  const sides = [await openSide(false), await openSide(true)];
  const rows = [];
  for (const name of Object.keys(sides[0].acts)) {
    const times = await inTurns(600, async (side, index) => (await sides[side].acts[name](index)).elapsedMs);
    rows.push([`${name} (ms), with a million actions stored`, ...times]);
  }
  for (const { bot, discord } of sides) await bot.stop().then(() => discord.close());
  return rows;
}

async function longCampaign() {
  const { discord, newSeat } = await openDiscord();
  const databasePath = newDatabasePath();
  const bot = await launch(BOTS.curio, discord, databasePath);
  const rollers = Array.from({ length: 2000 }, () => roller(newSeat()));
  const [early, late] = await repeat(2, async (stretch) => {
    await rollTogether(rollers, [20_000, 40_000][stretch]);
    return (await bot.measure()).mib;
  });

  const db = new Sqlite(databasePath, { readonly: true });
  const bytes = () => db.pragma('page_count', { simple: true }) * db.pragma('page_size', { simple: true });
  const roll = await circling(newSeat());
  const bytesEach = await repeat(10, async () => {
    const before = bytes();
    await repeat(500, roll);
    return (bytes() - before) / 500;
  });
  const youngAndOld = [await circling(newSeat()), roll];
  const times = await inTurns(500, (side, index) => youngAndOld[side](index));
  db.close();
  await bot.stop();
  await discord.close();
  return [
    ['Memory (MiB), from 20,000 rolls to 60,000', early, late],
    ['A roll (ms), after 5,000 on one artifact', ...times],
    ['Bytes stored for each of those', bytesEach[0], bytesEach.at(-1)],
  ];
}

export async function growth() {
  const rows = [...(await fullBesideEmpty()), ...(await longCampaign())];
  printTable(
    'Growth',
    ['Figure', 'Before', 'After', 'Ratio'],
    rows.map(([label, before, after]) => [label, before, after, after / before]),
  );
}
