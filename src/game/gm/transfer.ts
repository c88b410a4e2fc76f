import { isDeepStrictEqual } from 'node:util';
import { type Artifact, type Blueprint, isSealed, type Listing, toFileEntry } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { addArtifact, artifactsHere, artifactsNamed, checkRoom, findBehindScreen, load } from '../artifacts.ts';
import { type Context, idsOf } from '../context.ts';
import { playOf } from '../games.ts';
import { confirm } from '../interruptions.ts';
import { bestSpelt, matching, onlyOne } from '../lookup.ts';
import { tableView } from '../views/player.ts';
import { type Rewritten, rewrite } from './editing.ts';
import { owns, sitsOver } from './ownership.ts';
import { asOneEdit, checkNameIsFree, namesakes, withinTextLimits } from './preparation.ts';
import { requireGm, requireOrBecomeGm } from './rights.ts';
import { keptOnImport } from './settings.ts';

export interface Imported extends Rewritten {
  isNew: boolean;
  /** A quick artifact has its name, which keeps it hidden. */
  clashes: boolean;
}

function importOne(context: Context, blueprint: Blueprint, step: number): Imported {
  const sameName = namesakes(context, blueprint.name).map((each) => load(context, each));
  const prepared = sameName.filter(({ kind }) => kind === 'prepared');
  const existing =
    bestSpelt(prepared, blueprint.name)[0] ??
    sameName.find((other) => !isSealed(other) && isDeepStrictEqual(toFileEntry(other), toFileEntry(blueprint)));
  const settled = playOf(blueprint).settle(context, blueprint.name, blueprint.definition, existing?.definition);
  if (!existing) {
    // A quick artifact is never written over: its players could have "earned" the secrets before there were any.
    const clashes = sameName.length > 0;
    const artifact = addArtifact(
      context,
      { ...blueprint, definition: settled, revealed: blueprint.revealed && !clashes },
      'prepared',
    );
    return { artifact, isNew: true, clashes, changed: [], removed: [] };
  }
  const definition = { ...keptOnImport(existing), ...settled };
  if (existing.game === blueprint.game)
    return { ...rewrite(context, existing, { ...blueprint, definition }, step), isNew: false, clashes: false };
  throw new Refusal(
    `Nothing was imported. ${blueprint.name}: game must be ${existing.game}, like the artifact of that name here.`,
  );
}

/** An artifact that is already here takes the file's fields. It keeps its progress, and who can see it. */
export function importArtifacts(context: Context, blueprints: Blueprint[]): { imported: Imported[]; step: number } {
  requireOrBecomeGm(context);
  return asOneEdit(context, (step) => {
    const imported = blueprints.map((blueprint) => importOne(context, blueprint, step));
    if (imported.some(({ isNew }) => isNew)) checkRoom(context, 0);
    return { imported, step };
  });
}

/** The names that an export of everything lacks, by cause. */
export type LeftOut = Partial<Record<'sealed' | 'shadowed' | 'inherited', string[]>>;

function listingsToExport(context: Context, name: string | undefined): { listings: Listing[]; leftOut: LeftOut } {
  if (name !== undefined) return { listings: [findBehindScreen(context, { artifact: name }, 'hidden')], leftOut: {} };
  const beforeClaim = artifactsHere(context);
  requireGm(context);
  const all = artifactsHere(context);
  const inherited = beforeClaim.filter(({ id }) => !all.some((each) => each.id === id));
  const sealed = all.filter((each) => each.kind === 'sealed' && isSealed(load(context, each)));
  const open = all.filter((each) => !sealed.includes(each));
  // A file cannot hold one name twice, so a prepared artifact stands for its quick namesake.
  const shadowed = open.filter(
    (one) => one.kind !== 'prepared' && open.some((other) => other.key === one.key && other.kind === 'prepared'),
  );
  const names = (listings: Listing[]) => listings.map((each) => each.name);
  return {
    listings: open.filter((each) => !shadowed.includes(each)),
    leftOut: { sealed: names(sealed), shadowed: names(shadowed), inherited: names(inherited) },
  };
}

/** Checks now, but loads only when asked, so that a waiting export holds no memory. Rights may change, so it checks again. */
export function artifactsToExport(context: Context, name: string | undefined) {
  const { listings, leftOut } = listingsToExport(context, name);
  return {
    total: listings.length,
    leftOut,
    load: (): Blueprint[] => listingsToExport(context, name).listings.map((listing) => load(context, listing)),
  };
}

/** What the user owns, and what they have written in where they still sit as GM. */
export function preparedElsewhere(context: Context): Listing[] {
  const { store, user, place } = context;
  const ids = idsOf(user);
  return store.artifacts
    .writtenBy(ids)
    .filter(({ channelId }) => channelId !== place.channelId)
    .filter((artifact) => ids.some((id) => owns(store, id, artifact)) || sitsOver(context, artifact));
}

function whyProgressStays(context: Context, listing: Listing): string | undefined {
  if (listing.spaceId !== context.place.spaceId) return 'characters stay in the server or DM where they were made';
  const unseen = context.store.writing.isRuledUnseen(listing.id) && !sitsOver(context, listing);
  return unseen ? 'it holds other GMs’ secret rulings' : undefined;
}

/** It may have been tried out in private, or played by another group. Even a mishap tells a secret, in its history. */
function confirmIfPlayed(context: Context, artifact: Artifact): void {
  const { sharedFacts, characters } = tableView(context, artifact);
  // A reset or an undo clears the card, but not the history.
  const hasHistory = context.store.events.firstShown(artifact.id) !== undefined;
  if (!hasHistory && sharedFacts.length === 0 && characters.length === 0) return;
  const when = artifact.revealed ? '' : ', once it is revealed';
  const prompt = `This shows everyone here all that has happened and been learnt at ${artifact.name}${when}. To erase its progress instead, add keep-progress:False.`;
  confirm(context, prompt, 'Bring it with its progress', undefined, `${artifact.id} ${prompt}`);
}

/** It says where the artifact is, since namesakes look alike in the list. */
function confirmErasure(context: Context, { id, name, channelId }: Listing, obstacle: string | undefined): void {
  if (!context.store.actions.any(id)) return;
  const why = obstacle ? `Progress cannot follow ${name}, because ${obstacle}. ` : '';
  const prompt = `${why}This erases all rolls and rulings at ${name}${channelId ? ` in <#${channelId}>` : ''}.`;
  confirm(context, prompt, 'Bring it and erase its progress', undefined, `${id} ${prompt}`);
}

export function bring(context: Context, name: string, keepProgress: boolean | undefined): Artifact {
  const { store, place } = context;
  requireOrBecomeGm(context);
  const listing = onlyOne(matching(preparedElsewhere(context), name), 'of your artifacts');
  if (!listing) {
    const [here] = artifactsNamed(context, name);
    if (here) throw new Refusal(`${here.name} is already here.`);
    throw new Refusal(
      `You have prepared no artifact called ${name} elsewhere that is yours to take. Pick one from the list as you type.`,
    );
  }
  checkNameIsFree(context, listing.name);
  checkRoom(context, 1);

  const obstacle = whyProgressStays(context, listing);
  if (obstacle || keepProgress === false) {
    confirmErasure(context, listing, obstacle);
    store.erase.play(listing.id);
  }
  store.channels.add(place);
  const revealed = listing.revealed && namesakes(context, listing.name).length === 0;
  const writtenBy = listing.keeperId === context.user.id ? listing.writtenBy : 'several';
  withinTextLimits(context, () =>
    store.artifacts.save({ ...listing, ...place, keeperId: context.user.id, writtenBy, revealed }),
  );
  store.writing.setRuledUnseen(listing.id, false);
  const brought = load(context, listing);
  if (keepProgress === undefined) confirmIfPlayed(context, brought);
  return brought;
}
