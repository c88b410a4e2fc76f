import { linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/log.ts';
import { isSameFile, openPracticeTable } from '../../src/practice/table.ts';
import { Refusal } from '../../src/refusal.ts';
import { spoilTable } from '../support/program.ts';
import { scratchFolder } from '../support/table.ts';

const open = (options = {}) =>
  openPracticeTable({
    port: 0,
    file: join(scratchFolder(), 'practice.db'),
    logger: createLogger('silent'),
    ...options,
  });

test('the table listens on this machine only, until it is closed, and a port in use is refused', async () => {
  const { url, close } = await open();
  onTestFinished(close);
  const { hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  await expect(open({ port: Number(port) })).rejects.toStrictEqual(
    new Refusal(`Port ${port} is already in use, so set PRACTICE_PORT to another one.`),
  );
  expect((await fetch(url)).status).toBe(200);
  await close();
  await expect(fetch(url)).rejects.toThrow();
});

test('a file that is no database is refused by its own name, and left as it is', async () => {
  const file = join(scratchFolder(), 'practice.db');
  const diary = 'Dear diary, '.repeat(99);
  writeFileSync(file, diary);
  await expect(open({ file })).rejects.toThrow(`The practice table cannot open ${file}`);
  expect(readFileSync(file, 'utf8')).toBe(diary);
});

test.each(['practice_messages', 'drafts'])('so is a file with a corrupt page (%s)', async (table) => {
  const file = join(scratchFolder(), 'practice.db');
  await (await open({ file })).close();
  spoilTable(file, table);
  await expect(open({ file })).rejects.toThrow(`The practice table cannot open ${file}`);
});

test('a file is known by any of its names, even before it is made', () => {
  const folder = scratchFolder();
  const at = (path) => `${folder}/${path}`;
  const isPracticeFile = (path) => isSameFile(at('data/practice.db'), at(path));
  symlinkSync('data', at('linked'));
  symlinkSync('data/practice.db', at('alias.db'));
  const names = ['data/../data/practice.db', 'linked/practice.db', 'alias.db', 'data/curio.db'];
  expect([...names, 'data/Practice.DB'].map(isPracticeFile)).toEqual([true, true, true, false, true]);

  mkdirSync(at('data'));
  writeFileSync(at('data/practice.db'), '');
  linkSync(at('data/practice.db'), at('twin.db'));
  expect([...names, 'twin.db'].map(isPracticeFile)).toEqual([true, true, true, false, true]);
});
