import type { Artifact } from '../../model/artifact.ts';
import type { StoredEvent } from '../../model/events.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';

// Where a puzzle stands, for the actions and the views alike.

const FREE_EXPERIMENTS = 1;
const EVENTS_SEARCHED = 500;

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

/** An erased guess could be anyone's who had no part here before it, so it counts against them. */
export function spentGuess(context: Context, artifact: Artifact, userId: string): 'own' | 'erased' | undefined {
  const { id, condition } = artifact;
  if (condition.guesses.length === 0) return undefined;
  const { store } = context;
  const own = store.progress.partsOf(userId).map(({ characterId }) => characterId);
  const isOwn = ({ characterId }: StoredEvent) => characterId !== null && own.includes(characterId);
  const guesses = guessesAt(context, artifact);
  if (guesses.some(isOwn)) return 'own';
  const erased = condition.guesses.findLast((number) => !guesses.some((guess) => guess.number === number));
  if (erased === undefined) return undefined;
  return store.events.range(id, 1, Math.min(erased, EVENTS_SEARCHED)).some(isOwn) ? undefined : 'erased';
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
    spentGuess(context, artifact, context.store.characters.listing(characterId)?.userId ?? '');
  return players.some(({ progress }) => progress.canUse) && players.every(isFinished) ? 'over' : 'open';
}
