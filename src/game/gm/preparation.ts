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
  checkWouldStay,
  findArtifact,
  findAsGm,
  findBehindScreen,
  relist,
} from '../artifacts.ts';
import type { Context } from '../context.ts';
import { seededDice } from '../dice-tray.ts';
import { confirm } from '../interruptions.ts';
import { bestSpelt, referenceTo } from '../lookup.ts';
import { isGm, requireOrBecomeGm } from './rights.ts';

export const namesakes = (context: Context, name: string): Listing[] =>
  context.store.artifacts.named(context.place.channelId, nameKey(name));

/** The players' own artifact that has this one's name. */
export function playersNamesake(context: Context, { name }: Listing): Listing | undefined {
  const theirs = namesakes(context, name).filter(({ kind }) => kind !== 'prepared');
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

/** What is already stored above a limit can still be changed, so long as it does not grow. */
export function withinTextLimits<T>({ store, user, place }: Context, write: () => T): T {
  const limits = [
    {
      whose: 'The artifacts that you wrote in last',
      most: LIMITS.textBytesForUser,
      size: () => store.writing.bytesKeptBy(user.id),
    },
    {
      whose: 'This server’s artifacts',
      most: LIMITS.textBytesInSpace,
      size: () => store.writing.bytesIn(place.spaceId),
    },
  ].map((limit) => ({ ...limit, before: limit.size() }));
  const result = write();
  const broken = limits.find(({ size, most, before }) => size() > Math.max(most, before));
  if (!broken) return result;
  throw new Refusal(
    `${broken.whose} can hold ${broken.most / MIB} MiB of text, so nothing was saved. Make room with /artifact delete.`,
  );
}

/** Runs some writing as one step, which **Put back** takes back whole and which undo leaves alone. */
export function asOneEdit<T>(context: Context, write: (step: number) => T): T {
  const { store, place } = context;
  const step = store.actions.nextStep();
  const result = withinTextLimits(context, () => write(step));
  store.channels.setLastingStep(place.channelId, step);
  return result;
}

export function prepare(context: Context, blueprint: Blueprint): Artifact {
  requireOrBecomeGm(context);
  checkNameIsFree(context, blueprint.name);
  checkRoom(context, 1);
  return asOneEdit(context, () => addArtifact(context, { ...blueprint, revealed: false }, 'prepared'));
}

/** Editing a quick artifact makes it a prepared one. */
export function openForEditing(context: Context, target: ArtifactTarget): Artifact {
  checkWouldStay(context, target);
  requireOrBecomeGm(context);
  const artifact = findBehindScreen(context, target, 'hidden');
  if (artifact.kind === 'prepared') return artifact;
  checkNameIsFree(context, artifact.name, artifact);
  return relist(context, { ...artifact, kind: 'prepared', keeperId: context.user.id });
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

export function hide(context: Context, target: ArtifactTarget): Artifact {
  return relist(context, { ...openForEditing(context, target), revealed: false });
}

/** Whoever started a quick or sealed artifact may delete it too, while it is theirs alone. */
function findToDelete(context: Context, target: ArtifactTarget): Artifact {
  const { store, user } = context;
  const artifact = findArtifact(context, target);
  const isFindersToDelete = !isGm(context) && artifact.kind !== 'prepared' && artifact.finderId === user.id;
  if (!isFindersToDelete) return findAsGm(context, { artifactId: artifact.id });
  if (store.progress.othersHavePlayed(artifact.id, user.id)) {
    throw new Refusal(`Others have had a part in ${artifact.name} too, so it is no longer yours alone to delete.`);
  }
  return artifact;
}

export function deleteArtifact(context: Context, target: ArtifactTarget): Artifact {
  const artifact = findToDelete(context, target);
  const copy = artifact.kind === 'prepared' ? '; /artifact export keeps a copy of its text' : '';
  confirm(
    context,
    `Delete ${artifact.name}, with all its progress and history? This cannot be undone${copy}.`,
    'Delete',
    { artifact: referenceTo(artifact) },
  );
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
