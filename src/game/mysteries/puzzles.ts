import { type Artifact, isSealed, puzzleInPlay } from '../../model/artifact.ts';
import { choice } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { type Puzzle, refutation } from '../../rules/puzzle.ts';
import { type Actor, checkOpen, findActor, finish, type Played } from '../actor.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { confirm, FormNeeded, Question } from '../interruptions.ts';
import { evidenceAt, evidenceId, experimentsToSpend, findingOf, hasGuessed, stageOf } from './standing.ts';

/** The user should see the evidence as it stands before anything is spent. */
export class StaleEvidence extends Error {
  constructor(readonly artifact: Artifact) {
    super('The evidence has changed since that card, so nothing was spent. Here is where things stand.');
  }
}

function openPuzzle(context: Context, artifact: Artifact): Puzzle {
  const { name, kind } = artifact;
  const puzzle = puzzleInPlay(artifact);
  if (puzzle && stageOf(context, artifact) === 'open') {
    checkOpen({ context, artifact });
    return puzzle;
  }
  if (puzzle || (kind === 'sealed' && !isSealed(artifact)))
    throw new Refusal(`${name} is past guessing and experiments. /artifact show has what is known.`);
  throw new Refusal(`${name} has no list of possibilities to test. /artifact discover finds a mystery that has.`);
}

const userAt = (context: Context, { id, game }: Artifact): Actor => findActor(context, game, { artifactId: id });

/** The place of the line that was given whole. For anything less, it asks which is meant. */
function placeAmong(lines: string[], typed: string, option: string, offered = lines): number {
  const key = nameKey(typed);
  const at = lines.findIndex((line) => nameKey(line) === key);
  if (at >= 0) return at;
  const likely = offered.filter((line) => nameKey(line).includes(key));
  const choices = (likely.length > 0 ? likely : offered).map((label) => ({ label, values: { [option]: label } }));
  throw new Question('Which of these do you mean?', choices);
}

/** `seen` is the evidence on the card that it was picked from, if it was picked from one. */
export function experiment(context: Context, artifact: Artifact, what: string, seen?: string): Played {
  const puzzle = openPuzzle(context, artifact);
  if (seen !== undefined && seen !== evidenceId(artifact)) throw new StaleEvidence(artifact);
  const done = artifact.condition.experiments;
  const labels = puzzle.experiments.map(({ label }) => label);
  const untried = labels.filter((_, at) => !done.includes(at));
  if (untried.length === 0) throw new Refusal('Every experiment has been made. /artifact show has the evidence.');
  if (experimentsToSpend(artifact, puzzle) === 0)
    throw new Refusal('The table has no experiment to spend. Roll to earn another.');
  const at = placeAmong(labels, what, 'what', untried);
  const { fact, ...shown } = findingOf(puzzle, at);
  if (done.includes(at)) throw new Refusal(`That has been tried, so nothing was spent. It showed: ${fact}.`);

  const actor = userAt(context, artifact);
  actor.scene.changeCondition({ experiments: [...done, at] });
  actor.scene.putOnCard(actor.character.id, { type: 'experiment', shown, secret: {} });
  return finish(actor, 'experiment');
}

/** The form asks first by itself, unless the evidence has changed since its button was drawn. */
function settleGuess(context: Context, artifact: Artifact, puzzle: Puzzle, typed?: string, seen?: string): number {
  const { possibilities } = puzzle;
  const evidence = evidenceAt(artifact, puzzle);
  const note = evidence.length > 0 ? `The evidence: ${evidence.join(' · ')}.` : 'There is no evidence yet.';
  if (typed === undefined) {
    const labels = Object.fromEntries(possibilities.map((line) => [line, line]));
    const hint = 'You have one guess. If it is wrong, only the dice are left to you.';
    const input = { id: 'answer', label: 'What does it do?', hint, schema: choice(possibilities).schema, labels };
    throw new FormNeeded({ title: 'Your one guess', note, inputs: [{ ...input, required: true }] });
  }
  const at = placeAmong(possibilities, typed, 'answer');
  if (!context.consent.submitted || seen !== evidenceId(artifact))
    confirm(context, `Spend your one guess on “${possibilities[at]}”? ${note}`, 'That is my guess');
  return at;
}

export function guessAtPuzzle(context: Context, artifact: Artifact, typed?: string, seen?: string): Played {
  const puzzle = openPuzzle(context, artifact);
  if (hasGuessed(context, artifact, context.user.id))
    throw new Refusal(`You have had your one guess at ${artifact.name}. The dice are still yours.`);
  const actor = userAt(context, artifact);
  const { scene, character } = actor;
  const guess = settleGuess(context, artifact, puzzle, typed, seen);
  const { experiments: done, earned, guesses } = artifact.condition;
  const right = guess === puzzle.answer;
  const against = right ? undefined : refutation(puzzle, guess, done);

  if (against === undefined) playOf(artifact).rewardGuess(scene, character.id);
  // A fact that is new joins the evidence, and costs the table nothing.
  else if (!done.includes(against)) scene.changeCondition({ experiments: [...done, against], earned: earned + 1 });
  const fact = against === undefined ? undefined : findingOf(puzzle, against).fact;
  const shown = { answer: puzzle.possibilities[guess] ?? '', right, fact };
  scene.putOnCard(character.id, { type: 'puzzle-guess', shown, secret: {} });
  scene.changeCondition({ guesses: [...guesses, ...scene.progressOf(character.id).trail.slice(-1)] });
  if (right) scene.addNote(null, 'truth', artifact.definition.truth);
  return finish(actor, 'guess');
}
