import type { Listing } from '../../model/artifact.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Store } from '../../store/store.ts';
import { type Context, type Gm, idsOf, isAmong, type Place } from '../context.ts';
import { confirm, Question } from '../interruptions.ts';

export const gmsOf = ({ store, place }: Pick<Context, 'store' | 'place'>): Gm[] =>
  store.channels.gms(place.channelId, place.parentId);

export const isGm = (context: Context): boolean => isAmong(gmsOf(context), context.user);

export const hasGm = (context: Context): boolean => gmsOf(context).length > 0;

/** Whether its secrets are open to this user, wherever it is. */
export const runs = ({ store, user }: Context, { channelId, onHold }: Pick<Listing, 'channelId' | 'onHold'>): boolean =>
  !onHold && channelId !== null && isAmong(store.channels.gms(channelId), user);

/** Whether they are among the GMs that it waits for, if it is on hold. */
export const hadIt = ({ store, user }: Context, { id }: Listing): boolean =>
  store.artifacts.holders(id).some((holder) => idsOf(user).includes(holder));

/** Who gives the words that an artifact lacks. */
export type Host = 'gm' | 'table' | 'nobody';

export function hostOf(context: Context, { kind }: Listing): Host {
  if (kind === 'sealed') return 'nobody';
  return kind === 'quick' && !hasGm(context) ? 'table' : 'gm';
}

/** For advice that makes sense only where there is a GM. */
export const ifGm = (context: Context, text: string): string => (hasGm(context) ? text : '');

/** Unless the GMs are `invited`, each prepared artifact notes who had it, and is on hold for any who did not. */
function install(store: Store, place: Place, gms: Gm[], invited: boolean, claimant: string[] = []): void {
  const outgoing = gmsOf({ store, place });
  store.channels.add(place);
  store.channels.setGms(place.channelId, gms);
  if (invited) return;
  // A thread that loses its last GM falls to its parent's. With no GM at all, players carry on.
  const isVacant = gmsOf({ store, place }).length === 0;
  for (const channelId of [place.channelId, ...store.channels.heirsOf(place.channelId)]) {
    store.dice.clear(channelId);
    for (const artifact of store.artifacts.inChannel(channelId).filter(({ kind }) => kind === 'prepared')) {
      if (outgoing.length > 0 && !artifact.onHold) store.artifacts.setHolders(artifact.id, outgoing);
      const holders = store.artifacts.holders(artifact.id);
      const isAnyones = holders.length > 0 || store.writing.writersOf(artifact.id).length > 0;
      const isBack = holders.some((id) => claimant.includes(id));
      store.artifacts.save({ ...artifact, onHold: isAnyones && !isVacant && !isBack });
    }
  }
}

const seize = ({ store, place, user }: Context): void =>
  install(store, place, [{ kind: 'user', id: user.id }], false, idsOf(user));

/** With no GM here, it offers the job and carries on once the user takes it. */
export function requireGm(context: Context): void {
  if (isGm(context)) return;
  if (hasGm(context)) throw new Refusal('Only a GM of this channel can do that. A GM can make you one with /gm add.');
  if (!context.consent.claimed) {
    throw new Question('That is for the GM, and this channel has none yet.', [
      { label: "I'm the GM", consent: { claimed: true } },
    ]);
  }
  seize(context);
}

/** Preparing an artifact claims a channel that has no GM, without asking. */
export function requireOrBecomeGm(context: Context): void {
  if (hasGm(context)) requireGm(context);
  else seize(context);
}

export function claim(context: Context): void {
  if (isGm(context)) throw new Refusal('You are already a GM here. Add others with /gm add.');
  if (hasGm(context)) {
    if (!context.user.managesServer) {
      throw new Refusal(
        'This channel already has a GM. Ask them to /gm add you; if they are gone, someone with Manage Server can take over with /gm claim.',
      );
    }
    confirm(
      context,
      'This channel already has a GM. Taking over removes every GM, except from a thread that has its own, and puts their prepared artifacts on hold until one of them is back.',
      'Take over the channel',
    );
  }
  seize(context);
}

export function addGm(context: Context, gm: Gm): void {
  requireGm(context);
  const gms = gmsOf(context);
  if (gm.id === context.place.spaceId)
    throw new Refusal('With everyone as GM, nothing is secret. Pick a user or a role.');
  // Someone who has just become the first GM in order to add themselves has what they wanted.
  if (context.consent.claimed && gm.id === context.user.id) return;
  if (gms.some(({ id }) => id === gm.id)) throw new Refusal(`That ${gm.kind} is already a GM here.`);
  if (gms.length >= LIMITS.gmsInChannel) {
    throw new Refusal(`A channel can have ${LIMITS.gmsInChannel} GMs. Remove one first; a role counts as one.`);
  }
  install(context.store, context.place, [...gms, { kind: gm.kind, id: gm.id }], true);
}

/** Returns the threads that have GMs of their own, and in which this one therefore stays. */
export function removeGm(context: Context, gm: Gm): string[] {
  if (!hasGm(context)) throw new Refusal('This channel has no GM to remove.');
  requireGm(context);
  const gms = gmsOf(context);
  const rest = gms.filter(({ id }) => id !== gm.id);
  if (rest.length === gms.length) {
    throw new Refusal(
      `That ${gm.kind} is not on the list of GMs here. /gm settings shows the users and roles that are.`,
    );
  }
  if (rest.length === 0 && context.store.channels.ownGms(context.place.channelId).length === 0) {
    throw new Refusal('This thread has its parent channel’s GM. Remove them there, or add another GM here first.');
  }
  if (rest.length === 0) {
    const { parentId } = context.place;
    const sequel =
      parentId && context.store.channels.ownGms(parentId).length > 0
        ? 'The parent channel’s GMs take over'
        : 'Players can carry on under the same limits, except at a locked or paused artifact, but nobody will rule or narrate';
    confirm(
      context,
      `That is the last GM here, so any entered dice are cleared. ${sequel}. Under any other GM, the prepared artifacts are on hold.`,
      'Remove the last GM',
    );
  }
  install(context.store, context.place, rest, rest.length > 0);
  const elsewhere = context.store.channels.runBy(gm.id);
  return elsewhere.filter(({ parentId }) => parentId === context.place.channelId).map(({ channelId }) => channelId);
}

export function resign(store: Store, place: Place, userId: string): void {
  const rest = store.channels.ownGms(place.channelId).filter(({ id }) => id !== userId);
  install(store, place, rest, rest.length > 0);
}
