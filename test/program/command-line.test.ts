import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { openStore } from '../../src/store/store.ts';
import { BOX } from '../support/artifacts.ts';
import { hasPrlimit, launch, openHostedTable, runOnce, spoilTable } from '../support/program.ts';
import { labels, scratchFolder, text, USERS } from '../support/table.ts';

/** Root may read any file, unless it gives that up. */
const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
const permissionsHold = process.platform !== 'win32' && spawnSync('env', [...AS_A_USER, 'true']).status === 0;

test('--help names every setting that .env.example has, and --version is the package’s', () => {
  const { stdout } = runOnce(['--help']);
  const settings = readFileSync(packageFile('.env.example'), 'utf8').match(/[A-Z_]+(?==)/g);
  expect(settings).toHaveLength(7);
  for (const setting of settings) expect(stdout).toContain(setting);
  expect(runOnce(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version,
  );
});

test('with no token it says so and opens the practice table, leaving the database alone', async () => {
  const folder = scratchFolder();
  copyFileSync(packageFile('.env.example'), join(folder, '.env'));
  const program = launch({ PRACTICE_PORT: '0' }, folder);
  const url = await program.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(program.output.stdout).toMatch(/no DISCORD_TOKEN.*developers\/applications.*UTF-8 .env/s);
  expect(program.output.stdout).toContain(`It looked in ${join(realpathSync(folder), '.env')}.`);
  expect(await (await fetch(url)).text()).toContain('Curio');
  expect(await program.kill('SIGINT')).toBe(0);
  expect(readdirSync(join(folder, 'data'))).toEqual(['practice.db', 'practice.db.lock']);

  const before = readFileSync(join(folder, 'data', 'practice.db'));
  const clash = runOnce([], { PRACTICE_PORT: '0', DATABASE_PATH: join(folder, 'data', 'practice.db') }, folder);
  expect(clash).toMatchObject({ status: 1, stderr: expect.stringContaining('set DATABASE_PATH to another file') });
  expect(readFileSync(join(folder, 'data', 'practice.db')).equals(before)).toBe(true);
});

test('it reads a .env as Windows saves it, and prints its invite link', async () => {
  const { discord, folder } = await openHostedTable();
  writeFileSync(join(folder, '.env'), `\ufeffDISCORD_TOKEN = "${discord.token}"\r\n\r\nLOG_LEVEL=WARN\r\n`);
  const program = launch({ DISCORD_API_URL: `${discord.apiUrl}/`, PRACTICE_PORT: '0' }, folder);
  expect(await program.printed(/Curio is \w+/)).toBe('Curio is running');
  expect(await program.printed(/\S+oauth2\/authorize\S+\n/)).toMatch(/client_id=\d+&scope=bot\+applications.commands/);
});

test.skipIf(!permissionsHold)('a .env that cannot be read is not said to lack a token', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), 'DISCORD_TOKEN=hidden', { mode: 0 });
  const start = (settings) => runOnce([], { PRACTICE_PORT: '0', ...settings }, folder, AS_A_USER);
  expect(start({})).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('may not read .env') });
  expect(start({ DISCORD_TOKEN: 'given' }).stderr).toContain('could not connect');
});

describe('a start that cannot work ends with one plain sentence', () => {
  const withDatabase = (write) => (path) => {
    mkdirSync(join(path, '..'));
    write(path);
    return {};
  };
  const newer = withDatabase((path) => new Sqlite(path).exec('PRAGMA user_version = 999').close());
  // By its header, since root may write to any file.
  const readOnly = withDatabase((path) => {
    openStore(path).close();
    writeFileSync(path, readFileSync(path).fill(3, 18, 19));
  });

  test.each([
    ['a bad token', () => ({ DISCORD_TOKEN: 'wrong' }), /refused DISCORD_TOKEN/],
    ['a token with a line break in it', () => ({ DISCORD_TOKEN: 'wro\nng' }), /DISCORD_TOKEN/],
    ['an API that is not there', () => ({ DISCORD_API_URL: 'http://127.0.0.1:1/api' }), /could not connect/],
    ['a bad address', () => ({ DISCORD_API_URL: 'discord' }), /DISCORD_API_URL must be an http/],
    ['a bad port', () => ({ PRACTICE_PORT: 'eighty' }), /PRACTICE_PORT must be a whole number/],
    ['a bad log level', () => ({ LOG_LEVEL: 'loud' }), /LOG_LEVEL must be one of/],
    ['a database from a newer version', newer, /newer Curio/],
    [
      'a file that is no database',
      withDatabase((path) => writeFileSync(path, 'Dear diary, '.repeat(99))),
      /is damaged or is no database/,
    ],
    ['an empty database', withDatabase((path) => writeFileSync(path, '')), /is an empty file/],
    ['a read-only database', readOnly, /is read-only/],
  ])('%s', async (_, spoil, sentence) => {
    const { settings, folder, databasePath } = await openHostedTable();
    const program = launch({ ...settings, ...spoil(databasePath) }, folder);
    expect(await program.exited).toBe(1);
    expect(program.output.stderr).toMatch(sentence);
    expect(program.output.stderr).toMatch(/^[^\n]+\.\n$/);
  });
});

test('a backup taken while the bot runs can be restored and played on', async () => {
  const table = await openHostedTable();
  const program = await table.start();
  const { message } = await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  expect(runOnce(['backup', 'copy.db'], {}, table.folder)).toMatchObject({ status: 0 });
  expect(runOnce(['backup', 'copy.db'], {}, table.folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  for (const file of [table.databasePath, join(table.folder, 'copy.db')]) expect(statSync(file).mode & 0o077).toBe(0);
  await table.ana.click(message, 'Roll');
  const restore = () => runOnce(['restore', 'copy.db'], {}, table.folder);
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringContaining('already running') });
  expect(await table.rolls('Box')).toHaveLength(2);

  // Killed, so that it leaves its log behind.
  await program.kill();
  const replaced = new Sqlite(join(table.folder, /is in (.*)\.\n/.exec(restore().stdout)[1]));
  expect(replaced.prepare('SELECT count(*) FROM actions').pluck().get()).toBe(2);
  replaced.close();
  await table.start();
  expect(await table.rolls('Box')).toHaveLength(1);
  expect(text(await table.ana.click(message, 'Roll'))).toContain('👣');
});

test.each([
  ['moved', false, renameSync],
  ['moved from behind a link', true, renameSync],
  ['emptied', false, (from, to) => [copyFileSync(from, to), writeFileSync(from, '')]],
])('a database that was %s under the bot keeps its log, through a restore and a start', async (_, isLinked, move) => {
  const table = await openHostedTable();
  const path = isLinked ? join(scratchFolder(), 'curio.db') : table.databasePath;
  mkdirSync(join(table.folder, 'data'));
  if (isLinked) symlinkSync(path, table.databasePath);
  const program = await table.start();
  const run = (...args) => runOnce(args, table.settings, table.folder);
  run('backup', 'copy.db');
  await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  const moved = join(table.folder, 'moved.db');
  move(path, moved);
  const refused = { status: 1, stderr: expect.stringContaining('but its latest changes') };
  expect(run('restore', 'copy.db')).toMatchObject(refused);
  await program.kill();
  expect(run()).toMatchObject(refused);

  renameSync(moved, path);
  await table.start();
  expect(await table.rolls('Box')).toHaveLength(1);
});

test.each([
  ['gone', (path) => rmSync(path)],
  ['past opening', (path) => writeFileSync(path, readFileSync(path).fill(0x55, 0, 100))],
])('a database that is %s is not restored under an idle bot', async (_, spoil) => {
  const table = await openHostedTable();
  const program = await table.start();
  const run = (...args) => runOnce(args, {}, table.folder);
  await table.ana.command('gm claim');
  run('backup', 'copy.db');
  // This empties the log, as the bot does every few minutes.
  run('forget', 'user', '42');
  spoil(table.databasePath);
  expect(run('restore', 'copy.db')).toMatchObject({ status: 1, stderr: expect.stringContaining('already running') });

  await program.kill();
  expect(run('restore', 'copy.db').stdout).toContain('Restored');
});

describe('with a database that is not in use', () => {
  function atRest() {
    const folder = scratchFolder();
    const [live, copy] = ['data/curio.db', 'copy.db'].map((name) => join(folder, name));
    for (const path of [live, copy]) openStore(path).close();
    return { folder, live, copy, run: (args, wrapper?) => runOnce(args, {}, folder, wrapper) };
  }

  test.skipIf(!hasPrlimit)('a backup that fails leaves nothing, so it can be tried again', () => {
    const { folder, run } = atRest();
    expect(run(['backup', 'new.db'], ['prlimit', '--fsize=40000']).stderr).toMatch(
      /^The backup new.db could not be written/,
    );
    expect(readdirSync(folder).sort()).toEqual(['copy.db', 'data']);
    expect(run(['backup', 'new.db']).status).toBe(0);
  });

  test('damage that a restore would refuse is not backed up', () => {
    const { folder, live, run } = atRest();
    copyFileSync(new URL('../fixtures/v2.db', import.meta.url), live);
    const db = new Sqlite(live).unsafeMode();
    db.exec(`CREATE INDEX misfiled ON events (at); PRAGMA writable_schema = ON;
      UPDATE sqlite_schema SET sql = 'CREATE INDEX misfiled ON events (type)' WHERE name = 'misfiled'`);
    db.close();
    expect(run(['backup', 'new.db'])).toMatchObject({ status: 1, stderr: expect.stringContaining('is damaged') });
    expect(readdirSync(folder).sort()).toEqual(['copy.db', 'data']);
  });

  test.each([
    ['damaged', (path) => spoilTable(path, 'events'), /is damaged/],
    ['empty', (path) => writeFileSync(path, ''), /no backup of Curio/],
    [
      'a folder',
      (path) => {
        rmSync(path);
        mkdirSync(path);
      },
      /^copy.db cannot be read/,
    ],
    ['newer', (path) => new Sqlite(path).exec('PRAGMA user_version = 999').close(), /newer Curio/],
  ])('a backup that is %s is not restored', (_, spoil, cause) => {
    const { live, copy, run } = atRest();
    spoil(copy);
    expect(run(['restore', 'copy.db'])).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
    expect(readdirSync(join(live, '..'))).toEqual(['curio.db']);
  });

  test.skipIf(!permissionsHold).each([
    ['backup', 'new.db'],
    ['forget', 'user', '1'],
    ['restore', 'data/curio.db'],
  ])('%s does not call a file missing because its folder is closed', (...args) => {
    const { folder, run } = atRest();
    chmodSync(join(folder, 'data'), 0);
    const { stderr } = run(args, AS_A_USER);
    chmodSync(join(folder, 'data'), 0o700);
    expect(stderr).toMatch(/^This user may not look for data.curio.db/);
  });

  test.skipIf(!permissionsHold).each([
    ['backup', 'new.db'],
    ['forget', 'user', '1'],
    ['restore', 'copy.db'],
  ])('%s does not guess the database when .env cannot be read', (...args) => {
    const { folder, run } = atRest();
    writeFileSync(join(folder, '.env'), 'DATABASE_PATH=elsewhere.db', { mode: 0 });
    expect(run(args, AS_A_USER)).toMatchObject({ status: 1, stderr: expect.stringContaining('may not read .env') });
    expect(runOnce(args, { DATABASE_PATH: 'data/curio.db' }, folder, AS_A_USER).status).toBe(0);
  });

  test('a database behind a link is restored where the link leads', () => {
    const { folder, live, run } = atRest();
    const volume = scratchFolder();
    renameSync(live, join(volume, 'curio.db'));
    symlinkSync(join(volume, 'curio.db'), live);
    expect(run(['restore', 'copy.db']).stdout).toContain('Restored');
    expect(lstatSync(live).isSymbolicLink()).toBe(true);
    expect([readdirSync(join(folder, 'data')).length, readdirSync(volume).length]).toEqual([1, 3]);
  });

  test('a database behind a link is copied there before a migration', () => {
    const { live, run } = atRest();
    const volume = scratchFolder();
    copyFileSync(new URL('../fixtures/v1.db', import.meta.url), join(volume, 'curio.db'));
    rmSync(live);
    symlinkSync(join(volume, 'curio.db'), live);
    run(['forget', 'user', '42']);
    expect(readdirSync(volume)).toEqual(['curio.db', 'curio.db.v1.bak']);
  });

  test('the empty log that a backup leaves is not taken for a running bot', () => {
    const { run } = atRest();
    run(['backup', 'new.db']);
    expect(run(['restore', 'new.db']).stdout).toContain('Restored');
  });

  test('forget does not take a migration for a deletion', () => {
    const { live, run } = atRest();
    copyFileSync(new URL('../fixtures/v1.db', import.meta.url), live);
    expect(run(['forget', 'user', '42']).stdout).toContain('Nothing is stored');
  });

  test.each(['', 'Dear diary, '.repeat(99)])('a backup replaces one that cannot be opened (%#)', (content) => {
    const { live, run } = atRest();
    writeFileSync(live, content);
    expect(run(['restore', 'copy.db']).stdout).toContain('Restored');
    expect(run(['forget', 'user', '1']).stdout).toContain('Nothing is stored');
  });
});

test('forget deletes a user, or a server, while the bot runs', async () => {
  const table = await openHostedTable();
  await table.start();
  await table.prepare(BOX);
  await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  const forget = (...args) => runOnce(['forget', ...args], {}, table.folder);

  expect(forget('user', USERS.ana.id).stdout).toContain('Deleted');
  expect(await table.rolls('Box')).toEqual([]);
  expect(forget('user', USERS.ana.id).stdout).toContain('Nothing is stored');
  expect(forget('server', table.guild.id).stdout).toContain('Deleted');
  expect(text(await table.gm.command('artifact list'))).toContain('no artifacts');
});

test('forget does not take an emptied DM of someone else’s for a deletion', async () => {
  const table = await openHostedTable();
  await table.start();
  const { ana } = table.channel({}, null);
  await ana.command('aid roll', { artifact: 'Box', int: 10 });
  for (const [path, values] of [
    ['artifact delete', { artifact: 'Box' }],
    ['character delete', { name: 'Ana' }],
  ]) {
    const question = await ana.command(path, values);
    await ana.click(question.message, labels(question)[0]);
  }
  expect(runOnce(['forget', 'user', '42'], {}, table.folder).stdout).toContain('Nothing is stored');
});

test.each([
  [['dance'], /see curio --help/],
  [['backup', '--force'], /an option in “backup --force”/],
  [['restore', '-f', 'copy.db'], /an option in/],
  [['forget', 'user', 'Ana'], /id is a number/],
  [['idle', '0'], /whole number of days/],
  [['backup', 'copy.db'], /no database at/],
  [['restore', 'copy.db'], /no backup at/],
])('curio %o is refused', (args, cause) => {
  expect(runOnce(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});
