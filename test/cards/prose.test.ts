import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embed } from '../../src/cards/embed.ts';
import { bold, plain, prose, quote } from '../../src/cards/text.ts';

const EMOJI = '<:big_gem:123456789012345678>';
const LIVE = ['<@1>', '<@&1>', '<#1>', '@everyone', 'https://a', '[a](b)', '`', '# ', '<t:1>'];
const parts = fc.constantFrom(...'\\*_~|<>- \na', '*', '*', '**', '||', '||', '~~', '__', 'a', 'a b', EMOJI, ...LIVE);
const anyText = fc.array(parts, { maxLength: 25, size: 'max' }).map((each) => each.join(''));

/** Takes away escapes, emoji and then closed spans, the innermost first. Any mark that is left could reach outside. */
function outsideSpans(line) {
  let rest = line.replace(/\\./g, 'x').replaceAll(EMOJI, 'x');
  for (let before; before !== rest; ) {
    before = rest;
    rest = rest.replace(
      /(?<![*])(\*{1,3})(?!\s)[^*_~|]+(?<!\s)\1(?!\*)|(?<!_)(__?)[^*_~|]+\2(?!_)|(?<!~)~~[^*_~|]+~~(?!~)|(?<!\|)\|\|[^*_~|]+\|\|(?!\|)/,
      'x',
    );
  }
  return rest;
}

test.each(['*softly*', '_softly_', '**loud** and ~~gone~~', 'It is ||a *live* bomb||.', `It glows ${EMOJI}`])(
  '%s works in prose, and not in a name',
  (typed) => {
    expect(prose(typed)).toBe(typed);
    expect(plain(typed)).not.toBe(typed);
  },
);

test.each(['2d6*10 or 3d6*10', 'snake_case_name', 'a * b * c', '||unclosed', '*unclosed'])(
  '%s shows as typed',
  (typed) => expect(prose(typed)).toBe(plain(typed)),
);

test('a spoiler of several lines is closed on each', () => {
  expect(quote('||one\ntwo||')).toBe('> ||one||\n> ||two||');
});

test('prose loses no word, closes each mark on its own line, and has no live link, mention or heading', () => {
  const words = (text) => text.replace(/[\\*_~|]/g, '');
  fc.assert(
    fc.property(anyText, (typed) => {
      expect(words(prose(typed))).toBe(words(typed));
      for (const line of prose(typed).split('\n')) {
        expect(outsideSpans(line)).not.toMatch(/[\\*_~|]/);
        expect(line.replace(/\\./g, 'x').replaceAll(EMOJI, 'x')).not.toMatch(/[`[<]|:\/\/|@everyone|^ *[#>-]/);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a spoiler that is too long for one field stays covered in the next', () => {
  const lines = [prose(`||*${'secret '.repeat(200)}end*||`)];
  const { fields } = embed({ title: 'Rod', tone: 'gm', sections: [{ name: 'Known', lines }] });
  expect(fields.map(({ value }) => outsideSpans(value))).toEqual(['x', 'x']);
});

test('a right-to-left name is isolated from the numbers beside it, and a sentence stays in one piece', () => {
  expect(`${bold('سيف')} 3`).toBe('**\u2067سيف\u2069** 3');
  expect(embed({ heading: 'דן · سيف', title: '', tone: 'gm' }).author.name).toBe('\u2067דן\u2069 · \u2067سيف\u2069');
  expect(prose('שלום, *דן* 3 פעמים')).toBe('\u2067שלום, *דן* 3 פעמים\u2069');
});
