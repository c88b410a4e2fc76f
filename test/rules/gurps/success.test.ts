import { expect, test } from 'vitest';
import { judge, rollAgainst } from '../../../src/rules/gurps/success.ts';
import { range, scripted } from '../support.ts';

test.each([
  [3, 4, 4, 13],
  [4, 4, 4, 14],
  [5, 4, 5, 15],
  [6, 4, 6, 16],
  [7, 4, 7, 17],
  [10, 4, 10, 17],
  [14, 4, 14, 17],
  [15, 5, 15, 17],
  [16, 6, 16, 18],
  [17, 6, 16, 18],
  [18, 6, 16, 18],
  [30, 6, 16, 18],
])(
  'level %i is a critical up to %i, succeeds up to %i and fails critically from %i',
  (level, critical, success, fumble) => {
    for (const total of range(3, 18)) {
      expect(judge(level, total), `a roll of ${total}`).toMatchObject({
        success: total <= success,
        critical: total <= critical || total >= fumble,
      });
    }
  },
);

test.each([
  [12, 7, 5],
  [12, 12, 0],
  [12, 13, -1],
  [12, 18, -6],
])('level %i less a roll of %i is a margin of %i', (level, total, margin) => {
  expect(judge(level, total).margin).toBe(margin);
});

test('a success has a margin of at least 0', () => {
  expect(judge(3, 4)).toEqual({ success: true, critical: true, margin: 0 });
});

test('a 17 at level 18 is a failure by 1', () => {
  expect(rollAgainst(18, scripted(6, 5, 6))).toEqual({
    level: 18,
    faces: [6, 5, 6],
    success: false,
    critical: false,
    margin: -1,
  });
});

test.each([
  [3, -1],
  [4, -2],
  [18, -16],
])('a level below 3 is a plain failure, even on a roll of %i', (total, margin) => {
  expect(judge(2, total)).toEqual({ success: false, critical: false, margin });
});
