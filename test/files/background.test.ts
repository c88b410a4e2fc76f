import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { inBackground } from '../../src/files/background.ts';
import { packageFile } from '../../src/package-files.ts';

afterEach(() => vi.restoreAllMocks());

const read = async (name: string) =>
  (await inBackground('readArtifacts', { bytes: Buffer.from(`name: ${name}\ngame: exp`) }))[0].name;

/** Does a job, and gives the worker that now waits for the next. */
async function spareWorker(): Promise<Worker> {
  const posting = vi.spyOn(Worker.prototype, 'postMessage');
  await read('Orb');
  return posting.mock.contexts.at(-1);
}

test('a worker takes the next job, even after a refusal', async () => {
  const worker = await spareWorker();
  await expect(read('')).rejects.toThrow(/name/);
  expect(await spareWorker()).toBe(worker);
});

test('jobs that overlap each get their own answer', async () => {
  await spareWorker();
  const names = ['Orb', 'Rod', 'Box'];
  expect(await Promise.all(names.map(read))).toEqual(names);
  expect(await Promise.all(names.map(read))).toEqual(names);
});

test('a job that crashes its worker does not harm the next', async () => {
  await spareWorker();
  await expect(inBackground('writeArtifact', undefined)).rejects.toThrow(/undefined/);
  expect(await read('Rod')).toBe('Rod');
});

test('the answer to a job that timed out goes to no other', async () => {
  await spareWorker();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.abort());
  await expect(read('Rod')).rejects.toThrow(/too much time or memory/);
  expect(await read('Box')).toBe('Box');
});

test('a worker that dies while it waits gets no job', async () => {
  await (await spareWorker()).terminate();
  expect(await read('Rod')).toBe('Rod');
});

test('a process does not end in the middle of a reused worker’s job', () => {
  const script = `import('${pathToFileURL(packageFile('dist', 'src', 'files', 'background.js'))}').then(async ({ inBackground }) => {
    await inBackground('writeArtifact', { name: 'Rod' });
    await inBackground('writeArtifact', { name: 'Rod' });
    console.log('done');
  })`;
  expect(execFileSync(process.execPath, ['--eval', script], { encoding: 'utf8' })).toBe('done\n');
});
