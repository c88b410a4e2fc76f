import { type Artifact, type Blueprint, isQuick, type Listing } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import {
  type ArtifactTarget,
  addArtifact,
  artifactsHere,
  artifactsNamed,
  checkRoom,
  findAsGm,
  load,
} from '../artifacts.ts';
import { confirm } from '../interruptions.ts';
import { matching, onlyOne, referenceTo } from '../lookup.ts';
import type { Turn } from '../turn.ts';
import { requireGm, requirePreparer } from './rights.ts';

const namesakes = (turn: Turn, name: string): Listing[] =>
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
  return load(turn, addArtifact(turn, { ...blueprint, revealed: false }, turn.user.id));
}

export const createArtifact = (turn: Turn, name: string, game: Game): Artifact =>
  prepare(turn, { name, game, revealed: false, definition: {} });

/** Editing a quick artifact makes it a prepared one. */
export function openForEditing(turn: Turn, target: ArtifactTarget): Artifact {
  requirePreparer(turn);
  const artifact = findAsGm(turn, target, 'hidden');
  if (!isQuick(artifact)) return artifact;
  checkNameIsFree(turn, artifact.name, artifact);
  turn.store.artifacts.save({ ...artifact, preparerId: turn.user.id });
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

export const preparedElsewhere = ({ store, user, place }: Turn): Listing[] =>
  store.artifacts.preparedBy(user.id).filter(({ channelId }) => channelId !== place.channelId);

export function bring(turn: Turn, name: string, keepProgress: boolean | undefined): Artifact {
  const { store, place } = turn;
  requirePreparer(turn);
  const listing = onlyOne(matching(preparedElsewhere(turn), name), 'of your artifacts');
  if (!listing) {
    const isHere = artifactsNamed(turn, name).length > 0;
    throw new Refusal(
      isHere
        ? `${name} is already here.`
        : `You have prepared no artifact called ${name} elsewhere. Pick one from the list as you type.`,
    );
  }
  checkNameIsFree(turn, listing.name);
  checkRoom(turn, 1);

  const sameSpace = listing.spaceId === place.spaceId;
  if (!sameSpace && keepProgress !== false && store.actions.last(listing.id)) {
    confirm(
      turn.consent,
      `Progress cannot follow ${listing.name} from another server or a DM, because characters stay where they were made.`,
      'Bring it and erase its progress',
    );
  }
  if (!sameSpace || keepProgress === false) store.erase.play(listing.id);
  store.channels.add(place);
  const revealed = listing.revealed && namesakes(turn, listing.name).length === 0;
  store.artifacts.save({ ...listing, spaceId: place.spaceId, channelId: place.channelId, revealed });
  return load(turn, listing);
}

export interface Imported {
  name: string;
  updated: boolean;
  revealed: boolean;
}

function importOne(turn: Turn, blueprint: Blueprint): Imported {
  const { name, game, definition } = blueprint;
  const sameName = namesakes(turn, name);
  const visible = sameName.find(({ revealed }) => revealed);
  const existing = sameName.find((each) => !isQuick(each)) ?? (blueprint.revealed ? visible : undefined);
  if (!existing) return { name, updated: false, revealed: addArtifact(turn, blueprint, turn.user.id).revealed };
  if (existing.game !== game) {
    throw new Refusal(
      `Nothing was imported. ${name}: game must be ${existing.game}, like the artifact of that name here.`,
    );
  }
  // A file never hides what is in play, and never reveals a second artifact of one name.
  const revealed = existing.revealed || (blueprint.revealed && !visible);
  turn.store.artifacts.save({ ...existing, name, revealed, preparerId: existing.preparerId ?? turn.user.id });
  turn.store.artifacts.define(existing.id, definition);
  return { name, updated: true, revealed };
}

/** An artifact that is already here takes the file's fields and keeps its progress. */
export function importArtifacts(turn: Turn, blueprints: Blueprint[]): Imported[] {
  requirePreparer(turn);
  const imported = blueprints.map((blueprint) => importOne(turn, blueprint));
  if (imported.some(({ updated }) => !updated)) checkRoom(turn, 0);
  return imported;
}

export function artifactsToExport(turn: Turn, name: string | undefined): Blueprint[] {
  if (name !== undefined) return [findAsGm(turn, { artifact: name }, 'hidden')];
  requireGm(turn);
  const all = artifactsHere(turn);
  if (all.length === 0) throw new Refusal('There is nothing here to export. Start with /artifact create.');
  // A file cannot hold one name twice, so a prepared artifact stands for its quick namesake.
  const isShadowed = (one: Listing) => isQuick(one) && all.some((other) => other.key === one.key && !isQuick(other));
  return all.filter((listing) => !isShadowed(listing)).map((listing) => load(turn, listing));
}
