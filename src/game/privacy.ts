import { setImmediate as letOthersPlay } from 'node:timers/promises';
import type { Store } from '../store/store.ts';
import { resignEverywhere } from './gm/rights.ts';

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
