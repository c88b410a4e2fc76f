import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/log.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { pasteCommand, press, takeSeat, typeCommand, useChromium } from '../support/browser.ts';
import { StrictDiscord } from '../support/discord/strict.ts';

const HOSTILE = '@everyone <@&1> **x** [a](https://a.test) <svg onload=alert(1)>&amp;';
const URN = 'artifacts:\n  - {name: Glass urn, game: gurps, revealed: true, truth: A fog trap.}\n';

// One evening at one table: the tests share it, and each plays at an artifact of its own.
let file;
let table;
let page;

const openTable = (port) => openPracticeTable({ port, file, logger: createLogger('silent') }, new StrictDiscord());

const open = useChromium(async (openPage) => {
  const folder = mkdtempSync(join(tmpdir(), 'curio-'));
  file = join(folder, 'practice.db');
  table = await openTable(0);
  page = await openPage(table.url, { viewport: { width: 320, height: 640 } });
  return async () => {
    await table.close();
    rmSync(folder, { recursive: true });
  };
});

const posts = (text = '') => page.locator('article', { hasText: text });
const opening = (name) => posts(name).first();
const feed = () => posts().allTextContents();

/** Does something, and gives the first post with this text that it adds to the channel. */
async function postAfter(act, text = '') {
  const post = posts(text).nth(await posts(text).count());
  await act();
  return page.locator(`[id="${await post.getAttribute('id')}"]`);
}

const run = (line) => postAfter(() => typeCommand(page, line), `used ${line.replace(/ \S+:.*/, '')}`);

async function upload(line, buffer) {
  await pasteCommand(page, line);
  await page.getByLabel('file').setInputFiles({ name: 'artifacts.yaml', mimeType: 'text/yaml', buffer });
  await postAfter(() => press(page, 'Send'), `used ${line}`);
}

/** Waits for the table's answer, and gives it. */
async function outcomeOf(act) {
  const [response] = await Promise.all([page.waitForResponse(/\/act\?/), act()]);
  return response.json();
}

test("it opens in a player's seat, on two artifacts and a welcome", async () => {
  expect(await page.getByRole('radio', { name: 'Player 1' }).isChecked()).toBe(true);
  expect(await feed()).toEqual([expect.stringContaining('Chrome rod'), expect.stringContaining('Humming box')]);
  expect(await page.getByRole('button', { name: 'Surprise me' }).isVisible()).toBe(true);
  await takeSeat(page, 'GM');
  expect(await page.locator('article.private').count()).toBe(0);
});

test.each([
  ['GURPS', 'Player 1'],
  ['EXP', 'Player 2'],
])('one press finds a %s mystery, in the channel that is open', async (game, seat) => {
  await takeSeat(page, seat);
  await takeSeat(page, 'camp');
  await page.getByRole('radio', { name: game }).check();
  const card = await postAfter(() => press(page, 'Surprise me'));
  expect(await card.getAttribute('class')).not.toMatch(/private/);
  expect(await card.getByRole('button', { name: 'My turn' }).count()).toBe(1);
  await takeSeat(page, 'ruins');
  expect(await posts().count()).toBe(2);
});

test("a player tries a skill through a form, and the GM's view stays with the GM", async () => {
  await takeSeat(page, 'GM');
  await run('/gm dice faces:3 3 3, 3 3 3');

  await takeSeat(page, 'Player 2');
  await press(opening('Chrome rod'), 'My turn');
  await page.getByRole('dialog').locator('[name=skill]').fill('Guns');
  const attempt = await postAfter(() => press(page, 'Submit'));
  expect(await attempt.textContent()).toContain('Tobin');
  expect(await page.locator('#settings').isVisible()).toBe(false);

  await takeSeat(page, 'GM');
  expect(await (await postAfter(() => press(attempt, 'GM view'))).textContent()).toContain('cargo wand');
  await takeSeat(page, 'Player 2');
  expect(await page.content()).not.toContain('cargo wand');
});

test('a file goes up and comes down again, and a ruling on it passes between two tabs', async () => {
  await takeSeat(page, 'GM');
  await upload('/artifact import', Buffer.from(URN));
  const exported = await run('/artifact export artifact:Glass urn');
  const [download] = await Promise.all([page.waitForEvent('download'), exported.locator('.download a').click()]);
  expect(download.suggestedFilename()).toMatch(/\.yaml$/);
  expect(await readFile(await download.path(), 'utf8')).toContain('A fog trap.');

  const player = await open(`${table.url}#player-1`);
  await typeCommand(player, '/enigma try artifact:Glass urn skill:Guns');
  await press(page.locator('article.mentions-me', { hasText: 'Glass urn' }), 'Fits');
  const attempt = player.locator('article', {
    hasText: 'Glass urn',
    has: player.getByRole('button', { name: 'GM view' }),
  });
  expect(await attempt.last().textContent()).toContain('Mara');
  await player.close();
});

test('hostile names are shown as they were typed, and nothing spills over the side of a phone', async () => {
  await takeSeat(page, 'Player 1');
  const card = await run(`/aid roll artifact:${HOSTILE}`);
  expect(await card.textContent()).toContain(HOSTILE);
  expect(await card.locator('svg, a').count()).toBe(0);

  await run('/enigma odds level:12');
  await run(`/aid roll artifact:${'W'.repeat(80)}`);
  await pasteCommand(page, `/aid roll artifact:${'W'.repeat(80)}`);
  const spills = (nodes) => nodes.map((node) => node.scrollWidth - node.clientWidth);
  expect(await page.locator('html, #scroller').evaluateAll(spills)).toEqual([0, 0]);
});

test('a refused command stays in the box, and one that did something does not', async () => {
  await takeSeat(page, 'Player 1');
  await run('/gm dice faces:8 1');
  expect(await page.locator('#options [name=faces]').inputValue()).toBe('8 1');
  await takeSeat(page, 'GM');
  expect(await outcomeOf(() => press(page, 'Send'))).toEqual({ fruitless: false });
  expect(await page.locator('#draft').isVisible()).toBe(false);
});

test('a choice that is pasted in words is found in its menu', async () => {
  await pasteCommand(page, '/aid roll artifact:Humming box pace:very careful');
  expect(await page.locator('#options [name=pace]').inputValue()).toBe('very-careful');
});

test('after a restart the page comes back by itself, with the same cards, which still roll', async () => {
  await takeSeat(page, 'GM');
  await run('/gm dice faces:8 1, 8 1');
  await takeSeat(page, 'Player 1');
  const card = await postAfter(() => press(opening('Humming box'), 'My turn'));
  const help = await run('/help');
  await press(help, 'Dismiss message');
  await help.waitFor({ state: 'detached' });
  const before = await feed();

  await table.close();
  await page.locator('#offline').waitFor();
  table = await openTable(Number(new URL(table.url).port));
  await page.locator('#offline').waitFor({ state: 'hidden' });
  expect(await feed()).toEqual(before);
  const chart = await page.request.get(new URL(await card.locator('.picture').getAttribute('src'), table.url).href);
  expect((await chart.body()).toString('latin1', 1, 4)).toBe('PNG');

  await press(card, 'Roll');
  await card.filter({ hasText: /circle C/i }).waitFor();
  expect(
    await card.locator('.picture').evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBeGreaterThan(0);
});

test("Delete my data takes the seat's export and private cards with it, in both channels and on disk", async () => {
  await takeSeat(page, 'Player 2');
  await takeSeat(page, 'camp');
  await run('/character set name:Zebedee int:9');
  await takeSeat(page, 'ruins');
  const privacy = await run('/privacy');
  const exported = await postAfter(() => press(privacy, 'Export my data'));
  const address = new URL(await exported.locator('.download a').getAttribute('href'), table.url).href;
  const question = await postAfter(() => press(privacy, 'Delete my data'));
  expect(await (await fetch(address)).text()).toContain('Zebedee');

  await outcomeOf(() => press(question, 'Delete my data'));
  await privacy.waitFor({ state: 'detached' });
  expect(await page.locator('article.private').count()).toBe(1);
  expect((await fetch(address)).status).toBe(404);
  for (const path of [file, `${file}-wal`]) expect((await readFile(path)).includes('Zebedee')).toBe(false);
  await takeSeat(page, 'camp');
  expect(await page.locator('article.private').count()).toBe(0);
  await takeSeat(page, 'ruins');
  await takeSeat(page, 'GM');
  expect(await page.locator('article.private').count()).toBeGreaterThan(0);
});

test('Start over asks first, and then forgets every game for good', async () => {
  await takeSeat(page, 'Player 1');
  await run('/aid roll artifact:Old kettle');
  await press(page, 'Start over');
  await press(page, 'Cancel');
  expect(await (await run('/artifact list')).textContent()).toContain('Old kettle');

  await press(page, 'Start over');
  await outcomeOf(() => press(page, 'Delete and start over'));
  await table.close();
  table = await openTable(Number(new URL(table.url).port));
  await takeSeat(page, 'GM');
  expect(await feed()).toEqual([expect.stringContaining('Chrome rod'), expect.stringContaining('Humming box')]);
  expect(await (await run('/artifact list')).textContent()).not.toContain('Old kettle');
});
