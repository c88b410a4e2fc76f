import fs, { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { rolldown } from 'rolldown';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import config from '../../rolldown.config.js';
import { forget } from '../../src/cli/forget.ts';
import { DAY } from '../../src/model/units.ts';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { backUpDatabase, restoreDatabase } from '../../src/store/backups.ts';
import { openStore } from '../../src/store/store.ts';
import { launch, openHostedTable, runOnce, spoilTable, TRY } from '../support/program.ts';
import { scratchFolder, text } from '../support/table.ts';

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

test('with Windows’ paths, the build holds Curio’s own modules and leaves out its dependencies', async () => {
  const sources = {
    'C:\\curio\\src\\main.ts': "import './bot.ts';",
    'C:\\curio\\src\\bot.ts': "import { pino } from 'pino'; pino('its own module');",
  };
  const onWindows = {
    name: 'on-windows',
    resolveId: (id) => Object.keys(sources).find((path) => path.endsWith(id.split('/').at(-1))),
    load: (id) => sources[id],
  };
  const build = await rolldown({ ...config, input: { curio: config.input }, plugins: [onWindows] });
  const { output } = await build.generate({});
  expect(output[0].code).toContain('its own module');
  expect(output[0].imports).toEqual(['pino']);
});

test.each(['SIGHUP', 'SIGTERM'])('a second bot on one database stops, until %s has ended the first', async (signal) => {
  const table = await openHostedTable();
  const first = await table.start();
  const second = launch(table.settings, table.folder);
  expect(await second.exited).toBe(1);
  expect(second.output.stderr).toMatch(/^Another Curio is already running/);
  expect(table.discord.identifies).toBe(1);
  expect(await first.kill(signal)).toBe(0);
  await table.start();
});

test('an older bot’s database is not upgraded under it, and an upgrade says what it is doing', async () => {
  const table = await openHostedTable();
  mkdirSync(join(table.folder, 'data'));
  copyFileSync(new URL('../fixtures/v1.db', import.meta.url), table.databasePath);
  // All that an older bot shows of itself is that it has the database open.
  const older = new Sqlite(table.databasePath);
  older.pragma('journal_mode = WAL');
  const version = () => older.pragma('user_version', { simple: true });
  expect(version()).toBe(1);
  for (const args of [['forget', 'user', '42'], []]) {
    expect(runOnce(args, table.settings, table.folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('an older Curio or another program has it open'),
    });
  }
  expect(version()).toBe(1);
  older.close();
  const { output } = await table.start();
  await vi.waitFor(() => expect(output.stderr).toMatch(/Upgrading the database.*curio\.db\.v1\.bak.*to version 2/s));
});

test.each([[[]], [['restore', 'copy.db']]])('after an upgrade of Node, curio %j says to rebuild', (args) => {
  const folder = scratchFolder();
  const otherNode = join(folder, 'other-node.cjs');
  writeFileSync(otherNode, "process.dlopen = () => { throw new Error('compiled against a different version'); };");
  const { status, stderr } = runOnce(args, { NODE_OPTIONS: `--require ${otherNode}`, PRACTICE_PORT: '0' }, folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('npm rebuild better-sqlite3')]);
});

test('a path may start with ~, and a token may have kept its quotes', async () => {
  const table = await openHostedTable();
  const home = scratchFolder();
  await table.start({
    HOME: home,
    USERPROFILE: home,
    DATABASE_PATH: '~/curio.db',
    DISCORD_TOKEN: `"${table.discord.token}"`,
  });
  expect(readdirSync(home)).toContain('curio.db');
  expect(readdirSync(table.folder)).toEqual([]);
});

test('/help, /privacy and errors show the host’s contact and privacy policy', async () => {
  const table = await openHostedTable();
  openStore(table.databasePath).close();
  spoilTable(table.databasePath, 'artifacts');
  await table.start({ HOST_CONTACT: 'curio_host@example.com', PRIVACY_POLICY_URL: 'https://example.com/privacy/' });
  const { ana } = table;
  const answers = [await ana.command('help'), await ana.command('privacy'), await ana.command('enigma try', TRY)];
  expect(text(answers[2])).toContain('damaged');
  for (const answer of answers)
    expect(text(answer)).toMatch(/curio_host@example.com.*<https:..example.com.privacy\/>/s);
});

test('idle servers are listed, and forgotten only when the host says so', async () => {
  const table = await openHostedTable();
  await table.start();
  const [idle, sheetOnly, readOnly] = [snowflake(), snowflake(), snowflake()];
  for (const id of [idle, readOnly]) await table.channel({}, id).ana.command('enigma try', TRY);
  await table.channel({}, sheetOnly).ana.command('character set', { name: 'Ana' });
  const db = new Sqlite(table.databasePath);
  onTestFinished(() => void db.close());
  db.prepare('UPDATE spaces SET used_at = used_at - ?').run(100 * DAY);
  await table.channel({}, readOnly).ana.command('character list');
  const listed = (...args) => runOnce(args, {}, table.folder).stdout.match(/^\d+/gm) ?? [];
  const spacesIn = (query) => db.prepare(query).pluck().all();

  expect(listed('idle', '101')).toEqual([]);
  expect(listed('forget', 'idle', '99')).toEqual([idle, sheetOnly]);
  expect(spacesIn('SELECT space_id FROM characters')).toHaveLength(3);
  expect(listed('forget', 'idle', '99', '--yes')).toEqual([idle, sheetOnly]);
  expect(spacesIn('SELECT space_id FROM characters')).toEqual([readOnly]);
  expect(spacesIn('SELECT id FROM spaces')).toEqual([readOnly]);
});

describe('renames', () => {
  function atRest() {
    const folder = scratchFolder();
    const [live, copy] = ['curio.db', 'copy.db'].map((name) => join(folder, name));
    openStore(live).close();
    return { folder, live, copy };
  }

  /** Notes each call of these functions of `fs`, once `before` has let it through. */
  function watch(names, before = () => {}) {
    const calls = [];
    for (const name of names) {
      const real = fs[name];
      vi.spyOn(fs, name).mockImplementation((...args) => {
        before(...args);
        calls.push(name);
        return real(...args);
      });
    }
    syncBuiltinESMExports();
    return calls;
  }

  test('when the last of a restore fails, the old database is back', () => {
    const { folder, live, copy } = atRest();
    backUpDatabase(live, copy);
    const before = readFileSync(live);
    watch(['renameSync'], (from) => {
      if (from.endsWith('.incoming')) throw new Error('EPERM');
    });
    expect(() => restoreDatabase(live, copy)).toThrow('EPERM');
    expect(readFileSync(live).equals(before)).toBe(true);
    expect(readdirSync(folder).filter((name) => /bak|incoming/.test(name))).toEqual([]);
  });

  test.each([
    ['linux', ['fsyncSync', 'renameSync', 'fsyncSync']],
    ['win32', ['fsyncSync', 'renameSync']],
  ])('on %s, a backup and its name are on the disk before it is reported', (platform, steps) => {
    const { live, copy } = atRest();
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    const calls = watch(['fsyncSync', 'renameSync']);
    backUpDatabase(live, copy);
    expect(calls).toEqual(steps);
  });
});

test('forget deletes a large server in pieces, and rests between turns so that the bot can write', async () => {
  const path = join(scratchFolder(), 'curio.db');
  openStore(path).close();
  const db = new Sqlite(path);
  onTestFinished(() => void db.close());
  db.exec(`WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 50)
    INSERT INTO channels (id, space_id) SELECT n, '4242' FROM numbers`);
  const channels = () => db.prepare('SELECT count(*) FROM channels').pluck().get();
  // Each piece seems to take a whole turn.
  let ticks = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => 100 * ticks++);
  const leftAtEachRest = [];
  vi.spyOn(Atomics, 'wait').mockImplementation(() => leftAtEachRest.push(channels()));
  await forget('server', '4242', path);
  expect([...new Set(leftAtEachRest), channels()]).toEqual([50, 30, 10, 0]);
});
