import { describe, expect, test } from 'vitest';
import { CIRCLES, circleAt, ENDPOINTS, follow, isCircle, isRisky, resumeAt } from '../../../src/rules/exp/chart.ts';
import { range } from '../support.ts';

test.each([
  ['A', -30, 4, 'E'],
  ['A', 5, 13, 'B'],
  ['A', 14, 40, 'identified'],
  ['B', -30, 4, 'A'],
  ['B', 5, 11, 'C'],
  ['B', 12, 40, 'identified'],
  ['C', -30, 5, 'B'],
  ['C', 6, 9, 'D'],
  ['C', 10, 40, 'identified'],
  ['D', -30, 4, 'C'],
  ['D', 5, 7, 'D'],
  ['D', 8, 40, 'identified'],
  ['E', -30, 3, 'activated'],
  ['E', 4, 5, 'F'],
  ['E', 6, 40, 'A'],
  ['F', -30, 2, 'damaged'],
  ['F', 3, 4, 'F'],
  ['F', 5, 40, 'E'],
])('at %s, totals from %i to %i lead to %s', (from, lowest, highest, to) => {
  for (const total of range(lowest, highest)) expect(follow(from, total), `a total of ${total}`).toBe(to);
});

test('has six circles and three endpoints', () => {
  expect([...CIRCLES, ...ENDPOINTS].filter(isCircle)).toEqual([...'ABCDEF']);
  expect(ENDPOINTS).toEqual(['identified', 'activated', 'damaged']);
});

test('only E and F are next to an accident', () => {
  expect(['start', ...CIRCLES, ...ENDPOINTS].filter(isRisky)).toEqual(['E', 'F']);
});

test('Start leads to A without a roll', () => expect(['start', 'A', 'D'].map(circleAt)).toEqual(['A', 'A', 'D']));

describe('a persona who stopped', () => {
  test.each([0, 1439, 1440])('resumes after %i minutes, which is within 24 hours', (minutes) => {
    expect(resumeAt('D', minutes)).toBe('D');
  });

  test('is back at Start a minute after 24 hours', () => expect(resumeAt('D', 1441)).toBe('start'));
});
