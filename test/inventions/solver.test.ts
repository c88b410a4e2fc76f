import { expect, test } from 'vitest';
import { fewestExperiments, refutation, stillPossible } from '../../src/rules/puzzle.ts';
import { bestExperiment } from '../support/best-play.ts';

/** The last three halve the list, and the first three are lopsided. */
const ANSWERS = ['YY......', '..YY....', 'Y.....Y.', 'YYYY....', 'YY..YY..', 'Y.Y.Y.Y.'];

const puzzleWith = (answer) => ({
  possibilities: [...'abcdefgh'],
  answer,
  experiments: ANSWERS.map((row) => ({ answers: [...row].map((mark) => mark === 'Y') })),
});

test('each result leaves those that would have given it', () => {
  expect(stillPossible(puzzleWith(5), [])).toHaveLength(8);
  expect(stillPossible(puzzleWith(5), [0])).toEqual([2, 3, 4, 5, 6, 7]);
  expect(stillPossible(puzzleWith(5), [0, 4])).toEqual([4, 5]);
  expect(stillPossible(puzzleWith(5), [0, 4, 5])).toEqual([5]);
});

test('hindsight finds the lucky way', () => {
  expect([0, 5].map((answer) => fewestExperiments(puzzleWith(answer)))).toEqual([2, 3]);
});

test('a wrong guess is refuted by what is known, or else by what gives away least', () => {
  expect(refutation(puzzleWith(7), 0, [1, 4])).toBe(4);
  expect(refutation(puzzleWith(7), 2, [0])).toBe(1);
  expect(refutation(puzzleWith(0), 1, [])).toBe(5);
  expect(refutation(puzzleWith(7), 7, [0])).toBe(-1);
});

test('the best experiment depends on the evidence alone, and makes sure in three', () => {
  for (const answer of [0, 1, 2, 3, 4, 5, 6, 7]) {
    const puzzle = puzzleWith(answer);
    const done = [];
    while (done.length < 3) done.push(bestExperiment(puzzle, done));
    expect([done[0], stillPossible(puzzle, done)]).toEqual([3, [answer]]);
  }
  expect(bestExperiment(puzzleWith(0), [0, 1, 2, 3, 4, 5])).toBe(-1);
});
