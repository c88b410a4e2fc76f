import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../refusal.ts';
import { faultOf } from '../store/faults.ts';
import type { Store } from '../store/store.ts';
import { resign } from './gm/rights.ts';
import { takeTurn } from './turns.ts';

const ROLLS_IN_A_PIECE = 500;

/** A deletion that is broken off is finished by running it again. */
const erasePiece = <T>(store: Store, erase: () => T): Promise<T> =>
  takeTurn(store, () => store.transaction(erase)).catch((error: unknown) => {
    const fault = faultOf(error);
    if (!fault) throw error;
    throw new Refusal(
      `The database is ${fault}, so the deletion is not finished. Ask for it again once that is put right.`,
    );
  });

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
    for (let first = 1; first <= Math.max(number, lastEvent); first += ROLLS_IN_A_PIECE)
      await erasePiece(store, () => store.erase.part(artifactId, characterId, first, first + ROLLS_IN_A_PIECE - 1));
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
