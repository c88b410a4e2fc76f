import { setImmediate as letOthersPlay } from 'node:timers/promises';
import type { Blueprint } from '../model/artifact.ts';
import type { Character } from '../model/character.ts';
import type { Store } from '../store/store.ts';
import { resignEverywhere } from './gm/rights.ts';
import type { Turn } from './turn.ts';
import { type EventView, eventViewer } from './views/events.ts';
import { eventPages } from './views/history.ts';
import { audienceAt } from './views/player.ts';

export interface PersonalData {
  gmOfChannels: string[];
  characters: (Character & { rolls: { artifact: string; events: EventView[] }[] })[];
  preparedArtifacts: Blueprint[];
}

async function rollsOf(turn: Turn, characterId: string): Promise<PersonalData['characters'][number]['rolls']> {
  const rolls = [];
  for (const artifactId of turn.store.progress.artifactIdsOf(characterId)) {
    const artifact = turn.store.artifacts.get(artifactId);
    if (!artifact) continue;
    const view = eventViewer(turn, audienceAt(artifact));
    const events: EventView[] = [];
    for await (const page of eventPages(turn, artifactId)) {
      events.push(...page.filter((event) => event.characterId === characterId).flatMap(view));
    }
    if (events.length > 0 && artifact.revealed) rolls.push({ artifact: artifact.name, events });
    await letOthersPlay();
  }
  return rolls;
}

export async function gatherPersonalData(turn: Turn): Promise<PersonalData> {
  const { store, user } = turn;
  const characters = [];
  for (const id of store.characters.idsEverywhere(user.id)) {
    const character = store.characters.get(id);
    if (character) characters.push({ ...character, rolls: await rollsOf(turn, id) });
  }
  return {
    gmOfChannels: store.channels.runBy(user.id).map(({ channelId }) => channelId),
    characters,
    preparedArtifacts: store.artifacts.preparedBy(user.id).flatMap(({ id }) => store.artifacts.get(id) ?? []),
  };
}

/** One transaction for each piece, so that a large deletion holds up no other table. Running it again finishes it. */
async function inPieces<T>(store: Store, pieces: T[], erase: (piece: T) => void): Promise<void> {
  for (const piece of pieces) {
    store.transaction(() => erase(piece));
    await letOthersPlay();
  }
}

export async function forgetUser(store: Store, userId: string): Promise<void> {
  await inPieces(store, store.artifacts.preparedBy(userId), ({ id }) => store.artifacts.delete(id));
  for (const characterId of store.characters.idsEverywhere(userId)) {
    await inPieces(store, store.progress.artifactIdsOf(characterId), (id) => store.erase.part(id, characterId));
    store.characters.delete(characterId);
  }
  store.transaction(() => {
    resignEverywhere(store, userId);
    store.erase.draftsOf(userId);
  });
  store.erase.scrub();
}

export async function forgetSpace(store: Store, spaceId: string): Promise<void> {
  await inPieces(store, store.artifacts.idsInSpace(spaceId), store.artifacts.delete);
  store.transaction(() => store.erase.space(spaceId));
  store.erase.scrub();
}
