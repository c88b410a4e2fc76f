import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => PROGRAMS.map((program) => join(folder, program)))
  .find((path) => existsSync(path));

/**
 * Runs Chromium for the tests of one file, or skips them where there is none. The function that it returns opens a
 * page, and fails the test if that page throws, breaks its content security policy or asks another origin for anything.
 */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    if (executablePath) browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    else console.warn(`Skipping the browser tests: none of ${PROGRAMS.join(', ')} is on PATH.`);
  });
  beforeEach(({ skip }) => skip(!executablePath, 'Chromium is not on PATH'));
  afterAll(() => browser?.close());

  return async function open(url, options = {}) {
    const page = await browser.newPage(options);
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (entry) => /Security Policy|Trusted/.test(entry.text()) && faults.push(entry.text()));
    page.on('request', (sent) => new URL(sent.url()).origin !== new URL(url).origin && faults.push(sent.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    await channelLoaded(page);
    return page;
  };
}

const channelLoaded = (page) => page.locator('#posts[aria-busy=false]').waitFor({ state: 'attached' });

export async function takeSeat(page, name) {
  await page.getByRole('radio', { name }).check();
  await channelLoaded(page);
}

export async function typeCommand(page, line) {
  await page.getByRole('combobox', { name: 'Command' }).fill(line);
  await page.keyboard.press('Enter');
}
