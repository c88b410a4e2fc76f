import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../refusal.ts';
import { ROWS_IN_A_PIECE } from '../store/erasure.ts';
import { faultOf, whenUnlocked } from '../store/faults.ts';
import type { Store } from '../store/store.ts';
import { resign } from './gm/rights.ts';

const MILLISECONDS_FOR_A_LOCK = 5000;

/** A large deletion goes a piece at a time, so that it holds up no other table. Running it again finishes it. */
async function erasePiece<T>(store: Store, erase: () => T): Promise<T> {
  const result = await whenUnlocked(MILLISECONDS_FOR_A_LOCK, () => store.transaction(erase)).catch((error: unknown) => {
    const fault = faultOf(error);
    if (!fault) throw error;
    throw new Refusal(
      `The database is ${fault}, so the deletion is not finished. Ask for it again once that is put right.`,
    );
  });
  return letOthersPlay(result);
}

/** Text that only they wrote goes, and so does an artifact that was theirs alone. Nobody else's play does. */
function eraseOwn(store: Store, artifactId: string, userId: string): void {
  const artifact = store.artifacts.find(artifactId);
  if (!artifact) return;
  const isPrepared = artifact.kind === 'prepared';
  if (isPrepared && !isDeepStrictEqual(store.writing.writersOf(artifactId), [userId])) return;
  if (isPrepared) store.erase.text(artifactId);
  if (!store.progress.othersHavePlayed(artifactId, userId)) store.erase.artifact(artifactId);
}

export async function forgetUser(store: Store, userId: string): Promise<void> {
  const own = [...store.writing.copiesOf(userId).map(({ id }) => id), ...store.artifacts.idsFoundBy(userId)];
  for (const id of own) await erasePiece(store, () => eraseOwn(store, id, userId));
  for (const place of store.channels.runBy(userId)) await erasePiece(store, () => resign(store, place, userId));
  // The characters go first, so that they can make no roll while their old ones are being erased.
  for (const id of store.characters.idsEverywhere(userId)) await erasePiece(store, () => store.erase.character(id));
  for (const { artifactId, characterId } of store.progress.partsOf(userId)) {
    const { number = 0, lastEvent = 0 } = store.actions.last(artifactId) ?? {};
    for (let first = 1; first <= Math.max(number, lastEvent); first += ROWS_IN_A_PIECE)
      await erasePiece(store, () => store.erase.part(artifactId, characterId, first, first + ROWS_IN_A_PIECE - 1));
  }
  while (await erasePiece(store, () => store.erase.user(userId)));
  await erasePiece(store, store.erase.emptyDms);
  store.erase.scrub();
}

export async function forgetSpace(store: Store, spaceId: string): Promise<void> {
  for (const id of store.artifacts.idsInSpace(spaceId)) {
    await erasePiece(store, () => store.erase.artifact(id));
  }
  while (await erasePiece(store, () => store.erase.space(spaceId)));
  store.erase.scrub();
}
