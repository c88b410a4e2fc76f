import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/log.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { Refusal } from '../../src/refusal.ts';

const logger = createLogger('silent');

test('the table listens on this machine only, until it is closed', async () => {
  const { url, close } = await openPracticeTable({ port: 0, logger });
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect((await fetch(url)).status).toBe(200);
  await close();
  await expect(fetch(url)).rejects.toThrow();
});

test('a port in use is refused in one sentence', async () => {
  const { url, close } = await openPracticeTable({ port: 0, logger });
  onTestFinished(close);
  const port = Number(new URL(url).port);
  await expect(openPracticeTable({ port, logger })).rejects.toStrictEqual(
    new Refusal(`Port ${port} is already in use, so set PRACTICE_PORT to another one.`),
  );
});
