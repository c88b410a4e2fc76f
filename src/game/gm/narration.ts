import type { Note, Topic } from '../../model/events.ts';
import { text } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import { findAsGm } from '../artifacts.ts';
import { FormNeeded } from '../interruptions.ts';
import { Scene } from '../scene.ts';
import type { Turn } from '../turn.ts';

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
  artifactId: string;
  artifactName: string;
  characterId: string | null;
  /** Undefined when the GM told it aloud. */
  words?: string;
}

function askForWords(turn: Turn, { topic, characterId }: Note, artifactName: string): never {
  const listener = (characterId && turn.store.characters.listing(characterId)?.name) ?? 'The table';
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

export function narrate(turn: Turn, artifactId: string, askId: string, words: string | undefined): Narration {
  const scene = new Scene(turn, findAsGm(turn, { artifactId }));
  const { name: artifactName, revealed } = scene.artifact;
  const ask = turn.store.notes.open(askId);
  if (ask?.artifactId !== artifactId || ask.words !== null) {
    throw new Refusal('That has already been narrated or taken back. /gm inbox shows what still waits.');
  }
  if (!revealed) throw new Refusal(`${artifactName} is hidden. Use /artifact reveal first.`);
  if (!turn.consent.submitted) askForWords(turn, ask, artifactName);

  const { characterId, topic } = ask;
  turn.store.notes.close(askId, scene.action);
  if (words !== undefined) {
    scene.tell(characterId, topic, words);
    scene.record(characterId, { type: 'narration', shown: { words }, secret: {} });
  }
  scene.commit('a narration');
  return { artifactId, artifactName, characterId, words };
}
