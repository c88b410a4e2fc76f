import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { inParts } from '../../src/discord/file-parts.ts';
import { ROD } from '../support/artifacts.ts';
import { gate } from '../support/gate.ts';
import { openSteadyTable, TRY } from '../support/program.ts';
import { exportedData, fileText, privacy } from '../support/table.ts';

test('a long export of someone’s data arrives whole in parts, and nobody’s history waits for it', async () => {
  const table = await openSteadyTable();
  const { discord, gm, ana } = table;
  const clues = () => Array.from({ length: 20 }, () => randomBytes(500).toString('hex'));
  await table.prepare(...Array.from({ length: 12 }, (_, n) => ({ ...ROD, name: `Rod ${n}`, clues: clues() })));
  await ana.command('enigma try', TRY);
  const whole = await exportedData(gm);

  const secondPart = gate();
  discord.failNext({ before: secondPart.wait }, 1, 'followUp');
  const exported = await privacy(discord.seat({ ...gm.place, fileLimit: 50_000 }), 'Export my data');
  expect(fileText(await (await ana.command('artifact history', { artifact: 'Orb' })).settled())).toContain('# Orb');
  secondPart.open();
  await vi.waitUntil(() => /^Part (\d+) of \1/.test(exported.followUps.at(-1)?.content));
  const parts = [exported.message, ...exported.followUps];
  expect(parts.every(({ ephemeral }) => ephemeral)).toBe(true);
  expect(JSON.parse(parts.map(({ files }) => gunzipSync(files[0].bytes)).join(''))).toEqual(whole);
});

test('a file is read only as fast as it is sent, and one that breaks off says so', async () => {
  let read = 0;
  async function* rest() {
    for (; read < 100; read++) yield Buffer.from(randomBytes(500).toString('hex'));
    throw new Error('The disk failed');
  }
  const parts = inParts({ private: true }, { name: 'long.json', data: Buffer.alloc(0), rest: rest() }, 5000);
  expect((await parts.next()).value.file.name).toBe('long.part01.json.gz');
  expect(read).toBeLessThan(20);
  let last;
  await expect(async () => {
    for await (last of parts);
  }).rejects.toThrow('The disk failed');
  expect(last).toMatchObject({ private: true, content: expect.stringContaining('could not finish') });
});
