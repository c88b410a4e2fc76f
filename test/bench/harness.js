import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../dist/src/package-files.js';
import { snowflake } from '../../dist/src/practice/loopback/snowflake.js';
import { makeGuild } from '../../dist/test/support/discord/guild.js';
import { StrictDiscord } from '../../dist/test/support/discord/strict.js';

const BASELINE = packageFile('test', 'bench', 'baseline.cjs');
export const BOTS = {
  curio: { script: packageFile('dist', 'program', 'curio.cjs') },
  lean: { script: BASELINE, env: { BASELINE: 'lean' } },
  stock: { script: BASELINE, env: { BASELINE: 'stock' } },
};

// Beside the project and not in the system's temporary folder, which may be memory, where a commit costs nothing.
mkdirSync(packageFile('data'), { recursive: true });
const scratch = mkdtempSync(packageFile('data', 'bench-'));
const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export const scratchFile = (name) => join(scratch, name);

export const newDatabasePath = () => scratchFile(`${snowflake()}.db`);

/** The same bot with every sync slowed, or undefined where that cannot be built. */
export function onSlowDisk(bot) {
  const library = scratchFile('slow-disk.so');
  const source = packageFile('test', 'bench', 'slow-disk.c');
  const isBuilt =
    process.platform === 'linux' && spawnSync('cc', ['-shared', '-fPIC', '-o', library, source, '-ldl']).status === 0;
  return isBuilt ? { ...bot, env: { LD_PRELOAD: library } } : undefined;
}

export async function openDiscord(servers = 2000) {
  const guilds = Array.from({ length: servers }, () => makeGuild({ channels: 50, roles: 30 }));
  const discord = await new StrictDiscord({ guilds, remember: false }).open();
  let taken = 0;
  /** A new user, in the next server, in a channel that is theirs alone. */
  function newSeat() {
    const guild = guilds[taken % servers];
    const channel = { id: guild.channelIds[Math.floor(taken++ / servers) % 50] };
    return discord.seat({ user: { id: snowflake(), name: 'Player' }, channel, guildId: guild.id });
  }
  return { discord, newSeat };
}

export async function launch({ script, env: more }, discord, databasePath = newDatabasePath()) {
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    LOG_LEVEL: 'error',
    ...more,
  };
  const execArgv = ['--import', new URL('probe.js', import.meta.url).href];
  const child = fork(script, { env, execArgv, cwd: scratch, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  running.add(child);
  await discord.ready();
  return {
    async measure(question = 'report') {
      child.send(question);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      running.delete(child);
      if (discord.violations.length > 0) throw new Error(discord.violations[0]);
    },
  };
}

/** What an act came to, how long it took, and what the bot's probe saw meanwhile. */
export async function watched(bot, act) {
  await bot.measure('watch stalls');
  await sleep(5);
  const started = performance.now();
  const result = await act();
  const ms = performance.now() - started;
  await sleep(5);
  return { result, ms, ...(await bot.measure()) };
}

export const hasRoll = (message) => message?.components[0]?.components[0]?.label === 'Roll';

/** Gives one flowchart roll for each call: by button, or by command on a new artifact once the last is finished. */
export function roller(seat) {
  let card;
  let artifacts = 0;
  return async () => {
    const exchange = await (hasRoll(card)
      ? seat.click(card, 'Roll')
      : seat.command('aid roll', { artifact: `Box ${++artifacts}`, int: 9 }));
    card = exchange.message;
    if (!card || card.ephemeral || card.files.length !== 1) throw new Error(`Not a roll: ${card?.content}`);
    return exchange;
  };
}

/** Each roll is a new user's first, which also makes a character and an artifact. */
export const newcomer = (newSeat) => () => roller(newSeat())();

/** Returns rolls a second. The rollers go round, so that the next call carries on where this one stopped. */
export async function rollTogether(rollers, total, inFlight = 32) {
  let left = total;
  const started = performance.now();
  async function keepRolling() {
    while (left-- > 0) {
      const roll = rollers.shift();
      await roll();
      rollers.push(roll);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, keepRolling));
  return total / ((performance.now() - started) / 1000);
}

/** Copies a table's rows once for each row of `clones`: whatever columns it has now, with some of them given anew. */
export function copyRows(db, table, changes, where = 'true') {
  const columns = db.pragma(`table_info(${table})`).map(({ name }) => changes[name] ?? `original.${name}`);
  db.exec(`
    CREATE TEMP TABLE original AS SELECT * FROM ${table} WHERE ${where};
    INSERT INTO ${table} SELECT ${columns} FROM clones, original;
    DROP TABLE original`);
}

export const numbersUpTo = (last) =>
  `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})`;

export async function repeat(times, work) {
  const results = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1];

export function printTable(title, header, rows) {
  const cell = (value) => (typeof value === 'number' ? value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2) : value);
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}
