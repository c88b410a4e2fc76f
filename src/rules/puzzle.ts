/** One plain question, which is always answered truly. */
export interface Experiment {
  /** The bare question. */
  label: string;
  /** What the experimenter does. */
  scene: string;
  /** What happens. The card adds the plain Yes or No. */
  yes: string;
  no: string;
  /** The evidence in few words. */
  facts: { yes: string; no: string };
  /** One for each possibility. */
  answers: boolean[];
}

/** It is stored whole with its artifact, so that a change to the data never alters a game. */
export interface Puzzle {
  possibilities: string[];
  /** The place of the true possibility. */
  answer: number;
  experiments: Experiment[];
}

/** The possibilities that agree with the result of every experiment that has been done. */
export const stillPossible = ({ possibilities, answer, experiments }: Puzzle, done: readonly number[]): number[] =>
  [...possibilities.keys()].filter((possibility) =>
    done.every((at) => experiments[at]?.answers[possibility] === experiments[at]?.answers[answer]),
  );

/** How few experiments could have left only the answer, with hindsight. */
export function fewestExperiments(puzzle: Puzzle): number {
  const everyChoice = [...puzzle.experiments.keys()].reduce<number[][]>(
    (choices, at) => choices.flatMap((choice) => [choice, [...choice, at]]),
    [[]],
  );
  const enough = everyChoice.filter((choice) => stillPossible(puzzle, choice).length === 1);
  return Math.min(...enough.map(({ length }) => length));
}

/**
 * An experiment that a wrong guess does not fit: one already done if there is one, and otherwise the one that gives
 * away least. It is -1 for the right guess.
 */
export function refutation(puzzle: Puzzle, guess: number, done: readonly number[]): number {
  const { experiments, answer } = puzzle;
  const refutes = (at: number) => experiments[at]?.answers[guess] !== experiments[at]?.answers[answer];
  const untried = [...experiments.keys()].filter(refutes);
  const left = (at: number) => stillPossible(puzzle, [...done, at]).length;
  return done.find(refutes) ?? untried.sort((a, b) => left(b) - left(a))[0] ?? -1;
}
