import type { Listing } from '../../model/artifact.ts';
import { artifactsHere } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf, type Waiting } from '../games.ts';
import { WANTED } from './narration.ts';
import { requireGm } from './rights.ts';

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
