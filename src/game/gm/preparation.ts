import type { Artifact, Blueprint, Listing } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import { LIMITS } from '../../model/limits.ts';
import { MIB } from '../../model/units.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import {
  type ArtifactTarget,
  addArtifact,
  artifactsNamed,
  checkRoom,
  checkUnsealed,
  findArtifact,
  findAsGm,
  findBehindScreen,
  load,
  relist,
} from '../artifacts.ts';
import type { Context } from '../context.ts';
import { seededDice } from '../dice-tray.ts';
import { confirm } from '../interruptions.ts';
import { bestSpelt, referenceTo } from '../lookup.ts';
import { hasGm, isGm, requireGm, requireOrBecomeGm } from './rights.ts';

/** Those that a GM here knows of, or may come to. */
export const namesakes = ({ store, place }: Context, name: string): Listing[] =>
  store.artifacts.named(place.channelId, nameKey(name)).filter(({ onHold, revealed }) => revealed || !onHold);

/** The artifact that the players already know by this hidden one's name. */
export function playersNamesake(context: Context, { name }: Listing): Listing | undefined {
  const theirs = namesakes(context, name).filter(({ kind, onHold }) => kind !== 'prepared' || onHold);
  return bestSpelt(theirs, name)[0];
}

/** A hidden artifact may share its name with a quick one, since players must be free to use the name. */
export function checkNameIsFree(context: Context, name: string, self?: Listing): void {
  const clash = namesakes(context, name).find(
    (other) => other.id !== self?.id && (other.kind === 'prepared' || (self?.revealed && self.key !== other.key)),
  );
  if (clash)
    throw new Refusal(
      `There is already an artifact called ${clash.name} here. Use another name, or rename that one with /artifact edit.`,
    );
}

/** In bytes of text: a user's, and their server's. */
export type Usage = { own: number; space: number };

export const usageOf = ({ store, user, place }: Context): Usage => ({
  own: store.writing.bytesWrittenBy(user.id),
  space: store.writing.bytesIn(place.spaceId),
});

/** What is already stored above a limit can still be changed, but not grow. */
export function checkQuota(before: Usage, { own, space }: Usage): void {
  const full = (whose: string, most: number) =>
    new Refusal(`${whose} can hold ${most / MIB} MiB of text, so nothing was saved. Make room with /artifact delete.`);
  if (own > Math.max(LIMITS.textBytesForUser, before.own)) throw full('Your artifacts', LIMITS.textBytesForUser);
  if (space > Math.max(LIMITS.textBytesInSpace, before.space))
    throw full('This server’s artifacts', LIMITS.textBytesInSpace);
}

/** Runs some writing as one step. */
export function asOneEdit<T>(context: Context, write: (step: number) => T): T {
  const before = usageOf(context);
  const result = write(context.store.actions.nextStep());
  checkQuota(before, usageOf(context));
  return result;
}

export function prepare(context: Context, blueprint: Blueprint): Artifact {
  requireOrBecomeGm(context);
  checkNameIsFree(context, blueprint.name);
  checkRoom(context, 1);
  return asOneEdit(context, () => addArtifact(context, { ...blueprint, revealed: false }, 'prepared'));
}

/** Where there is no GM, anyone may look at what has no secrets. Looking changes nothing. */
export function openForEditing(context: Context, target: ArtifactTarget): Artifact {
  const typed = 'artifactId' in target ? referenceTo({ id: target.artifactId }) : target.artifact;
  const open = !hasGm(context) && artifactsNamed(context, typed).find(({ kind }) => kind !== 'prepared');
  return open ? checkUnsealed(load(context, open)) : findBehindScreen(context, target, 'hidden');
}

/** Changing or hiding a quick artifact makes it a prepared one. */
export function putBehindScreen(context: Context, artifact: Artifact, changes: Partial<Artifact>): Artifact {
  requireOrBecomeGm(context);
  const changed = { ...artifact, ...changes, kind: 'prepared' } as const;
  if (changed.name !== artifact.name || artifact.kind !== 'prepared') checkNameIsFree(context, changed.name, artifact);
  // What Curio invented is not this GM's alone, to erase or to leave open to any newcomer.
  if (artifact.kind === 'sealed') context.store.writing.addNameless(artifact);
  return relist(context, changed);
}

export function reveal(context: Context, target: ArtifactTarget): Artifact {
  const artifact = findAsGm(context, target, 'hidden');
  if (artifact.revealed) throw new Refusal(`${artifact.name} is already revealed. /artifact show posts its card.`);
  const clash = playersNamesake(context, artifact);
  if (clash) {
    confirm(
      context,
      `The players have an artifact of their own that is also called ${clash.name}. To keep both, rename yours with /artifact edit. Or delete theirs, with its rolls, and reveal yours in its place.`,
      'Delete theirs and reveal',
      { artifact: referenceTo(artifact) },
      clash.id,
    );
    context.store.erase.artifact(clash.id);
  }
  return relist(context, { ...artifact, revealed: true });
}

export const hide = (context: Context, target: ArtifactTarget): Artifact =>
  putBehindScreen(context, openForEditing(context, target), { revealed: false });

/** A GM may delete even one that is on hold. So may whoever started a quick or sealed one, while it is theirs alone. */
function findToDelete(context: Context, target: ArtifactTarget): Artifact {
  const { store, user } = context;
  const artifact = findArtifact(context, target);
  const isFindersToDelete = !isGm(context) && artifact.kind !== 'prepared' && artifact.finderId === user.id;
  if (!isFindersToDelete) requireGm(context);
  else if (store.progress.othersHavePlayed(artifact.id, user.id)) {
    throw new Refusal(`Others have had a part in ${artifact.name} too, so it is no longer yours alone to delete.`);
  }
  return artifact;
}

export function deleteArtifact(context: Context, target: ArtifactTarget): Artifact {
  const artifact = findToDelete(context, target);
  const copy = artifact.kind === 'prepared' && !artifact.onHold ? '; /artifact export keeps a copy of its text' : '';
  confirm(
    context,
    `Delete ${artifact.name}, with all its progress and history? This cannot be undone${copy}.`,
    'Delete',
    { artifact: referenceTo(artifact) },
  );
  context.store.writing.release(context.user.id, artifact.id);
  context.store.erase.artifact(artifact.id);
  return artifact;
}

/** With no name, one at random that is not here yet. */
export function prepareFromLibrary(context: Context, library: Blueprint[], name?: string, game?: Game): Artifact {
  requireOrBecomeGm(context);
  const shelf = library.filter((each) => game === undefined || each.game === game);
  if (name !== undefined) {
    const named = shelf.find((each) => nameKey(each.name) === nameKey(name));
    const forGame = game ? ` for ${game.toUpperCase()}` : '';
    if (!named) throw new Refusal(`The library has no ${name}${forGame}. Pick one from the list as you type.`);
    return prepare(context, named);
  }
  const unused = shelf.filter((each) => artifactsNamed(context, each.name).length === 0);
  const picked = seededDice(context.chance.seed()).pick(unused);
  if (!picked) throw new Refusal('Every one of those is already here. Write your own with /artifact create.');
  return prepare(context, picked);
}
