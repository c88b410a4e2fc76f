import { expect, test } from 'vitest';
import { chartSvg, EVERY_HIGHLIGHT } from '../../src/build/chart.ts';
import { chartPicture } from '../../src/cards/exp/picture.ts';

test('every state of the chart has its own PNG of at most 30 KB, with alt text', () => {
  const pictures = EVERY_HIGHLIGHT.map(chartPicture);
  for (const { data, description } of pictures) {
    expect(Buffer.from(data).toString('latin1', 1, 4)).toBe('PNG');
    expect(data.length).toBeLessThanOrEqual(30_000);
    expect(description).toMatch(/^The flowchart, with .+ lit\./);
  }
  expect(new Set(pictures.map(({ data }) => Buffer.from(data).toString('base64'))).size).toBe(28);
});

test('the alt text gives the arrows onward', () => {
  expect(chartPicture({ from: 'A', at: 'B' }).description).toContain(
    '≤4 leads to A. 5–11 leads to C. 12+ leads to Identified.',
  );
});

test('the drawing has all eighteen thresholds', () => {
  expect(chartSvg({ at: 'start' }).match(/>(≤\d+|\d+–\d+|\d+\+)</g)).toHaveLength(18);
});
