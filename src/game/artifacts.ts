import { type Artifact, type Blueprint, isQuick, type Listing } from '../model/artifact.ts';
import type { Game } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { Refusal } from '../refusal.ts';
import { isOneTypoAway, nameKey } from '../rules/names.ts';
import { adoptIfAbandoned, asPreparer, isGm, requireGm } from './gm/rights.ts';
import { Question } from './interruptions.ts';
import { isReference, matching, onlyOne, referenceTo } from './lookup.ts';
import type { Turn } from './turn.ts';

/** A typed name, or the id that a button carries. */
export type ArtifactTarget = { artifact: string } | { artifactId: string };

/** Every search by a user goes through this, so to players a hidden artifact's name is simply unused. */
function seenBy(turn: Turn, listings: Listing[]): Listing[] {
  return listings.every(({ revealed }) => revealed) || isGm(turn) ? listings : listings.filter((each) => each.revealed);
}

export const artifactsHere = (turn: Turn): Listing[] =>
  seenBy(turn, turn.store.artifacts.inChannel(turn.place.channelId));

export function artifactsNamed(turn: Turn, typed: string): Listing[] {
  if (isReference(typed)) return matching(artifactsHere(turn), typed);
  return seenBy(turn, turn.store.artifacts.named(turn.place.channelId, nameKey(typed)));
}

export const load = (turn: Turn, { id }: { id: string }): Artifact => turn.store.artifacts.get(id) as Artifact;

const gone = () => new Refusal('That artifact is no longer here. /artifact list shows what is.');

const nearMiss = (listings: Listing[], typed: string): Listing | undefined => {
  const key = nameKey(typed);
  return listings.find((each) => isOneTypoAway(each.key, key));
};

function didYouMean(turn: Turn, typed: string): string | undefined {
  const near = nearMiss(artifactsHere(turn), typed);
  return near && `Did you mean ${near.name}?`;
}

/** `prefer` settles which is meant when a hidden artifact and a visible one share a name. */
export function findArtifact(turn: Turn, target: ArtifactTarget, prefer?: 'revealed' | 'hidden'): Artifact {
  if ('artifactId' in target) {
    const artifact = turn.store.artifacts.get(target.artifactId);
    if (artifact?.channelId !== turn.place.channelId || !(artifact.revealed || isGm(turn))) throw gone();
    return artifact;
  }

  const named = artifactsNamed(turn, target.artifact);
  const preferred = prefer && named.find(({ revealed }) => revealed === (prefer === 'revealed'));
  const found = preferred ?? onlyOne(named, 'artifact here');
  if (found) return load(turn, found);
  if (isReference(target.artifact)) throw gone();
  const hint = didYouMean(turn, target.artifact) ?? '/artifact list shows what is here.';
  throw new Refusal(`There is no artifact called ${target.artifact} here. ${hint}`);
}

export function findAsGm(turn: Turn, target: ArtifactTarget, prefer?: 'revealed' | 'hidden'): Artifact {
  requireGm(turn);
  return adoptIfAbandoned(turn, findArtifact(turn, target, prefer));
}

/** Players count only what they can see, or a refusal would tell them of a hidden artifact. */
export function checkRoom(turn: Turn, arriving: number): void {
  if (artifactsHere(turn).length + arriving > LIMITS.artifactsInChannel) {
    throw new Refusal(
      `A channel holds ${LIMITS.artifactsInChannel} artifacts. A GM can make room with /artifact delete, or you can play in a thread.`,
    );
  }
}

export function addArtifact(
  turn: Turn,
  { name, game, revealed, definition }: Blueprint,
  kind: 'quick' | 'prepared',
): Listing {
  const { store, place } = turn;
  const { spaceId, channelId } = place;
  const preparer = kind === 'prepared' ? asPreparer(turn) : { preparerId: null, preparerSeat: null };
  const listing = { id: turn.chance.id(), name, key: nameKey(name), game, revealed, ...preparer, spaceId, channelId };
  store.channels.add(place);
  store.artifacts.save(listing);
  store.artifacts.define(listing.id, definition);
  return listing;
}

/** Quick play: an unused name makes an artifact. */
export function findOrImprovise(turn: Turn, target: ArtifactTarget, game: Game): Artifact {
  if ('artifactId' in target || isReference(target.artifact)) return findArtifact(turn, target);
  const name = target.artifact;
  const named = artifactsNamed(turn, name);
  const existing = named.find(({ revealed }) => revealed) ?? named[0];
  if (existing) return load(turn, existing);

  const mayImprovise = turn.store.channels.allowsQuickPlay(turn.place) || isGm(turn);
  if (!mayImprovise) {
    const hint = didYouMean(turn, name) ?? '/artifact list shows what you can play.';
    throw new Refusal(`There is no artifact called ${name} here, and the GM has turned quick play off. ${hint}`);
  }
  const sameGame = artifactsHere(turn).filter((each) => each.game === game);
  const near = turn.consent.confirmed ? undefined : nearMiss(sameGame, name);
  if (near) {
    throw new Question(`Did you mean ${near.name}? There is no ${name} here yet.`, [
      { label: `Yes, ${near.name}`, values: { artifact: referenceTo(near) } },
      { label: `No, start ${name}`, consent: { confirmed: true } },
    ]);
  }
  checkRoom(turn, 1);
  return load(turn, addArtifact(turn, { name, game, revealed: true, definition: {} }, 'quick'));
}

const COMMAND_FOR: Record<Game, string> = { gurps: '/enigma', exp: '/aid' };

export function checkGame<G extends Game>(artifact: Artifact, game: G): Extract<Artifact, { game: G }> {
  if (artifact.game === game) return artifact as Extract<Artifact, { game: G }>;
  const { name, game: its } = artifact;
  throw new Refusal(`${name} is played under ${its.toUpperCase()}, so use ${COMMAND_FOR[its]} for it.`);
}

/** Odds come from an artifact's secrets, so on a prepared one they are the GM's. */
export function findForOdds<G extends Game>(turn: Turn, artifact: string, game: G): Extract<Artifact, { game: G }> {
  const found = checkGame(findArtifact(turn, { artifact }, 'revealed'), game);
  if (!isQuick(found) && !isGm(turn)) {
    throw new Refusal(
      `The odds on ${found.name} are for the GM alone. Leave out the artifact to try your own numbers.`,
    );
  }
  return found;
}
