import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/log.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { takeSeat, typeCommand, useChromium } from '../support/browser.ts';

const HOSTILE = '@everyone <@&1> **x** [a](https://a.test) <svg onload=alert(1)>&amp;';
const URN = 'artifacts:\n  - {name: Glass urn, game: gurps, revealed: true, truth: A fog trap.}\n';

const open = useChromium();

async function sitDown(options = {}) {
  const table = await openPracticeTable({ port: 0, logger: createLogger('silent') });
  onTestFinished(() => table.close());
  return open(table.url, options);
}

const posts = (page, text = '') => page.locator('article', { hasText: text });
const press = (post, name) => post.getByRole('button', { name, exact: true }).click();

/** Does something, and gives the first post that it adds to the channel. */
async function postAfter(page, act) {
  const post = posts(page).nth(await posts(page).count());
  await act();
  await post.waitFor();
  return post;
}

const run = (page, line) => postAfter(page, () => typeCommand(page, line));

async function upload(page, line, buffer) {
  await page.getByRole('combobox', { name: 'Command' }).fill(line);
  await page.getByLabel('File').setInputFiles({ name: 'artifacts.yaml', mimeType: 'text/yaml', buffer });
  const reply = await run(page, line);
  await reply.getByText('thinking…').waitFor({ state: 'detached' });
  return reply;
}

test('it opens on two artifacts and a hint, and the first roll is one click', async () => {
  const page = await sitDown();
  expect(await page.getByRole('radio', { name: 'Player 1' }).isChecked()).toBe(true);
  expect(await page.locator('article h3').allTextContents()).toEqual(['Chrome rod', 'Humming box']);
  expect(await page.locator('#hint').isVisible()).toBe(true);

  const card = await postAfter(page, () => press(posts(page, 'Humming box'), 'My turn'));
  const chart = card.locator('.picture');
  expect(await chart.getAttribute('alt')).toMatch(/flowchart/i);
  expect(await chart.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(0);

  await takeSeat(page, 'GM');
  expect(await page.locator('article.private').count()).toBe(0);
});

test('a player walks the flowchart to its end, on a card that rolls for nobody else', async () => {
  const page = await sitDown();
  await takeSeat(page, 'GM');
  await run(page, '/gm dice faces:8 1, 8 1, 8 1');

  await takeSeat(page, 'Player 1');
  await press(posts(page, 'Humming box'), 'My turn');
  await posts(page, 'At circle B').waitFor();

  await takeSeat(page, 'Player 2');
  const note = await postAfter(page, () => press(posts(page, 'At circle B'), 'Roll'));
  expect(await note.textContent()).toContain('Only you can see this');

  await takeSeat(page, 'Player 1');
  await posts(page, 'At circle B').getByRole('combobox').selectOption('careful');
  await page.locator('option[value=careful][selected]').waitFor({ state: 'attached' });
  await press(posts(page, 'At circle B'), 'Roll');
  await press(posts(page, 'At circle C'), 'Roll');
  expect(await posts(page, 'clockwork bees').locator('h3').textContent()).toContain('Identified');
});

test("a player tries a skill through a form, and the GM's view stays with the GM", async () => {
  const page = await sitDown();
  await takeSeat(page, 'GM');
  await run(page, '/gm dice faces:3 3 3, 3 3 3');

  await takeSeat(page, 'Player 2');
  await press(posts(page, 'Chrome rod'), 'My turn');
  await page.getByRole('dialog').getByRole('combobox').first().selectOption({ label: 'Guns 12' });
  const attempt = await postAfter(page, () => press(page, 'Submit'));
  expect(await attempt.textContent()).toContain('Attempt 1');

  await takeSeat(page, 'GM');
  const view = await postAfter(page, () => press(posts(page, 'Attempt 1'), 'GM view'));
  expect(await view.textContent()).toContain('cargo wand');
  await run(page, '/gm force artifact:Chrome rod character:Tobin row:19');

  await takeSeat(page, 'Player 2');
  expect(await page.content()).not.toContain('cargo wand');
  await press(posts(page, 'Attempt 1'), 'Try again');
  expect(await posts(page, 'Attempt 2').textContent()).toContain('cargo wand');
});

test('a ruling passes between two tabs', async () => {
  const player = await sitDown();
  const gm = await open(player.url().replace(/#.*/, '#gm'));
  await upload(gm, '/artifact import', Buffer.from(URN));

  await typeCommand(player, '/enigma try artifact:Glass urn skill:Guns');
  await press(gm.locator('article.mentions-me'), 'Fits');
  expect(await posts(player, 'Attempt 1').textContent()).toContain('Glass urn');
});

test('a private reply can be dismissed for good', async () => {
  const page = await sitDown();
  const help = await run(page, '/help');
  await press(help, 'Dismiss message');
  await help.waitFor({ state: 'detached' });
  await page.reload();
  await posts(page, 'Humming box').waitFor();
  expect(await posts(page).count()).toBe(2);
});

test('hostile names are shown as they were typed', async () => {
  const page = await sitDown();
  await run(page, `/character set name:${HOSTILE} int:12`);
  await run(page, `/aid roll artifact:${HOSTILE}`);
  const card = await run(page, `/artifact show artifact:${HOSTILE}`);
  expect(await card.locator('h3').textContent()).toBe(HOSTILE);
  expect(await card.locator('.field').first().textContent()).toContain(HOSTILE);
  expect(await page.locator('article svg, article a, .text .mention').count()).toBe(0);
});

test('a file goes up and comes down again, and the bot refuses one over 8 MiB', async () => {
  const page = await sitDown();
  await takeSeat(page, 'GM');
  const refusal = await upload(page, '/artifact import', Buffer.alloc(8 * 2 ** 20 + 1));
  expect(await refusal.textContent()).toContain('8 MiB');

  await upload(page, '/artifact import', Buffer.from(URN));
  await typeCommand(page, '/artifact export artifact:Glass urn');
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('.download a').click()]);
  expect(download.suggestedFilename()).toMatch(/\.yaml$/);
  expect(await readFile(await download.path(), 'utf8')).toContain('A fog trap.');
});

test('at phone width nothing spills over the side', async () => {
  const page = await sitDown({ viewport: { width: 320, height: 640 } });
  await run(page, `/aid roll artifact:${'W'.repeat(80)}`);
  await run(page, '/enigma odds level:12');
  const spills = (nodes) => nodes.map((node) => node.scrollWidth - node.clientWidth);
  expect(await page.locator('html, #scroller').evaluateAll(spills)).toEqual([0, 0]);
});
