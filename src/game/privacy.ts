import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { anyGiven } from '../model/patch.ts';
import { Refusal } from '../refusal.ts';
import type { Action, Reversal } from '../store/actions.ts';
import { faultOf, whenUnlocked } from '../store/faults.ts';
import type { Store } from '../store/store.ts';
import { hasOthersSecrets, isPersonalData, passOn } from './gm/ownership.ts';
import { resignEverywhere } from './gm/rights.ts';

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

/**
 * What is left of an action without one character: nothing if it was theirs, or was about them alone. One that
 * changed the artifact stays, since only a reset of everyone could otherwise take that back.
 */
function without({ reversal, characterId: actorId }: Action, characterId: string): Reversal | undefined {
  const { [characterId]: _, ...characters } = reversal.characters;
  const cards = reversal.cards.filter((id) => id !== characterId);
  const concernsOthers = reversal.condition || cards.length + Object.keys(characters).length > 0;
  const changedIt = anyGiven(reversal.condition ?? {});
  return changedIt || (actorId !== characterId && concernsOthers) ? { ...reversal, characters, cards } : undefined;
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

/** What they started in a DM and played alone belongs to no table. */
function eraseIfSolitary(store: Store, artifactId: string, userId: string): void {
  const artifact = store.artifacts.get(artifactId);
  if (!artifact || artifact.kind === 'prepared' || artifact.channelId !== artifact.spaceId) return;
  if (!store.progress.othersHavePlayed(artifactId, userId)) store.erase.artifact(artifactId);
}

/** It destroys nothing that their export leaves out. */
function eraseWriting(store: Store, artifactId: string, userId: string): void {
  const artifact = store.artifacts.get(artifactId);
  if (artifact?.keeperId !== userId) return;
  if (!isPersonalData(store, userId, artifact)) passOn(store, artifact);
  else if (hasOthersSecrets(store, artifact)) {
    passOn(store, artifact);
    store.erase.text(artifactId);
  } else store.erase.artifact(artifactId);
}

export async function forgetUser(store: Store, userId: string): Promise<void> {
  for (const { id } of store.artifacts.writtenBy([userId]))
    await erasePiece(store, () => eraseWriting(store, id, userId));
  await erasePiece(store, () => resignEverywhere(store, userId));
  // The characters go first, so that they can make no roll while their old ones are being erased.
  for (const id of store.characters.idsEverywhere(userId)) await erasePiece(store, () => store.erase.character(id));
  for (const { artifactId, characterId } of store.progress.partsOf(userId)) {
    while (await erasePiece(store, () => eraseSomeActions(store, artifactId, characterId)));
    await erasePiece(store, () => store.erase.events(artifactId, characterId));
  }
  for (const id of store.artifacts.idsFoundBy(userId))
    await erasePiece(store, () => eraseIfSolitary(store, id, userId));
  await erasePiece(store, () => store.erase.user(userId));
  await erasePiece(store, store.erase.emptyDms);
  store.erase.scrub();
}

export async function forgetSpace(store: Store, spaceId: string): Promise<void> {
  for (const id of store.artifacts.idsInSpace(spaceId)) {
    await erasePiece(store, () => {
      // Its owner may have brought it elsewhere since the deletion began.
      if (store.artifacts.get(id)?.spaceId === spaceId) store.erase.artifact(id);
    });
  }
  await erasePiece(store, () => store.erase.space(spaceId));
  store.erase.scrub();
}
