import type { Listing } from '../../model/artifact.ts';
import type { Topic } from '../../model/events.ts';
import { text } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import { artifactsHere, findAsGm } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf, type Waiting } from '../games.ts';
import { FormNeeded } from '../interruptions.ts';
import { Scene } from '../scene.ts';
import { requireGm } from './rights.ts';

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

const MOST_ASKS_FOR_ONE_ARTIFACT = 50;

export type InboxItem = { artifact: Listing } & (
  | { waiting: Waiting }
  | { characterName?: string; askId: string; wanted: string }
);

export interface Inbox {
  items: InboxItem[];
  page: number;
  pages: number;
  total: number;
}

/** An item is worked out only if it lands on the page that is shown. */
type LazyItem = () => InboxItem;

const decisions = (context: Context, artifact: Listing): LazyItem[] =>
  playOf(artifact)
    .waiting(context, artifact)
    .map((waiting) => () => ({ artifact, waiting: waiting() }));

const narrations = ({ store }: Context, artifact: Listing): LazyItem[] =>
  store.notes.asks(artifact.id, MOST_ASKS_FOR_ONE_ARTIFACT).map(({ id, topic, characterId }) => () => ({
    artifact,
    characterName: characterId ? store.characters.listing(characterId)?.name : undefined,
    askId: id,
    wanted: WANTED[topic],
  }));

/** Decisions come first, since play may wait for them. */
export function readInbox(context: Context, wantedPage: number, pageSize: number): Inbox {
  requireGm(context);
  const artifacts = artifactsHere(context);
  const all = [decisions, narrations].flatMap((find) => artifacts.flatMap((each) => find(context, each)));
  const pages = Math.max(1, Math.ceil(all.length / pageSize));
  const page = Math.min(wantedPage, pages - 1);
  const items = all.slice(page * pageSize, (page + 1) * pageSize).map((item) => item());
  return { items, page, pages, total: all.length };
}
