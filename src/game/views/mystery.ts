import { type Artifact, puzzleInPlay } from '../../model/artifact.ts';
import { fewestExperiments, type Puzzle, stillPossible } from '../../rules/puzzle.ts';
import { takesRolls } from '../actor.ts';
import type { Context } from '../context.ts';
import { holderOf } from '../finds/holding.ts';
import { isUsable } from '../mysteries/earnings.ts';
import {
  evidenceAt,
  evidenceId,
  experimentsToSpend,
  findingOf,
  guessesAt,
  hasGuessed,
  stageOf,
} from '../mysteries/standing.ts';
import { leaderAt } from './facts.ts';

/** A puzzle in play. It has no room for the answer, or for the result of an experiment that has not been made. */
export type MysteryView = NonNullable<ReturnType<typeof mysteryView>>;

export function mysteryView(context: Context, artifact: Artifact, userId?: string) {
  const puzzle = puzzleInPlay(artifact);
  if (!puzzle) return undefined;
  const done = artifact.condition.experiments;
  return {
    stage: stageOf(context, artifact),
    possibilities: puzzle.possibilities,
    evidence: evidenceAt(artifact, puzzle),
    evidenceId: evidenceId(artifact),
    untried: puzzle.experiments.filter((_, at) => !done.includes(at)).map(({ label, scene }) => ({ label, scene })),
    toSpend: experimentsToSpend(artifact, puzzle),
    usable: isUsable(context, artifact),
    /** The player whose card this is still has a guess. Always true on the table's card. */
    mayGuess: userId === undefined || !hasGuessed(context, artifact, userId),
  };
}

export type Reasoning = ReturnType<typeof reasoningAt>;
export type ClosingView = ReturnType<typeof closingView>;

function reasoningAt(context: Context, artifact: Artifact, puzzle: Puzzle) {
  const { characters } = context.store;
  const { possibilities, answer } = puzzle;
  const done = artifact.condition.experiments;
  const leftAfter = (count: number) => stillPossible(puzzle, done.slice(0, count));
  const except = (some: number[], others: number[]) =>
    some.filter((at) => !others.includes(at)).map((at) => possibilities[at] ?? '');
  const unopened = { ...artifact, condition: { ...artifact.condition, solved: false, opened: false } };
  return {
    answer: possibilities[answer] ?? '',
    steps: done.map((at, step) => ({
      fact: findingOf(puzzle, at).fact,
      ruledOut: except(leftAfter(step), leftAfter(step + 1)),
    })),
    /** The wrong ones that the evidence had not ruled out. */
    stillOpen: except(leftAfter(done.length), [answer]),
    fewest: fewestExperiments(puzzle),
    guesses: guessesAt(context, artifact).map(({ characterId, shown }) => ({
      name: characters.nameOf(characterId),
      answer: shown.answer,
      right: shown.right,
    })),
    leader: leaderAt(context, unopened),
  };
}

/** All of it is secret until the artifact has been opened. */
export function closingView(context: Context, artifact: Artifact) {
  const theories = (['clues', 'false-theories'] as const).flatMap((list) =>
    context.store.notes.told(artifact.id, list).map(({ words }) => ({ words: words ?? '', isTrue: list === 'clues' })),
  );
  const puzzle = artifact.kind === 'sealed' && artifact.puzzle;
  const mayTake = takesRolls(artifact) && !holderOf(context, artifact);
  return { artifact, theories, mayTake, reasoning: puzzle ? reasoningAt(context, artifact, puzzle) : undefined };
}
