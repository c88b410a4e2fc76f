import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { snowflake } from '../../dist/src/practice/loopback/snowflake.js';
import {
  BOTS,
  copyRows,
  launch,
  median,
  newcomer,
  newDatabasePath,
  numbersUpTo,
  openDiscord,
  printTable,
  repeat,
  watched,
} from './harness.js';
import { words } from './inputs.js';

// Ten times the large server of `width`. Each server is played for real at one artifact, whose rows are then copied.
const [CHANNELS, ARTIFACTS_IN_EACH] = [200, 200];
const WRITERS = 10;
const HINTS = 15_000;
const [LONG_GAMES, ROLLS_IN_EACH] = [40, 9000];

const ROD = { artifact: 'Rod', skill: 'Guns', level: 10 };
const [HARMFUL, HARMLESS] = ['3 3 4  1 2 2  3', '5 5 4 3 3 3'];

async function openServer(discord, gm, faces, settings) {
  const [player, friend] = ['Player', 'Friend'].map((name) =>
    discord.seat({ ...gm.place, user: { id: snowflake(), name } }),
  );
  const artifacts = [{ name: 'Rod', game: 'gurps', revealed: true, indestructible: true }];
  await (
    await gm.command('artifact import', { file: discord.attach('upload', JSON.stringify({ artifacts })) })
  ).settled();
  if (settings) await gm.command('gm settings', settings);
  await friend.command('enigma try', { ...ROD, skill: 'Cooking' });
  if (!settings) await gm.command('gm rule', { artifact: 'Rod', skill: 'Cooking', fits: false });
  await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true });
  for (const dice of faces) {
    await gm.command('gm dice', { faces: dice });
    await player.command('enigma try', ROD);
  }
  return { gm, player };
}

function multiply(databasePath, { quiet, busy, hinted, long }) {
  const db = new Sqlite(databasePath);
  const rodOf = ({ gm }) =>
    db.prepare('SELECT id FROM artifacts WHERE channel_id = ?').pluck().get(gm.place.channel.id);
  const tablesWith =
    db.prepare(`SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name = ?`);
  const times = (count) =>
    db.exec(`DROP TABLE IF EXISTS clones; CREATE TEMP TABLE clones AS ${numbersUpTo(count)} SELECT n FROM numbers`);
  const [newId, step] = ["original.id || '-' || n", 'original.step + n'];
  db.exec('PRAGMA cache_size = -500000; PRAGMA foreign_keys = OFF; BEGIN');

  function copyRod(server, count, channel_id) {
    const rod = rodOf(server);
    times(count);
    copyRows(
      db,
      'artifacts',
      { id: newId, channel_id, name: "name || ' ' || n", name_key: 'name_key || n' },
      `id = '${rod}'`,
    );
    const changes = { id: newId, artifact_id: "artifact_id || '-' || n", key: 'key || n', channel_id, step };
    const user_id = `iif(n % ${WRITERS} = 0, user_id, user_id || (n % ${WRITERS}))`;
    for (const table of tablesWith.pluck().all('artifact_id'))
      copyRows(db, table, table === 'copies' ? { ...changes, user_id } : changes, `artifact_id = '${rod}'`);
  }

  for (const server of [quiet, busy]) {
    const channel = server.gm.place.channel.id;
    times(CHANNELS);
    copyRows(db, 'channels', { id: 'original.id || n' }, `id = '${channel}'`);
    copyRows(db, 'gms', { channel_id: 'original.channel_id || n' }, `channel_id = '${channel}'`);
    copyRod(server, CHANNELS * ARTIFACTS_IN_EACH, `original.channel_id || (1 + n % ${CHANNELS})`);
  }
  db.exec(`UPDATE steps SET latest = latest + ${CHANNELS * ARTIFACTS_IN_EACH}`);

  times(HINTS);
  copyRows(
    db,
    'notes',
    { id: newId, words: 'n || substr(words, 6)' },
    `artifact_id = '${rodOf(hinted)}' AND topic = 'narration'`,
  );

  times(ROLLS_IN_EACH);
  const later = (column) => `original.${column} + n`;
  for (const table of ['actions', 'events']) {
    const ofRod = `artifact_id = '${rodOf(long)}'`;
    const changes = Object.fromEntries(
      ['number', 'first_event', 'last_event'].map((column) => [column, later(column)]),
    );
    copyRows(db, table, changes, `${ofRod} AND number = (SELECT max(number) FROM ${table} WHERE ${ofRod})`);
  }
  copyRod(long, LONG_GAMES - 1);
  db.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)').close();
}

async function setUp() {
  const { discord, newSeat } = await openDiscord();
  const databasePath = newDatabasePath();
  const seeding = await launch(BOTS.curio, discord, databasePath);
  const servers = {
    quiet: await openServer(discord, newSeat(), [HARMFUL, HARMFUL]),
    busy: await openServer(discord, newSeat(), [HARMFUL], { 'pause-on-harm': true }),
    hinted: await openServer(discord, newSeat(), [HARMLESS]),
    long: await openServer(discord, newSeat(), [HARMLESS]),
  };
  await (await servers.hinted.gm.command('gm tell', { artifact: 'Rod', text: words(1000) })).followUp();
  await seeding.stop();
  multiply(databasePath, servers);
  return { discord, newSeat, databasePath, servers, bot: await launch(BOTS.curio, discord, databasePath) };
}

async function exportData(seat) {
  const exchange = await seat.click((await seat.command('privacy')).message, 'Export my data');
  const isWhole = () =>
    exchange.isSettled && !/More is on its way/.test((exchange.followUps.at(-1) ?? exchange.message).content);
  while (!isWhole()) await sleep(50);
  if (exchange.message.files.length === 0) throw new Error(`No export: ${exchange.message.content}`);
}

/** Other servers roll, one after another, for as long as the program takes. */
async function forgetBeside({ newSeat, databasePath }, ...args) {
  const env = { DATABASE_PATH: databasePath };
  let isRunning = true;
  const forgetting = promisify(execFile)(process.execPath, [BOTS.curio.script, 'forget', ...args], { env }).finally(
    () => {
      isRunning = false;
    },
  );
  const waits = [];
  while (isRunning) {
    waits.push(
      await newcomer(newSeat)().then(
        ({ elapsedMs }) => elapsedMs,
        () => undefined,
      ),
    );
    await sleep(20);
  }
  await forgetting;
  const answered = waits.filter(Boolean);
  return [String(waits.length), String(waits.length - answered.length), Math.max(...answered)];
}

export async function stalls() {
  const world = await setUp();
  const { bot, discord } = world;
  const { quiet, busy, hinted, long } = world.servers;
  const flood = 'ﷺ'.repeat(6000);
  const history = async (seat) => (await seat.command('artifact history', { artifact: 'Rod' })).settled();
  const acts = [
    [
      'An autocomplete of 6,000 × ﷺ',
      5,
      () => quiet.player.autocomplete('enigma intuition', 'skills', { skills: `${flood.slice(1)},` }),
    ],
    ['The same, for a weapon', 5, () => quiet.player.autocomplete('aid weapon', 'name', { name: flood })],
    ['The inbox, with 40,000 artifacts that have done harm', 5, () => quiet.gm.command('gm inbox')],
    ['The inbox, with 40,000 that are paused and wait for a ruling', 5, () => busy.gm.command('gm inbox')],
    ['A ten-year recap of 40,000', 5, () => quiet.gm.command('artifact recap', { days: 3650 })],
    ['An artifact’s card after 15,000 hints', 5, () => hinted.player.command('artifact show', { artifact: 'Rod' })],
    ['A roll there', 5, () => hinted.player.command('enigma try', ROD)],
    ['A discovery among 40,000', 5, () => quiet.player.command('artifact discover', { game: 'exp' })],
    [
      'An autocomplete of the 4,000 that one GM wrote',
      5,
      () => quiet.gm.autocomplete('artifact bring', 'artifact', { artifact: 'r' }),
    ],
    ['Preparing another', 5, (run) => quiet.gm.command('artifact create', { name: `New ${run}`, game: 'exp' })],
    ['3,000 newcomers’ rolls in a row, with their checkpoints', 1, () => repeat(3000, newcomer(world.newSeat))],
    ['The history of 9,000 rolls', 1, () => history(long.gm)],
    ['The export of a player with 360,000 rolls', 1, () => exportData(long.player)],
  ];
  const rows = [];
  for (const [name, times, act] of acts) {
    const runs = await repeat(times, (run) => watched(bot, () => act(run)));
    rows.push([
      name,
      median(runs.map(({ ms }) => ms)),
      Math.max(...runs.map(({ stallMs }) => stallMs)),
      runs.at(-1).peakMib,
    ]);
  }
  printTable('At ten times a large server', ['Act', 'Time (ms)', 'Longest stall (ms)', 'Peak memory (MiB)'], rows);

  printTable(
    'Beside curio forget',
    ['Forgetting', 'Other servers’ rolls', 'Failed', 'Slowest (ms)'],
    [
      ['A user with 360,000 rolls', ...(await forgetBeside(world, 'user', long.player.place.user.id))],
      ['A server with 40,000 artifacts', ...(await forgetBeside(world, 'server', busy.gm.place.guildId))],
    ],
  );
  await bot.stop();
  await discord.close();
}
