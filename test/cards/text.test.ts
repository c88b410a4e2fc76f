import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embed } from '../../src/cards/embed.ts';
import { stockLine } from '../../src/cards/story.ts';
import { clip, percent, plain } from '../../src/cards/text.ts';
import { voiceOf } from '../../src/model/inventions/built.ts';
import { duration } from '../../src/model/units.ts';

const marks = fc.constantFrom(...'\\*_~`|[]()<>#-@:&;\n 1.'.split(''), 'https://a', '@everyone', '🧿', 'a');
const anyText = fc.array(marks, { maxLength: 30 }).map((parts) => parts.join(''));
const SEEDED = { seed: 1, numRuns: 500 };

test('escaped text reads back as typed, with no mark left active', () => {
  fc.assert(
    fc.property(anyText, (typed) => {
      expect(plain(typed).replace(/\\(.)/g, '$1')).toBe(typed);
      expect(plain(typed).replace(/\\./g, 'x')).not.toMatch(/[\\*_~`|[<]|:\/\/|@everyone|^ *([#>-]|\d+\.)/m);
    }),
    SEEDED,
  );
});

test('clipping keeps to the length, and never splits a character or an escape', () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 1, max: 30 }), (typed, length) => {
      const clipped = clip(plain(typed), length);
      expect(clipped.length).toBeLessThanOrEqual(length);
      expect(clipped.replace(/\\[^…]/g, '')).not.toMatch(/\\|\p{Cs}/u);
    }),
    SEEDED,
  );
});

test('an embed fits Discord’s limits whatever goes into it', () => {
  const filler = (longest) => fc.integer({ min: 1, max: longest }).map((length) => 'x'.repeat(length));
  const section = fc.record({ name: filler(200), lines: fc.array(filler(1500), { maxLength: 40, size: 'max' }) });
  const card = fc.record({
    heading: filler(400),
    title: filler(400),
    body: filler(5000),
    footer: filler(400),
    sections: fc.array(section),
  });
  fc.assert(
    fc.property(card, (parts) => {
      const { author, title, description, footer, fields } = embed({ ...parts, tone: 'odd' });
      const texts = [
        author.name,
        title,
        description,
        footer.text,
        ...fields.flatMap(({ name, value }) => [name, value]),
      ];
      expect(texts.join('').length).toBeLessThanOrEqual(6000);
      expect(fields.length).toBeLessThanOrEqual(25);
      expect(Math.max(...fields.map(({ value }) => value.length))).toBeLessThanOrEqual(1024);
    }),
    SEEDED,
  );
});

test.each([
  [0.125, '0.13 min'],
  [59.75, '59.75 min'],
  [119.75, '2 h'],
  [1293.3, '21 h 33 min'],
])('%f minutes reads as %s', (minutes, shown) => {
  expect(duration(minutes)).toBe(shown);
});

test.each([
  [0, '0%'],
  [0.0002, '<0.1%'],
  [0.4907, '49.1%'],
  [0.9996, '>99.9%'],
  [1, '100%'],
])('a chance of %f reads as %s', (chance, shown) => {
  expect(percent(chance)).toBe(shown);
});

test('an unnamed bystander has a capital only at the start of a sentence', () => {
  const lines = Object.entries(voiceOf().mishaps).flatMap(([kind, each]) =>
    each.map((_, pick) => stockLine({ stockLine: pick, shown: {} }, kind, 'A bystander')),
  );
  expect(lines.join('\n')).toMatch(/\. A bystander/);
  expect(lines.join('\n')).not.toMatch(/(^|[.!?] )a bystander|[\w,] A bystander/m);
});
