import { isDeepStrictEqual } from 'node:util';
import { type Artifact, type Blueprint, isSealed, type Listing, toFileEntry } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { addArtifact, artifactsHere, checkRoom, findBehindScreen, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { bestSpelt } from '../lookup.ts';
import { type Rewritten, rewrite } from './editing.ts';
import { checkNameIsFree, namesakes } from './preparation.ts';
import { hasGm, requireGm } from './rights.ts';
import { keptOnImport } from './settings.ts';

export interface Imported extends Rewritten {
  isNew: boolean;
  /** A quick artifact has its name, which keeps it hidden. */
  clashes: boolean;
}

/** An artifact that is already here takes the file's fields. It keeps its progress, and who can see it. */
export function importArtifact(context: Context, { doubts, ...blueprint }: Blueprint, step: number): Imported {
  const sameName = namesakes(context, blueprint.name).map((each) => load(context, each));
  const prepared = sameName.filter(({ kind }) => kind === 'prepared');
  const existing =
    bestSpelt(prepared, blueprint.name)[0] ??
    sameName.find((other) => !isSealed(other) && isDeepStrictEqual(toFileEntry(other), toFileEntry(blueprint)));
  if (existing?.onHold) checkNameIsFree(context, blueprint.name);
  const settled = playOf(blueprint).settle(context, blueprint.name, blueprint.definition, existing?.definition, doubts);
  if (!existing) {
    // A quick artifact is never written over: its players could have "earned" the secrets before there were any.
    const clashes = sameName.length > 0;
    const revealed = blueprint.revealed && !clashes;
    const artifact = addArtifact(context, { ...blueprint, definition: settled, revealed }, 'prepared');
    return { artifact, isNew: true, clashes, changed: [], removed: [] };
  }
  const definition = { ...keptOnImport(existing), ...settled };
  if (existing.game === blueprint.game)
    return { ...rewrite(context, existing, { ...blueprint, definition }, step), isNew: false, clashes: false };
  throw new Refusal(
    `Nothing was imported. ${blueprint.name}: game must be ${existing.game}, like the artifact of that name here.`,
  );
}

/** Counts the new ones too, whether or not they are stored yet. */
export function checkRoomFor(context: Context, imported: Imported[]): void {
  const arrivals = new Set(imported.filter(({ isNew }) => isNew).map(({ artifact }) => artifact.id));
  if (arrivals.size === 0) return;
  const others = artifactsHere(context).filter(({ id }) => !arrivals.has(id));
  checkRoom(context, arrivals.size, others);
}

/** `leftOut` has what an export of everything lacks, by cause. */
type Export = { listings: Listing[]; leftOut: Record<string, Listing[]> };

export function artifactsToExport(context: Context, name?: string): Export {
  if (name !== undefined) return { listings: [findBehindScreen(context, { artifact: name }, 'hidden')], leftOut: {} };
  requireGm(context);
  const all = artifactsHere(context);
  const sealed = all.filter((each) => each.kind === 'sealed' && isSealed(load(context, each)));
  const open = all.filter((each) => !each.onHold && !sealed.includes(each));
  // A file cannot hold one name twice, so a prepared artifact stands for its quick namesake.
  const shadowed = open.filter(
    (one) => one.kind !== 'prepared' && open.some((other) => other.key === one.key && other.kind === 'prepared'),
  );
  const held = all.filter(({ onHold }) => onHold);
  const leftOut = { sealed, 'the players’ namesake of a prepared one': shadowed, 'on hold': held };
  return { listings: open.filter((each) => !shadowed.includes(each)), leftOut };
}

/** Each is loaded only when its turn comes, so that an export holds one at a time, and ends if its GM goes. */
export function* stillHere(context: Context, listings: Listing[]): Generator<Artifact> {
  for (const listing of listings) {
    if (hasGm(context)) requireGm(context);
    const artifact = context.store.artifacts.get(listing.id);
    if (artifact?.channelId === context.place.channelId) yield artifact;
  }
}
