import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learn, NO_KNOWLEDGE } from '../../../src/rules/gurps/knowledge.ts';
import { rowAt } from '../../../src/rules/gurps/rows.ts';
import { forAll } from '../support.ts';

const NOTHING = { powerSwitch: false, primary: 'none', secondary: 'none', truth: false, serendipity: false };
const after = (rows) => rows.reduce((known, row) => learn(known, rowAt(row).teaches), NO_KNOWLEDGE);
const anyRow = fc.integer({ min: 0, max: 20 });

test.each([
  ['a newcomer knows nothing', [], {}],
  ['a row with no lesson teaches nothing', [11], {}],
  ['lessons add up', [13, 15, 17], { powerSwitch: true, primary: 'penalty', secondary: 'penalty' }],
  ['row 18 after row 15 lifts the penalty', [15, 18], { primary: 'full' }],
  ['row 15 after row 18 leaves the primary at no penalty', [18, 15], { primary: 'full' }],
  [
    'row 17 after row 19 leaves everything at no penalty',
    [19, 17],
    { powerSwitch: true, primary: 'full', secondary: 'full', truth: true },
  ],
  [
    'row 20 adds the lucky use',
    [20],
    { powerSwitch: true, primary: 'full', secondary: 'full', truth: true, serendipity: true },
  ],
])('%s', (_, rows, known) => expect(after(rows)).toEqual({ ...NOTHING, ...known }));

test('knowledge never gets worse', () => {
  const rank = { false: 0, true: 1, none: 0, penalty: 1, full: 2 };
  forAll(fc.tuple(fc.array(anyRow), anyRow), ([rows, next]) => {
    const [earlier, later] = [after(rows), after([...rows, next])];
    for (const part of Object.keys(NOTHING)) expect(rank[later[part]]).toBeGreaterThanOrEqual(rank[earlier[part]]);
  });
});

test('the order of the rows makes no difference', () => {
  forAll(fc.array(anyRow), (rows) => expect(after(rows.toReversed())).toEqual(after(rows)));
});
