import { TOPICS, type Topic } from '../model/events.ts';
import { text } from '../model/kinds.ts';
import { Refusal } from '../refusal.ts';
import { type FocusTarget, findArtifact, findAsGm } from './artifacts.ts';
import type { Context } from './context.ts';
import { openOverride } from './gm/intervention.ts';
import { hostOf } from './gm/rights.ts';
import { FormNeeded } from './interruptions.ts';
import { Scene } from './scene.ts';
import { mayRead } from './views/events.ts';

export interface Narration {
  artifactId: string;
  artifactName: string;
  /** Undefined when it is for the whole table. */
  listener?: { name: string; userId: string };
  byTable?: true;
  words?: string;
  /** Set in place of the words, which its listener's player reads in private. */
  whisperId?: string;
  /** The same result has more to be told. */
  nextAskId?: string;
}

function about({ context, artifact }: Scene, characterId: string | null): Narration {
  if (!artifact.revealed) throw new Refusal(`${artifact.name} is hidden. Use /artifact reveal first.`);
  return {
    artifactId: artifact.id,
    artifactName: artifact.name,
    listener: context.store.characters.listing(characterId),
  };
}

function askForWords(title: string, { artifactName, listener }: Narration, hint: string): never {
  const inputs = [{ id: 'words', label: 'Your words', hint, schema: text.schema }];
  throw new FormNeeded({ title, note: `${listener?.name ?? 'The table'} at ${artifactName}.`, inputs });
}

function say(scene: Scene, characterId: string | null, topic: Topic, words: string, byTable?: true): void {
  scene.addNote(characterId, topic, words, scene.context.user.id);
  scene.addToHistory(characterId, { type: 'narration', shown: { words, byTable }, secret: {} });
}

/** Answers a request for words. Where a quick artifact has no GM, anyone may. */
export function narrate(context: Context, artifactId: string, askId: string, words: string | undefined): Narration {
  const { notes } = context.store;
  const scene = new Scene(context, findArtifact(context, { artifactId }));
  const byTable = hostOf(context, scene.artifact) === 'table' || undefined;
  if (!byTable) findAsGm(context, { artifactId });
  const ask = notes.open(askId);
  if (ask?.artifactId !== artifactId || ask.words !== null)
    throw new Refusal('That has already been narrated or taken back.');
  const narration = about(scene, ask.characterId);
  const hint = 'Posted for everyone. Leave it empty if you have told them aloud.';
  if (!context.consent.submitted) askForWords(`Narrate ${TOPICS[ask.topic].wanted}`, narration, hint);

  notes.close(askId, scene.action);
  if (words !== undefined) say(scene, ask.characterId, ask.topic, words, byTable);
  scene.commit('narration');
  return { ...narration, byTable, words, nextAskId: notes.nextAsk(askId)?.id };
}

/** Words that nobody asked for: a hint, a clue, a whisper, or colour for what has just happened. */
export function tell(context: Context, target: FocusTarget, topic: Topic, words: string | undefined): Narration {
  const { scene, character } = openOverride(context, target);
  const characterId = character?.id ?? null;
  const narration = about(scene, characterId);
  if (words === undefined) {
    if (!context.consent.submitted) askForWords('Narrate what happens', narration, 'Posted for everyone.');
    throw new Refusal('There were no words, so nothing was posted.');
  }
  if (topic !== 'whisper') {
    say(scene, characterId, topic, words);
    scene.commit('narration');
    return { ...narration, words };
  }
  if (!character) throw new Refusal('A private word is for one character. Say which, with the character option.');
  const note = { id: context.chance.id(), artifactId: scene.artifact.id, characterId, topic, words };
  context.store.notes.add({ ...note, authorId: context.user.id }, scene.action, false);
  scene.addToHistory(characterId, { type: 'whisper', shown: { noteId: note.id }, secret: {} });
  scene.commit('whisper');
  return { ...narration, whisperId: note.id };
}

export function readWhisper(context: Context, artifactId: string, noteId: string): Narration {
  const scene = new Scene(context, findArtifact(context, { artifactId }));
  const note = context.store.notes.open(noteId);
  if (note?.artifactId !== artifactId || note.topic !== 'whisper')
    throw new Refusal('That whisper has been taken back.');
  const narration = about(scene, note.characterId);
  if (!mayRead(context, note)) throw new Refusal(`That is for ${narration.listener?.name}’s player alone.`);
  return { ...narration, words: note.words ?? '' };
}
