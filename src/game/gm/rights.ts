import { isQuick, type Listing } from '../../model/artifact.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Store } from '../../store/store.ts';
import { confirm, Question } from '../interruptions.ts';
import type { Gm, Place, Turn } from '../turn.ts';

export function gmsOf({ store, place }: Pick<Turn, 'store' | 'place'>): Gm[] {
  const own = store.channels.ownGms(place.channelId);
  return own.length > 0 || place.parentId === null ? own : store.channels.ownGms(place.parentId);
}

const seatOf = (gms: Gm[], { user }: Turn): Gm | undefined =>
  gms.find(({ kind, id }) => (kind === 'user' ? id === user.id : user.roles.includes(id)));

export const isGm = (turn: Turn): boolean => seatOf(gmsOf(turn), turn) !== undefined;

export const asPreparer = (turn: Turn): Pick<Listing, 'preparerId' | 'preparerSeat'> => ({
  preparerId: turn.user.id,
  preparerSeat: seatOf(gmsOf(turn), turn)?.id ?? null,
});

/**
 * A preparer can export an artifact or take it away. So once they are no longer a GM here, it passes to the first GM
 * who works on it, and their secrets stay their own.
 */
export function adoptIfAbandoned<A extends Listing>(turn: Turn, artifact: A): A {
  const preparerSits = gmsOf(turn).some(({ id }) => id === artifact.preparerId || id === artifact.preparerSeat);
  if (isQuick(artifact) || preparerSits) return artifact;
  const adopted = { ...artifact, ...asPreparer(turn) };
  turn.store.artifacts.save(adopted);
  return adopted;
}

/**
 * What the user prepared and may read or take from afar. Discord never says that someone has lost a role, so one who
 * was GM by a role must be seen to hold it, for as long as other GMs could be writing in the artifact.
 */
export const ownPrepared = ({ store, user }: Turn): Listing[] =>
  store.artifacts
    .preparedBy(user.id)
    .filter(({ channelId, preparerSeat: seat }) => channelId === null || [user.id, ...user.roles].includes(seat ?? ''));

/** Prepared artifacts leave with their preparers, so that newcomers who were not invited find no secret. */
function sendArtifactsAway(store: Store, channelId: string, newcomers: Gm[]): void {
  for (const each of [channelId, ...store.channels.heirsOf(channelId)]) {
    store.channels.setEnteredDice(each, { faces: [] });
    for (const artifact of store.artifacts.inChannel(each)) {
      const staysHere = isQuick(artifact) || newcomers.some(({ id }) => id === artifact.preparerId);
      if (!staysHere) store.artifacts.save({ ...artifact, channelId: null });
    }
  }
}

function install(store: Store, place: Place, gms: Gm[]): Gm[] {
  store.channels.add(place);
  store.channels.setGms(place.channelId, gms);
  const sitting = gmsOf({ store, place });
  // A thread that loses its last GM falls to its parent's, whom nobody invited.
  if (gms.length === 0 && sitting.length > 0) sendArtifactsAway(store, place.channelId, sitting);
  return sitting;
}

function appoint(turn: Turn, gms: Gm[]): void {
  turn.newGms = install(turn.store, turn.place, gms);
}

function seize(turn: Turn): void {
  const gms: Gm[] = [{ kind: 'user', id: turn.user.id }];
  sendArtifactsAway(turn.store, turn.place.channelId, gms);
  appoint(turn, gms);
}

const notGm = () => new Refusal('Only a GM of this channel can do that. A GM can make you one with /gm add.');

/** With no GM here, it offers the seat and carries on once the user takes it. */
export function requireGm(turn: Turn): void {
  const gms = gmsOf(turn);
  if (seatOf(gms, turn)) return;
  if (gms.length > 0) throw notGm();
  if (!turn.consent.claimed) {
    throw new Question('That is for the GM, and this channel has none yet.', [
      { label: "I'm the GM", consent: { claimed: true } },
    ]);
  }
  seize(turn);
}

/** Refuses early what `requirePreparer` would refuse, without claiming anything. */
export function checkMayPrepare(turn: Turn): void {
  if (gmsOf(turn).length > 0) requireGm(turn);
}

/** Preparing an artifact claims a channel that has no GM, without asking. */
export function requirePreparer(turn: Turn): void {
  if (gmsOf(turn).length === 0) seize(turn);
  else requireGm(turn);
}

export function claim(turn: Turn): void {
  if (isGm(turn)) throw new Refusal('You are already a GM here. Add others with /gm add.');
  if (gmsOf(turn).length > 0) {
    if (!turn.user.managesServer) {
      throw new Refusal(
        'This channel already has a GM. Ask them to /gm add you; if they are gone, someone with Manage Server can take over with /gm claim.',
      );
    }
    confirm(
      turn.consent,
      'This channel already has a GM. Taking over removes every GM, and any artifacts that they prepared leave with them.',
      'Take over the channel',
    );
  }
  seize(turn);
}

export function addGm(turn: Turn, gm: Gm): void {
  requireGm(turn);
  const gms = gmsOf(turn);
  if (gm.id === turn.place.spaceId) throw new Refusal('With everyone as GM, nothing is secret. Pick a user or a role.');
  // Someone who has just taken the empty seat in order to add themselves has what they wanted.
  if (turn.newGms && gm.id === turn.user.id) return;
  if (gms.some(({ id }) => id === gm.id)) throw new Refusal(`That ${gm.kind} is already a GM here.`);
  if (gms.length >= LIMITS.gmsInChannel) {
    throw new Refusal(`A channel can have ${LIMITS.gmsInChannel} GMs. Remove one, or add a role instead.`);
  }
  appoint(turn, [...gms, { kind: gm.kind, id: gm.id }]);
}

/** Returns the threads that have GMs of their own, and in which this one therefore stays. */
export function removeGm(turn: Turn, gm: Gm): string[] {
  requireGm(turn);
  const gms = gmsOf(turn);
  const rest = gms.filter(({ id }) => id !== gm.id);
  if (rest.length === gms.length) throw new Refusal(`That ${gm.kind} is not a GM here. /gm settings shows who is.`);
  if (rest.length === 0 && turn.store.channels.ownGms(turn.place.channelId).length === 0) {
    throw new Refusal('This thread has its parent channel’s GM. Remove them there, or add another GM here first.');
  }
  appoint(turn, rest);
  const elsewhere = turn.store.channels.runBy(gm.id);
  return elsewhere.filter(({ parentId }) => parentId === turn.place.channelId).map(({ channelId }) => channelId);
}

export function resignEverywhere(store: Store, userId: string): void {
  for (const place of store.channels.runBy(userId)) {
    const rest = store.channels.ownGms(place.channelId).filter(({ id }) => id !== userId);
    install(store, place, rest);
  }
}
