import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/log.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { useChromium } from '../support/browser.ts';
import { StrictDiscord } from '../support/discord/strict.ts';
import { openTable } from '../support/table.ts';

/** What a phone 390 px wide has for the channel, between its header and its message box. */
const ROOM = 562;

let page;

useChromium(async (open) => {
  const folder = mkdtempSync(join(tmpdir(), 'curio-'));
  const file = join(folder, 'practice.db');
  const table = await openPracticeTable({ port: 0, file, logger: createLogger('silent') }, new StrictDiscord());
  page = await open(table.url, { viewport: { width: 390, height: 844 } });
  return async () => {
    await table.close();
    rmSync(folder, { recursive: true });
  };
});

/** The height of each message that is too tall. It is drawn in Arial, whose measures are the same everywhere. */
const tooTall = (messages) =>
  page.evaluate(`import('/practice/page/post.js').then(({ renderPost }) =>
    ${JSON.stringify(messages)}.flatMap((message) => {
      const post = renderPost({ ...message, cause: { name: 'Gwen' } });
      post.style.fontFamily = 'Arial';
      const { offsetHeight } = document.querySelector('#posts').appendChild(post);
      return offsetHeight > ${ROOM} ? message.embeds[0].title + ' ' + message.embeds[0].footer.text + ' ' + offsetHeight : [];
    }))`);

test('the panel and GM view of every library artifact fit on a phone', async () => {
  const { gm, ana } = await openTable();
  await ana.command('character set', { skills: 'Guns 12', int: 12 });
  const { choices } = await gm.autocomplete('artifact library', 'name', { name: '' });
  const messages = [];
  for (const { value: name } of choices) {
    const { message: panel } = await gm.command('artifact library', { name });
    const { title: artifact, footer } = panel.embeds[0];
    const edited = await gm.submit(await gm.click(panel, 'Story'), { description: 'A long thing. '.repeat(30) });
    const card = await (await gm.click(edited.message, 'Reveal')).followUp();
    const { message: rolled } = await (footer.text.includes('GURPS')
      ? ana.command('enigma try', { artifact, skill: 'Guns' })
      : ana.click(card, 'My turn'));
    const views = [await gm.click(card, 'GM view'), await gm.click(rolled, 'GM view')];
    const reopened = await gm.command('artifact edit', { artifact });
    messages.push(panel, ...[edited, reopened, ...views].map(({ message }) => message));
  }
  expect(messages.length).toBeGreaterThanOrEqual(16 * 5);
  expect(await tooTall(messages)).toEqual([]);
});
