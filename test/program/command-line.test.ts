import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { BOX } from '../support/artifacts.ts';
import { launch, openHostedTable, runOnce } from '../support/program.ts';
import { scratchFolder, text, USERS } from '../support/table.ts';

test('--help names every setting that .env.example has, and --version is the package’s', () => {
  const { stdout } = runOnce(['--help']);
  const settings = readFileSync(packageFile('.env.example'), 'utf8').match(/[A-Z_]+(?==)/g);
  expect(settings).toHaveLength(5);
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
  expect(program.output.stdout).toMatch(/no DISCORD_TOKEN.*developers\/applications/s);
  expect(await (await fetch(url)).text()).toContain('Curio');
  expect(await program.kill('SIGINT')).toBe(0);
  expect(readdirSync(join(folder, 'data'))).toEqual(['practice.db']);

  const before = readFileSync(join(folder, 'data', 'practice.db'));
  const clash = runOnce([], { PRACTICE_PORT: '0', DATABASE_PATH: join(folder, 'data', 'practice.db') }, folder);
  expect(clash).toMatchObject({ status: 1, stderr: expect.stringContaining('set DATABASE_PATH to another file') });
  expect(readFileSync(join(folder, 'data', 'practice.db')).equals(before)).toBe(true);
});

test('it reads a .env as Windows saves it, and prints its invite link', async () => {
  const { discord, folder } = await openHostedTable();
  writeFileSync(join(folder, '.env'), `\ufeffDISCORD_TOKEN = "${discord.token}"\r\n\r\nLOG_LEVEL=WARN\r\n`);
  const program = launch({ DISCORD_API_URL: `${discord.apiUrl}/` }, folder);
  expect(await program.printed(/\S+oauth2\/authorize\S+\n/)).toMatch(/client_id=\d+&scope=bot\+applications.commands/);
});

describe('a start that cannot work ends with one plain sentence', () => {
  const withDatabase = (write) => (path) => {
    mkdirSync(join(path, '..'));
    write(path);
    return {};
  };
  const newer = withDatabase((path) => new Sqlite(path).exec('PRAGMA user_version = 999').close());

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
      /cannot be opened/,
    ],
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
  await program.kill('SIGTERM');

  await table.start({ DATABASE_PATH: 'copy.db' });
  expect(await table.rolls('Box')).toHaveLength(1);
  expect(text(await table.ana.click(message, 'Roll'))).toContain('👣');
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

test.each([
  [['dance'], /see curio --help/],
  [['forget', 'user', 'Ana'], /id is a number/],
  [['backup', 'copy.db'], /no database at/],
])('curio %o is refused', (args, cause) => {
  expect(runOnce(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});
