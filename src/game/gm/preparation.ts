import { type Artifact, type Blueprint, isQuick, type Listing } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { type ArtifactTarget, addArtifact, checkRoom, findAsGm, load } from '../artifacts.ts';
import { confirm } from '../interruptions.ts';
import { referenceTo } from '../lookup.ts';
import type { Turn } from '../turn.ts';
import { asPreparer, requirePreparer } from './rights.ts';

export const namesakes = (turn: Turn, name: string): Listing[] =>
  turn.store.artifacts.named(turn.place.channelId, nameKey(name));

/** A hidden artifact may share its name with a quick one, since players must be free to use the name. */
export function checkNameIsFree(turn: Turn, name: string, self?: Listing): void {
  const clash = namesakes(turn, name).find((other) => other.id !== self?.id && (!isQuick(other) || self?.revealed));
  if (clash)
    throw new Refusal(`There is already an artifact called ${clash.name} here. Pick another name, or edit that one.`);
}

export function prepare(turn: Turn, blueprint: Blueprint): Artifact {
  requirePreparer(turn);
  checkNameIsFree(turn, blueprint.name);
  checkRoom(turn, 1);
  return load(turn, addArtifact(turn, { ...blueprint, revealed: false }, 'prepared'));
}

export const createArtifact = (turn: Turn, name: string, game: Game): Artifact =>
  prepare(turn, { name, game, revealed: false, definition: {} });

/** Editing a quick artifact makes it a prepared one. */
export function openForEditing(turn: Turn, target: ArtifactTarget): Artifact {
  requirePreparer(turn);
  const artifact = findAsGm(turn, target, 'hidden');
  if (!isQuick(artifact)) return artifact;
  checkNameIsFree(turn, artifact.name, artifact);
  turn.store.artifacts.save({ ...artifact, ...asPreparer(turn) });
  return load(turn, artifact);
}

export function reveal(turn: Turn, target: ArtifactTarget): Artifact {
  const artifact = findAsGm(turn, target, 'hidden');
  if (artifact.revealed) throw new Refusal(`${artifact.name} is already revealed. /artifact show posts its card.`);
  const clash = namesakes(turn, artifact.name).find(({ revealed }) => revealed);
  if (clash) {
    confirm(
      turn.consent,
      `The players have started a quick artifact that is also called ${clash.name}. To keep both, rename yours with /artifact edit. Or delete theirs, with its rolls, and reveal yours in its place.`,
      'Delete theirs and reveal',
    );
    turn.store.artifacts.delete(clash.id);
  }
  turn.store.artifacts.save({ ...artifact, revealed: true });
  return load(turn, artifact);
}

export function hide(turn: Turn, target: ArtifactTarget): Artifact {
  const artifact = openForEditing(turn, target);
  turn.store.artifacts.save({ ...artifact, revealed: false });
  return load(turn, artifact);
}

export function deleteArtifact(turn: Turn, target: ArtifactTarget): Artifact {
  const artifact = findAsGm(turn, target);
  confirm(
    turn.consent,
    `Delete ${artifact.name}, with all its progress and history? This cannot be undone; /artifact export keeps a copy of its text.`,
    'Delete',
    { artifact: referenceTo(artifact) },
  );
  turn.store.artifacts.delete(artifact.id);
  return artifact;
}
