import type { Artifact } from '../../model/artifact.ts';
import type { StoredEvent } from '../../model/events.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';

// Where a puzzle stands, for the actions and the views alike.

const FREE_EXPERIMENTS = 1;

export const experimentsToSpend = ({ condition }: Artifact, { experiments }: Puzzle): number =>
  Math.min(FREE_EXPERIMENTS + condition.earned, experiments.length) - condition.experiments.length;

/** Names the evidence that a card showed, so that nothing is spent on a card that has fallen behind. */
export const evidenceId = ({ condition }: Artifact): string => condition.experiments.join('.');

/** What one experiment shows. */
export function findingOf({ experiments, answer }: Puzzle, at: number) {
  const { label, scene, answers, facts, ...results } = experiments[at] as Puzzle['experiments'][number];
  const isYes = answers[answer] === true;
  const side = isYes ? 'yes' : 'no';
  return { label, scene, isYes, result: results[side], fact: facts[side] };
}

export const evidenceAt = ({ condition }: Artifact, puzzle: Puzzle): string[] =>
  condition.experiments.map((at) => findingOf(puzzle, at).fact);

type Guess = Extract<StoredEvent, { type: 'puzzle-guess' }>;

/** Without those that were erased along with their player's data. */
export const guessesAt = ({ store }: Context, { id, condition }: Artifact) =>
  (condition.guesses.length > 0 ? store.events.numbered(id, condition.guesses) : []) as Guess[];

export function hasGuessed(context: Context, artifact: Artifact, userId: string): boolean {
  const guesses = guessesAt(context, artifact);
  const own = guesses.length > 0 ? context.store.progress.partsOf(userId) : [];
  return own.some((part) => guesses.some(({ characterId }) => characterId === part.characterId));
}

/** It is `answered` once the table has been shown what it does, and `over` when nothing is left to earn. */
export type Stage = 'open' | 'answered' | 'over';

export function stageOf(context: Context, artifact: Artifact): Stage {
  const { destroyed, solved } = artifact.condition;
  if (destroyed || solved) return 'over';
  const { facts, status } = playOf(artifact);
  const players = context.store.progress.at(artifact).filter(({ progress }) => progress.joined);
  const known = players.flatMap(({ progress }) => facts(artifact, progress).map(({ kind }) => kind));
  if (known.includes('truth')) return 'over';
  if (known.includes('primary') || context.store.notes.about(artifact.id, null, 'truth')) return 'answered';
  const isFinished = ({ characterId, progress }: (typeof players)[number]) =>
    status(artifact, progress).headway === 1 &&
    hasGuessed(context, artifact, context.store.characters.listing(characterId)?.userId ?? '');
  return players.some(({ progress }) => progress.canUse) && players.every(isFinished) ? 'over' : 'open';
}
