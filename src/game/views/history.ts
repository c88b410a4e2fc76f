import { setImmediate as letOthersPlay } from 'node:timers/promises';
import type { Artifact, Blueprint } from '../../model/artifact.ts';
import type { Character } from '../../model/character.ts';
import type { StoredEvent } from '../../model/events.ts';
import { findArtifact } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { isGm, ownPrepared } from '../gm/rights.ts';
import { type EventView, eventViewer } from './events.ts';
import { audienceAt, type TableView, tableView } from './player.ts';

const PAGE_SIZE = 500;

export interface History {
  table: TableView;
  /** Only for a GM. */
  whole?: Artifact;
  /** Oldest first. */
  pages: AsyncIterable<EventView[]>;
}

/** Reads a page at a time, so that a long history holds up no other table. */
export async function* eventPages({ store }: Context, artifactId: string): AsyncIterable<StoredEvent[]> {
  const last = store.actions.last(artifactId)?.lastEvent ?? 0;
  for (let first = 1; first <= last; first += PAGE_SIZE) {
    if (first > 1) await letOthersPlay();
    yield store.events.range(artifactId, first, Math.min(last, first + PAGE_SIZE - 1));
  }
}

export function historyOf(context: Context, name: string): History {
  const artifact = findArtifact(context, { artifact: name }, 'revealed');
  const forGm = isGm(context);
  const view = eventViewer(context, forGm ? 'gm' : audienceAt(artifact));
  async function* pages() {
    for await (const events of eventPages(context, artifact.id)) yield events.flatMap(view);
  }
  return { table: tableView(context, artifact, Infinity), whole: forGm ? artifact : undefined, pages: pages() };
}

/** All that is stored about one user, in every server. It is read piece by piece, so as to hold up no table. */
export interface PersonalData {
  gmOfChannels: string[];
  characters: AsyncIterable<Character[]>;
  preparedArtifacts: AsyncIterable<Blueprint[]>;
  rolls: AsyncIterable<{ artifact: string; event: EventView }[]>;
}

async function* oneByOne<T>(ids: string[], find: (id: string) => T | undefined): AsyncIterable<T[]> {
  for (const id of ids) {
    const found = find(id);
    if (found) yield [found];
    await letOthersPlay();
  }
}

async function* rollsOf(context: Context, characterIds: string[]): PersonalData['rolls'] {
  const artifactIds = new Set(characterIds.flatMap(context.store.progress.artifactIdsOf));
  for await (const [artifact] of oneByOne([...artifactIds], context.store.artifacts.get)) {
    if (!artifact?.revealed) continue;
    const view = eventViewer(context, audienceAt(artifact));
    for await (const page of eventPages(context, artifact.id)) {
      const own = page.filter(({ characterId }) => characterIds.includes(characterId ?? ''));
      yield own.flatMap(view).map((event) => ({ artifact: artifact.name, event }));
    }
  }
}

export function personalDataOf(context: Context): PersonalData {
  const { store, user } = context;
  const characterIds = store.characters.idsEverywhere(user.id);
  const artifactIds = ownPrepared(context).map(({ id }) => id);
  return {
    gmOfChannels: store.channels.runBy(user.id).map(({ channelId }) => channelId),
    characters: oneByOne(characterIds, store.characters.get),
    preparedArtifacts: oneByOne(artifactIds, store.artifacts.get),
    rolls: rollsOf(context, characterIds),
  };
}
