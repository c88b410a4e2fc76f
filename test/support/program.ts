import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { openDiscord, openTable, scratchFolder } from './table.ts';

const MAIN = packageFile('dist', 'program', 'curio.cjs');

/** Nothing of the developer's own settings gets through, and the default API is a closed port on this machine. */
const environment = (settings) => ({ PATH: process.env.PATH, DISCORD_API_URL: 'http://127.0.0.1:1/api', ...settings });

export const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

export function runOnce(args, settings = {}, cwd = scratchFolder(), wrapper = []) {
  const [program, ...rest] = [...wrapper, process.execPath, MAIN, ...args];
  return spawnSync(program, rest, {
    cwd,
    env: environment(settings),
    encoding: 'utf8',
    timeout: 30_000,
  });
}

/** The built program as a process of its own. */
export function launch(settings, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [MAIN], { cwd, env: environment(settings) });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      output[stream] += chunk;
    });
  }
  const exited = once(child, 'close').then(([code]) => code);
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());

  async function printed(pattern) {
    while (!pattern.test(output.stdout)) {
      const ended = await Promise.race([once(child.stdout, 'data').then(() => false), exited.then(() => true)]);
      if (ended) throw new Error(`The program ended: ${output.stderr}`);
    }
    return pattern.exec(output.stdout)[0];
  }
  return { pid: child.pid, output, exited, kill, printed };
}

/** A loopback Discord, and a way to start the built program against it, again and again on one database. */
export async function openHostedTable(options = {}) {
  const table = await openDiscord(options);
  const folder = scratchFolder();
  const settings = { DISCORD_TOKEN: table.discord.token, DISCORD_API_URL: table.discord.apiUrl };
  async function start(more = {}) {
    const program = launch({ ...settings, ...more }, folder);
    await program.printed(/Curio is running.*\nhttps.*\n/);
    return program;
  }
  return { ...table, folder, settings, databasePath: join(folder, 'data', 'curio.db'), start };
}

/** Overwrites the first page of a table, as a failing disk might. */
export function spoilTable(databasePath, table) {
  const db = new Sqlite(databasePath);
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  const size = db.pragma('page_size', { simple: true });
  db.close();
  writeFileSync(databasePath, readFileSync(databasePath).fill(0x55, (page - 1) * size, page * size));
}

export const TRY = { artifact: 'Orb', skill: 'Guns', level: 10 };

/** Every action rolls the same middling dice, so that `TRY` neither solves the device nor breaks it. */
export async function openSteadyTable(options = {}) {
  const table = await openTable(options);
  table.chance.seed = () => 'middling';
  return table;
}
