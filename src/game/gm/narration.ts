import type { Topic } from '../../model/events.ts';
import { text } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import { findAsGm } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { FormNeeded } from '../interruptions.ts';
import { Scene } from '../scene.ts';

/** What the GM is asked for. Never shown to players: it tells a clue from a false theory. */
export const WANTED: Record<Topic, string> = {
  clues: 'a true clue',
  'false-theories': 'a false theory',
  controls: 'a hidden control',
  secondary: 'a secondary function',
  primary: 'the primary function',
  truth: 'what it really is',
  serendipity: 'a lucky, unintended use',
  use: 'only its general use',
  activation: 'what the activation does',
  bystander: 'which bystander is hit',
  narration: 'what happens',
};

export interface Narration {
  artifactName: string;
  /** Undefined when it is for the whole table. */
  listener?: string;
}

function askForWords(topic: Topic, { artifactName, listener = 'The table' }: Narration): never {
  throw new FormNeeded({
    title: `Narrate ${WANTED[topic]}`,
    note: `${listener} at ${artifactName}.`,
    inputs: [
      {
        id: 'words',
        label: 'Your words',
        hint: 'Posted for everyone. Leave it empty if you have told them aloud.',
        schema: text.schema,
      },
    ],
  });
}

export function narrate(context: Context, artifactId: string, askId: string, words: string | undefined): Narration {
  const scene = new Scene(context, findAsGm(context, { artifactId }));
  const { name: artifactName, revealed } = scene.artifact;
  const ask = context.store.notes.open(askId);
  if (ask?.artifactId !== artifactId || ask.words !== null) {
    throw new Refusal('That has already been narrated or taken back. /gm inbox shows what still waits.');
  }
  if (!revealed) throw new Refusal(`${artifactName} is hidden. Use /artifact reveal first.`);
  const { characterId, topic } = ask;
  const narration = { artifactName, listener: context.store.characters.listing(characterId ?? '')?.name };
  if (!context.consent.submitted) askForWords(topic, narration);

  context.store.notes.close(askId, scene.action);
  if (words !== undefined) {
    scene.addNote(characterId, topic, words);
    scene.addToHistory(characterId, { type: 'narration', shown: { words }, secret: {} });
  }
  scene.commit('a narration');
  return narration;
}
