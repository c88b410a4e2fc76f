import type { Listing } from '../../model/artifact.ts';
import type { Store } from '../../store/store.ts';
import { type Context, type Gm, isAmong } from '../context.ts';

// Who owns a prepared artifact's secrets, apart from the GMs who sit in its channel.

const gmsOver = (store: Store, { channelId }: Listing): Gm[] => (channelId ? store.channels.gms(channelId) : []);

/**
 * Whether it is theirs to export, bring and erase from anywhere: they alone wrote it, or they wrote in it last and
 * no other GM has it. Either way they have seen all of it.
 */
export const owns = (store: Store, id: string, artifact: Listing): boolean =>
  artifact.keeperId === id && (artifact.writtenBy === 'keeper' || gmsOver(store, artifact).every((gm) => gm.id === id));

/** Putting the players' artifact behind the screen, and writing nothing, does not make their play the GM's data. */
export const isPersonalData = (store: Store, userId: string, artifact: Listing): boolean =>
  owns(store, userId, artifact) &&
  !(artifact.writtenBy === 'nobody' && store.progress.othersHavePlayed(artifact.id, userId));

export const sitsOver = ({ store, user }: Context, artifact: Listing): boolean =>
  isAmong(gmsOver(store, artifact), user);

/** Whether its play has secrets that its keeper's export may lack, and that their deletion must therefore leave. */
export function hasOthersSecrets(store: Store, artifact: Listing): boolean {
  const { id, keeperId } = artifact;
  const gms = gmsOver(store, artifact);
  if (store.notes.othersHaveWhispered(id, keeperId)) return true;
  if (gms.some((gm) => gm.id === keeperId)) return false;
  return store.writing.isRuledUnseen(id) || (gms.length > 0 && store.actions.any(id));
}

/** Saves an artifact that this GM has just written in. */
export function saveAsWritten({ store, user }: Context, artifact: Listing): void {
  const { writtenBy, keeperId } = artifact;
  const alone = writtenBy === 'nobody' || (writtenBy === 'keeper' && keeperId === user.id);
  store.artifacts.save({ ...artifact, kind: 'prepared', keeperId: user.id, writtenBy: alone ? 'keeper' : 'several' });
  store.writing.addAuthor(user.id, artifact);
  store.writing.setRuledUnseen(artifact.id, false);
}

/** Rulings are secrets too, so those made out of the keeper's sight must never leave with the keeper. */
export function noteRuling({ store, user }: Context, artifact: Listing): void {
  if (artifact.kind !== 'prepared') return;
  const inSight = artifact.keeperId === user.id || gmsOver(store, artifact).some(({ id }) => id === artifact.keeperId);
  store.writing.setRuledUnseen(artifact.id, !inSight);
}

export function wouldLeave(store: Store, artifact: Listing, newcomers: Pick<Gm, 'id'>[]): boolean {
  const { id, kind, keeperId, writtenBy } = artifact;
  // With its keeper and their text gone, it is only the players' play, and has nobody to leave with.
  if (kind !== 'prepared' || (keeperId === null && writtenBy === 'nobody')) return false;
  return !newcomers.some((gm) => gm.id === keeperId) || store.writing.isRuledUnseen(id);
}

/** Prepared artifacts leave with their keepers, so that newcomers who were not invited find no secret. */
export function sendArtifactsAway(store: Store, channelId: string, newcomers: Gm[]): void {
  for (const artifact of store.artifacts.inChannel(channelId)) {
    if (wouldLeave(store, artifact, newcomers)) store.artifacts.save({ ...artifact, channelId: null });
  }
}

/** For a keeper who is being forgotten: another GM of its channel keeps it, a writer first, then any by name. */
export function passOn(store: Store, artifact: Listing): void {
  const others = gmsOver(store, artifact).filter(({ id }) => id !== artifact.keeperId);
  const writer = others.find(({ id }) => store.writing.nameKnownTo(id, artifact.id) !== null);
  const heir = writer ?? others.find(({ kind }) => kind === 'user') ?? others[0];
  store.artifacts.save({ ...artifact, keeperId: heir?.id ?? null });
  store.writing.setRuledUnseen(artifact.id, false);
}
