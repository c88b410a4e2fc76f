import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => PROGRAMS.map((program) => join(folder, program)))
  .find((path) => existsSync(path));

/**
 * Runs Chromium for the tests of one file, or skips them where there is none. `setUp` is given a function that opens a
 * page, for the tests to share. A test fails if a page throws, breaks its content security policy or asks another
 * origin for anything.
 */
export function useChromium(setUp) {
  let browser;
  const faults = [];

  async function open(url, options = {}) {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (entry) => /Security Policy|Trusted/.test(entry.text()) && faults.push(entry.text()));
    page.on('request', (sent) => new URL(sent.url()).origin !== new URL(url).origin && faults.push(sent.url()));
    await page.goto(url);
    await channelLoaded(page);
    return page;
  }

  beforeAll(async () => {
    if (!executablePath) return console.warn(`Skipping the browser tests: none of ${PROGRAMS.join(', ')} is on PATH.`);
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    return setUp(open);
  });
  beforeEach(({ skip }) => skip(!executablePath, 'Chromium is not on PATH'));
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser?.close());
  return open;
}

const channelLoaded = (page) => page.locator('#posts[aria-busy=false]').waitFor({ state: 'attached' });

/** Or moves to a channel, by its name. */
export async function takeSeat(page, name) {
  await page.getByRole('radio', { name }).check();
  await channelLoaded(page);
}

export async function reload(page) {
  await page.reload();
  await channelLoaded(page);
}

export const commandBox = (page) => page.locator('#line');

/** Presses Enter after another key, since the page takes two quick presses of Enter alone for a slip. */
export async function pressEnter(target) {
  await target.press('Shift');
  await target.page().keyboard.press('Enter');
}

/** Pastes a whole line, which the page lays out in fields. A command with no options is sent at once. */
export async function pasteCommand(page, line) {
  await commandBox(page).fill(line);
  await page.keyboard.press('Enter');
}

export async function typeCommand(page, line) {
  await pasteCommand(page, line);
  // The focus may be in a menu, where Enter would open it.
  if (await page.locator('#draft').isVisible()) await pressEnter(commandBox(page));
}

/** By keyboard, since the page takes two quick clicks in one place for a double click. */
export const press = (within, name) => pressEnter(within.getByRole('button', { name, exact: true }));

/** Whether all of it is in the part of the feed that is on screen. */
export const isInView = (locator) =>
  locator.evaluate((node) => {
    const [inner, outer] = [node, node.closest('#scroller')].map((each) => each.getBoundingClientRect());
    return inner.top >= outer.top && inner.bottom <= outer.bottom;
  });
