import { setImmediate as letOthersPlay, setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../refusal.ts';
import type { Action, Reversal } from '../store/actions.ts';
import { isDiskFault, isLocked } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { owns, passOn } from './gm/ownership.ts';
import { resignEverywhere } from './gm/rights.ts';

const TRIES_WHILE_LOCKED = 50;
const MILLISECONDS_BETWEEN_TRIES = 100;

/** A large deletion goes a piece at a time, so that it holds up no other table. Running it again finishes it. */
async function erasePiece<T>(store: Store, erase: () => T): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await letOthersPlay(store.transaction(erase));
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

/** What is left of an action without one character: nothing if it was theirs, or was about them alone. */
function without({ reversal, characterId: actorId }: Action, characterId: string): Reversal | undefined {
  const { [characterId]: _, ...characters } = reversal.characters;
  const cards = reversal.cards.filter((id) => id !== characterId);
  const concernsOthers = reversal.condition || cards.length + Object.keys(characters).length > 0;
  return actorId !== characterId && concernsOthers ? { ...reversal, characters, cards } : undefined;
}

/** Returns whether there is more to erase. */
function eraseSomeActions(store: Store, artifactId: string, characterId: string): boolean {
  const artifact = store.artifacts.get(artifactId);
  const actions = artifact ? store.actions.involving(artifact, characterId) : [];
  store.erase.actions(
    characterId,
    actions.map((action) => ({ action, rest: without(action, characterId) })),
  );
  return actions.length > 0;
}

export async function forgetUser(store: Store, userId: string): Promise<void> {
  for (const { id } of store.artifacts.writtenBy([userId])) {
    await erasePiece(store, () => {
      const artifact = store.artifacts.get(id);
      if (artifact && owns(store, userId, artifact)) store.erase.artifact(id);
      else if (artifact?.keeperId === userId) passOn(store, artifact);
    });
  }
  await erasePiece(store, () => resignEverywhere(store, userId));
  // The characters go first, so that they can make no roll while their old ones are being erased.
  for (const id of store.characters.idsEverywhere(userId)) await erasePiece(store, () => store.erase.character(id));
  for (const { artifactId, characterId } of store.progress.partsOf(userId)) {
    while (await erasePiece(store, () => eraseSomeActions(store, artifactId, characterId)));
    await erasePiece(store, () => store.erase.events(artifactId, characterId));
  }
  await erasePiece(store, () => store.erase.user(userId));
  store.erase.scrub();
}

export async function forgetSpace(store: Store, spaceId: string): Promise<void> {
  for (const id of store.artifacts.idsInSpace(spaceId)) await erasePiece(store, () => store.erase.artifact(id));
  await erasePiece(store, () => store.erase.space(spaceId));
  store.erase.scrub();
}
