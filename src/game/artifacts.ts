import { type Artifact, type Blueprint, isQuick, isSealed, type Listing } from '../model/artifact.ts';
import type { Character } from '../model/character.ts';
import type { Game } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { MODELS, pristine } from '../model/state.ts';
import { Refusal } from '../refusal.ts';
import { nameKey } from '../rules/names.ts';
import type { Context } from './context.ts';
import { hadIt, isGm, requireGm, runs } from './gm/rights.ts';
import { channelDefaults } from './gm/settings.ts';
import { agreeingTo, confirm, hasAgreed, Question } from './interruptions.ts';
import { bestSpelt, isReference, matching, nearMiss, onlyOne, referenceTo } from './lookup.ts';

/** A typed name, or the id that a button carries. */
export type ArtifactTarget = { artifact: string } | { artifactId: string };

/** The same, with perhaps a character: typed, or on the button. */
export type FocusTarget = ArtifactTarget & { character?: string; characterId?: string };

/** Every search by a user goes through this, so to players a hidden artifact's name is simply unused. */
function seenBy(context: Context, listings: Listing[]): Listing[] {
  const visible = listings.filter(({ revealed }) => revealed);
  if (visible.length === listings.length || !isGm(context)) return visible;
  return listings.filter((each) => each.revealed || !each.onHold || hadIt(context, each));
}

/** A prepared artifact can be hidden, or move to a channel that its players cannot see, and be renamed and played there. */
export function isInSight({ store, user, place }: Context, { kind, revealed, channelId }: Listing): boolean {
  if (kind !== 'prepared') return true;
  return (
    revealed && (channelId === place.channelId || store.characters.activeId(channelId ?? '', user.id) !== undefined)
  );
}

export const artifactsHere = (context: Context): Listing[] =>
  seenBy(context, context.store.artifacts.inChannel(context.place.channelId));

export function artifactsNamed(context: Context, typed: string): Listing[] {
  if (isReference(typed)) return matching(artifactsHere(context), typed);
  return bestSpelt(seenBy(context, context.store.artifacts.named(context.place.channelId, nameKey(typed))), typed);
}

export const load = <G extends Game = Game>({ store }: Context, { id }: { id: string; game?: G }) =>
  store.artifacts.get(id) as Artifact<G>;

export function relist({ store }: Context, artifact: Artifact): Artifact {
  store.artifacts.save(artifact);
  return artifact;
}

const gone = () => new Refusal('That artifact is no longer here. /artifact list shows what is.');

function pointToParent({ store, place: { parentId } }: Context, typed: string): string | undefined {
  const found = parentId && store.artifacts.named(parentId, nameKey(typed)).find(({ revealed }) => revealed);
  return found ? `${found.name} is in this thread’s channel, so play it there: <#${parentId}>.` : undefined;
}

function hintFor(context: Context, typed: string): string | undefined {
  const near = nearMiss(artifactsHere(context), typed);
  return pointToParent(context, typed) ?? (near && `Did you mean ${near.name}?`);
}

/** `prefer` settles which is meant when a hidden artifact and a visible one share a name. */
export function findArtifact(context: Context, target: ArtifactTarget, prefer?: 'revealed' | 'hidden'): Artifact {
  if ('artifactId' in target) {
    const artifact = context.store.artifacts.get(target.artifactId);
    if (artifact?.channelId !== context.place.channelId || seenBy(context, [artifact]).length === 0) throw gone();
    return artifact;
  }

  const named = artifactsNamed(context, target.artifact);
  const preferred = named.filter(({ revealed }) => prefer && revealed === (prefer === 'revealed'));
  const found = onlyOne(preferred.length > 0 ? preferred : named, 'artifact here');
  if (found) return load(context, found);
  if (isReference(target.artifact)) throw gone();
  const hint = hintFor(context, target.artifact) ?? '/artifact list shows what is here.';
  throw new Refusal(`There is no artifact called ${target.artifact} here. ${hint}`);
}

/** One that is on hold is taken up, by a GM who had it and agrees to share it. */
export function findAsGm(context: Context, target: ArtifactTarget, prefer?: 'revealed' | 'hidden'): Artifact {
  requireGm(context);
  const artifact = findArtifact(context, target, prefer);
  if (!artifact.onHold) return artifact;
  if (!hadIt(context, artifact))
    throw new Refusal(`${artifact.name} was prepared under an earlier GM, so only a GM who had it can take it up.`);
  confirm(context, `${artifact.name} is on hold. Taking it up shows its secrets to every GM here.`, 'Take it up');
  return relist(context, { ...artifact, onHold: false });
}

export function checkUnsealed(artifact: Artifact): Artifact {
  if (!isSealed(artifact)) return artifact;
  throw new Refusal(
    `${artifact.name} is sealed, so nobody can look behind its screen. Its card has a button that ends the mystery.`,
  );
}

/** For whatever shows a GM its secrets. */
export function findBehindScreen(context: Context, target: ArtifactTarget, prefer?: 'revealed' | 'hidden'): Artifact {
  return checkUnsealed(findAsGm(context, target, prefer));
}

/** Players count only what they can see, or a refusal would tell them of a hidden artifact. */
export function checkRoom(context: Context, arriving: number, here = artifactsHere(context)): void {
  if (here.length + arriving > LIMITS.artifactsInChannel) {
    throw new Refusal(
      `A channel holds ${LIMITS.artifactsInChannel} artifacts. Make room with /artifact delete, or play in a thread.`,
    );
  }
}

export function addArtifact(context: Context, blueprint: Blueprint, kind: Listing['kind']): Artifact {
  const { name, game, revealed, definition } = blueprint;
  const { store, place, chance, user } = context;
  const listing: Listing = {
    id: chance.id(),
    name,
    game,
    revealed,
    key: nameKey(name),
    spaceId: place.spaceId,
    channelId: place.channelId,
    kind,
    finderId: kind === 'prepared' ? null : user.id,
    onHold: false,
  };
  store.channels.add(place);
  store.artifacts.save(listing);
  if (kind === 'prepared') store.writing.addCopy(user.id, listing);
  const fields = { ...channelDefaults(context, game), ...definition };
  store.artifacts.define(listing.id, fields);
  return { ...listing, clock: 0, condition: pristine(game), definition: fields };
}

export const mayStartArtifacts = (context: Context): boolean =>
  context.store.channels.settings(context.place).quickPlay || isGm(context);

/** Quick play: an unused name makes an artifact. */
export function findOrImprovise(context: Context, target: ArtifactTarget, game: Game): Artifact {
  if ('artifactId' in target || isReference(target.artifact)) return findArtifact(context, target);
  const name = target.artifact;
  if (artifactsNamed(context, name).length > 0) return findArtifact(context, target, 'revealed');

  if (!mayStartArtifacts(context)) {
    const hint = hintFor(context, name) ?? '/artifact list shows what you can play.';
    throw new Refusal(`There is no artifact called ${name} here, and quick play is off. ${hint}`);
  }
  const inParent = pointToParent(context, name);
  if (inParent && !hasAgreed(context, 'fork')) {
    throw new Question(`${inParent} One started here would be a separate artifact.`, [
      { label: 'Start another here', consent: agreeingTo(context, 'fork') },
    ]);
  }
  const here = artifactsHere(context);
  const sameGame = here.filter((each) => each.game === game);
  const near = context.consent.confirmed ? undefined : nearMiss(sameGame, name);
  if (near) {
    throw new Question(`Did you mean ${near.name}? There is no ${name} here yet.`, [
      { label: `Yes, ${near.name}`, values: { artifact: referenceTo(near) } },
      { label: `No, start ${name}`, consent: { confirmed: true } },
    ]);
  }
  checkRoom(context, 1, here);
  return addArtifact(context, { name, game, revealed: true, definition: {} }, 'quick');
}

export function checkGame<G extends Game>(artifact: Artifact, game: G): Artifact<G> {
  if (artifact.game === game) return artifact as Artifact<G>;
  const { title, command } = MODELS[artifact.game];
  throw new Refusal(`${artifact.name} is played under ${title}, so use ${command} for it.`);
}

/** Odds come from an artifact's secrets, so on a prepared one they are the GM's. */
export function findForOdds<G extends Game>(context: Context, artifact: string, game: G): Artifact<G> {
  const found = checkGame(findArtifact(context, { artifact }, 'revealed'), game);
  checkUnsealed(found);
  if (found.condition.destroyed) throw new Refusal(`${found.name} is destroyed, so there is no next roll to weigh.`);
  if (found.kind !== 'prepared' || runs(context, found)) return found;
  throw new Refusal(`The odds on ${found.name} are for the GM alone. Leave out the artifact to try your own numbers.`);
}

/** The answer to a request for odds. */
export interface Outlook<Forecast> {
  forecast: Forecast;
  /** Whose numbers were counted, and where. */
  heading?: string;
  secret?: boolean;
}

/** Odds show a character's numbers, which a GM may see but not post. */
export function outlookOf(context: Context, character?: Character, artifact?: Artifact) {
  const isAnothers = !!character?.userId && character.userId !== context.user.id;
  const heading = character && (artifact ? `${character.name} · ${artifact.name}` : character.name);
  return { heading, secret: isAnothers || (artifact && !isQuick(artifact)) };
}
