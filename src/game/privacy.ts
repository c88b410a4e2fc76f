import { setImmediate as letOthersPlay, setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../refusal.ts';
import { isDiskFault, isLocked } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { resignEverywhere } from './gm/rights.ts';

const TRIES_WHILE_LOCKED = 50;
const MILLISECONDS_BETWEEN_TRIES = 100;

/** A large deletion goes a piece at a time, so that it holds up no other table. Running it again finishes it. */
async function erasePiece(store: Store, erase: () => void): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      store.transaction(erase);
      return await letOthersPlay();
    } catch (error) {
      if (!isLocked(error) && !isDiskFault(error)) throw error;
      if (isDiskFault(error) || tries === TRIES_WHILE_LOCKED) {
        throw new Refusal(
          'The database is busy or full, so the deletion is not finished. Ask for it again in a while.',
        );
      }
      await sleep(MILLISECONDS_BETWEEN_TRIES);
    }
  }
}

export async function forgetUser(store: Store, userId: string): Promise<void> {
  for (const { id } of store.artifacts.preparedBy(userId)) await erasePiece(store, () => store.artifacts.delete(id));
  for (const characterId of store.characters.idsEverywhere(userId)) {
    for (const artifactId of store.progress.artifactIdsOf(characterId)) {
      await erasePiece(store, () => store.erase.part(artifactId, characterId));
    }
    await erasePiece(store, () => store.characters.delete(characterId));
  }
  await erasePiece(store, () => {
    resignEverywhere(store, userId);
    store.erase.draftsOf(userId);
  });
  store.erase.scrub();
}

export async function forgetSpace(store: Store, spaceId: string): Promise<void> {
  for (const id of store.artifacts.idsInSpace(spaceId)) await erasePiece(store, () => store.artifacts.delete(id));
  await erasePiece(store, () => store.erase.space(spaceId));
  store.erase.scrub();
}
