import { setImmediate as letOthersPlay } from 'node:timers/promises';
import type { Blueprint } from '../../model/artifact.ts';
import type { Character } from '../../model/character.ts';
import type { Context } from '../context.ts';
import { ownPrepared } from '../gm/rights.ts';
import { type EventView, eventViewer } from './events.ts';
import { eventPages } from './history.ts';
import { audienceAt } from './player.ts';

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
