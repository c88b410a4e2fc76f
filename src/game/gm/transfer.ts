import { isDeepStrictEqual } from 'node:util';
import { type Artifact, type Blueprint, isQuick, type Listing, toFileEntry } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { addArtifact, artifactsHere, artifactsNamed, checkRoom, findAsGm, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { confirm } from '../interruptions.ts';
import { matching, onlyOne } from '../lookup.ts';
import { checkNameIsFree, namesakes } from './preparation.ts';
import { adoptIfAbandoned, asPreparer, ownPrepared, requireGm, requirePreparer } from './rights.ts';

export interface Imported {
  name: string;
  updated: boolean;
  revealed: boolean;
  /** A quick artifact has its name, which keeps it hidden. */
  clashes: boolean;
}

function importOne(context: Context, blueprint: Blueprint): Imported {
  const { name, game, definition } = blueprint;
  const sameName = namesakes(context, name);
  const existing = sameName.find((each) => !isQuick(each));
  const isUnchanged = (quick: Listing) => isDeepStrictEqual(toFileEntry(load(context, quick)), toFileEntry(blueprint));
  if (!existing && sameName.some(isUnchanged)) return { name, updated: true, revealed: true, clashes: false };
  // A quick artifact is never written over: its players could have "earned" the secrets before there were any.
  const clashes = sameName.some(isQuick);
  const revealed = existing?.revealed || (blueprint.revealed && !clashes);
  if (!existing) {
    addArtifact(context, { ...blueprint, revealed }, 'prepared');
  } else if (existing.game === game) {
    context.store.artifacts.save({ ...adoptIfAbandoned(context, existing), name, revealed });
    context.store.artifacts.define(existing.id, definition);
  } else {
    throw new Refusal(
      `Nothing was imported. ${name}: game must be ${existing.game}, like the artifact of that name here.`,
    );
  }
  return { name, updated: existing !== undefined, revealed, clashes };
}

/** An artifact that is already here takes the file's fields and keeps its progress. */
export function importArtifacts(context: Context, blueprints: Blueprint[]): Imported[] {
  requirePreparer(context);
  const imported = blueprints.map((blueprint) => importOne(context, blueprint));
  if (imported.some(({ updated }) => !updated)) checkRoom(context, 0);
  return imported;
}

export function artifactsToExport(context: Context, name: string | undefined): Blueprint[] {
  if (name !== undefined) return [findAsGm(context, { artifact: name }, 'hidden')];
  requireGm(context);
  const all = artifactsHere(context);
  if (all.length === 0) throw new Refusal('There is nothing here to export. Start with /artifact create.');
  // A file cannot hold one name twice, so a prepared artifact stands for its quick namesake.
  const isShadowed = (one: Listing) => isQuick(one) && all.some((other) => other.key === one.key && !isQuick(other));
  return all.filter((listing) => !isShadowed(listing)).map((listing) => load(context, listing));
}

export const preparedElsewhere = (context: Context): Listing[] =>
  ownPrepared(context).filter(({ channelId }) => channelId !== context.place.channelId);

export function bring(context: Context, name: string, keepProgress: boolean | undefined): Artifact {
  const { store, place } = context;
  requirePreparer(context);
  const listing = onlyOne(matching(preparedElsewhere(context), name), 'of your artifacts');
  if (!listing) {
    const isHere = artifactsNamed(context, name).length > 0;
    throw new Refusal(
      isHere
        ? `${name} is already here.`
        : `You have prepared no artifact called ${name} elsewhere. Pick one from the list as you type.`,
    );
  }
  checkNameIsFree(context, listing.name);
  checkRoom(context, 1);

  const sameSpace = listing.spaceId === place.spaceId;
  if (!sameSpace && keepProgress !== false && store.actions.last(listing.id)) {
    confirm(
      context.consent,
      `Progress cannot follow ${listing.name} from another server or a DM, because characters stay where they were made.`,
      'Bring it and erase its progress',
    );
  }
  if (!sameSpace || keepProgress === false) store.erase.play(listing.id);
  store.channels.add(place);
  const revealed = listing.revealed && namesakes(context, listing.name).length === 0;
  store.artifacts.save({ ...listing, ...asPreparer(context), ...place, revealed });
  return load(context, listing);
}
