import { sum } from '../../src/rules/dice.ts';
import { type Experiment, type Puzzle, stillPossible } from '../../src/rules/puzzle.ts';

/** The experiments that the best play needs, added up over each of these possibilities being the answer. */
function costOf(experiments: readonly Experiment[], left: readonly number[]): number {
  return left.length === 1 ? 0 : Math.min(...experiments.map((first) => costAfter(first, experiments, left)));
}

function costAfter(first: Experiment, experiments: readonly Experiment[], left: readonly number[]): number {
  const sides = [true, false].map((result) => left.filter((possibility) => first.answers[possibility] === result));
  if (sides.some(({ length }) => length === 0)) return Infinity;
  return left.length + sum(sides.map((side) => costOf(experiments, side)));
}

/** The experiment that leads to certainty soonest, on the evidence alone. It is -1 when all have been done. */
export function bestExperiment(puzzle: Puzzle, done: readonly number[]): number {
  const { experiments } = puzzle;
  const left = stillPossible(puzzle, done);
  const untried = [...experiments.keys()].filter((at) => !done.includes(at));
  const costs = experiments.map((first) => Math.min(costAfter(first, experiments, left), Number.MAX_VALUE));
  return untried.sort((a, b) => (costs[a] ?? 0) - (costs[b] ?? 0))[0] ?? -1;
}
