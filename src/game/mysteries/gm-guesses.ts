import type { Artifact, Listing } from '../../model/artifact.ts';
import { sentence } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import { findActor } from '../actor.ts';
import { findAsGm } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { knowsTruth } from '../gm/overrides.ts';
import { hostOf } from '../gm/rights.ts';
import { confirm, FormNeeded } from '../interruptions.ts';
import { Scene } from '../scene.ts';

/** A guess in a player's own words, for the GM to answer. */
export interface PutGuess {
  artifact: Listing;
  character: { id: string; name: string; userId: string };
  answer: string;
  /** The number of its event, by which its buttons tell it from a later guess. */
  event: number;
}

function waitingGuess({ store }: Context, artifact: Artifact, characterId: string): PutGuess | undefined {
  const { progress } = store.progress.get(artifact, characterId);
  const character = store.characters.listing(characterId);
  if (progress.guess === null || !character || knowsTruth(artifact, progress)) return undefined;
  const [event] = store.events.numbered(artifact.id, [progress.guess]);
  return event?.type === 'guess' ? { artifact, character, answer: event.shown.answer, event: event.number } : undefined;
}

export const waitingGuesses = (context: Context, listing: Listing): PutGuess[] =>
  context.store.progress
    .at(listing)
    .filter(({ progress }) => progress.guess !== null)
    .flatMap(({ characterId }) => waitingGuess(context, context.store.artifacts.skim(listing), characterId) ?? []);

export function guessToGm(context: Context, artifact: Artifact, typed: string | undefined): PutGuess {
  const { name, id: artifactId, game } = artifact;
  if (hostOf(context, artifact) !== 'gm')
    throw new Refusal(
      `Nobody here can answer a guess at ${name}. /artifact discover finds a mystery that Curio answers.`,
    );
  const { scene, character } = findActor(context, game, { artifactId });
  if (knowsTruth(artifact, scene.progressOf(character.id)))
    throw new Refusal(`${character.name} already knows what ${name} is.`);
  if (typed === undefined) {
    const input = { id: 'answer', label: 'What is it?', hint: 'Posted for everyone. The GM answers.', required: true };
    throw new FormNeeded({ title: `${character.name}’s guess`, inputs: [{ ...input, schema: sentence.schema }] });
  }
  const earlier = waitingGuess(context, artifact, character.id);
  if (earlier) confirm(context, `${character.name}’s guess “${earlier.answer}” still waits for the GM.`, 'Replace it');

  const event = scene.addToHistory(character.id, { type: 'guess', shown: { answer: typed }, secret: {} });
  scene.changeProgressQuietly(character.id, { guess: event });
  scene.commit('guess', character.id);
  return { artifact, character, answer: typed, event };
}

interface Verdict {
  artifactId: string;
  characterId: string;
  event: number;
  right: boolean;
}

/** A right one is identification by role-play. */
export function answerGuess(context: Context, { artifactId, characterId, event, right }: Verdict): PutGuess {
  const artifact = findAsGm(context, { artifactId });
  const guess = waitingGuess(context, artifact, characterId);
  if (guess?.event !== event) throw new Refusal('That guess has been answered, replaced or taken back.');
  if (!artifact.revealed) throw new Refusal(`${artifact.name} is hidden. Use /artifact reveal first.`);
  const { truth } = artifact.definition;
  if (right && truth !== undefined)
    confirm(context, 'This lets everyone in the channel read what the artifact really is.', 'Post the truth');

  const scene = new Scene(context, artifact);
  const shown = { answer: guess.answer, right };
  scene.changeProgressQuietly(characterId, { guess: null });
  if (right) {
    playOf(artifact).identify(scene, characterId);
    const told = scene.earn(characterId, 'truth');
    scene.putOnCard(characterId, { type: 'verdict', shown: { ...shown, ...told }, secret: {} });
  } else scene.addToHistory(characterId, { type: 'verdict', shown, secret: {} });
  scene.commit('verdict');
  return guess;
}
