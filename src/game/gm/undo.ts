import type { Act } from '../../model/acts.ts';
import { isQuick, type Listing } from '../../model/artifact.ts';
import { patchBetween, patched } from '../../model/patch.ts';
import { Refusal } from '../../refusal.ts';
import type { Action } from '../../store/actions.ts';
import type { EnteredDice } from '../../store/dice.ts';
import { type ArtifactTarget, artifactsHere, findAsGm, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { confirm } from '../interruptions.ts';
import { type EventView, eventViewer } from '../views/events.ts';
import { requireGm } from './rights.ts';

/** An action, as much as names it. */
export interface ActView {
  kind: Act;
  actor?: string;
  whom: string[] | 'everyone';
}

/** What an undo took back, or a redo restored. */
export type Reversed =
  | { act: ActView; artifact: Listing; events: EventView[]; news?: { act: ActView; characterId?: string } }
  | { faces: number[]; characterName?: string }
  | { minutes: number };

interface Reversible {
  step: number;
  what(): Reversed;
  number?: number;
  reverse(atStep: number): void;
}

/** With `seen`, it names only those whom the players saw it touch. */
export function actView({ store }: Context, action: Action, seen = false): ActView {
  const { artifactId, kind, characterId, firstEvent, lastEvent, reversal } = action;
  if (characterId !== null) return { kind, actor: store.characters.nameOf(characterId), whom: [] };
  const isForAll = store.events.range(artifactId, firstEvent, lastEvent).some((event) => event.characterId === null);
  if (isForAll && (kind === 'reset' || kind === 'identification' || kind === 'opening'))
    return { kind, whom: 'everyone' };
  // A bystander has a record in the action too, though it was not for them.
  const affected = reversal.cards.length > 0 || seen ? reversal.cards : Object.keys(reversal.characters);
  return { kind, whom: affected.flatMap((id) => store.characters.nameOf(id) ?? []) };
}

/** Applies an action's reversal, and stores the opposite one in its place. */
function applyReversal(context: Context, action: Action, undone: boolean): void {
  const { store } = context;
  const { artifactId, reversal } = action;
  const artifact = load(context, { id: artifactId });
  const opposite = { ...reversal, characters: { ...reversal.characters } };
  if (reversal.condition) {
    const condition = patched(artifact.condition, reversal.condition);
    store.artifacts.setCondition(artifact, condition);
    opposite.condition = patchBetween(condition, artifact.condition);
  }
  // Once a GM has prepared it, the definition is an edit, and edits stay.
  if (reversal.definition && isQuick(artifact)) {
    store.artifacts.define(artifactId, reversal.definition);
    opposite.definition = artifact.definition;
  }

  const stillExists = (characterId: string) => store.characters.listing(characterId) !== undefined;
  for (const [characterId, patch] of Object.entries(reversal.characters).filter(([id]) => stillExists(id))) {
    const standing = store.progress.get(artifact, characterId);
    const progress = patched(standing.progress, patch);
    const outdated = reversal.cards.includes(characterId);
    store.progress.save(artifact, { ...standing, progress, revision: standing.revision + Number(outdated) });
    opposite.characters[characterId] = patchBetween(progress, standing.progress);
  }
  store.notes.setUndone({ artifactId, action: action.number }, undone);
  store.events.setUndone(artifactId, action.firstEvent, action.lastEvent, undone);
  store.actions.setUndone({ ...action, reversal: opposite }, undone);
}

/** For the latest action that players saw at its artifact. */
export function undoAction(context: Context, action: Action): ActView {
  applyReversal(context, { ...action, step: context.store.actions.nextStep() }, true);
  return actView(context, action, true);
}

function actionAt(context: Context, artifact: Listing, undoing: boolean): Reversible[] {
  const { actions, characters, events } = context.store;
  const action = undoing ? actions.undoable(artifact) : actions.redoable(artifact);
  if (!action) return [];
  const { step, number, firstEvent, lastEvent, reversal } = action;
  const [only, another] = reversal.cards.filter((id) => characters.listing(id));
  const what = () => ({
    artifact,
    act: actView(context, action),
    events: events
      .range(artifact.id, firstEvent, lastEvent)
      .flatMap(eventViewer(context, load(context, artifact), 'gm')),
    news: reversal.visible
      ? { act: actView(context, action, true), characterId: another ? undefined : only }
      : undefined,
  });
  return [{ step, number, what, reverse: (atStep) => applyReversal(context, { ...action, step: atStep }, undoing) }];
}

/** Entered dice and game time belong to the channel, and so bear on every artifact in it. */
function actsInChannel({ store, place: { channelId } }: Context, undoing: boolean): Reversible[] {
  const dice: (EnteredDice & { undoneAt?: number })[] = store.dice[undoing ? 'latest' : 'undone'](channelId);
  return [
    ...dice.map(({ characterId, faces, step, undoneAt }) => ({
      step: undoneAt ?? step,
      what: () => ({ faces, characterName: store.characters.nameOf(characterId) }),
      reverse: (atStep: number) => store.dice.setUndone(channelId, step, atStep, undoing),
    })),
    ...store.time.next(channelId, undoing).map(({ step, minutes }) => ({
      step,
      what: () => ({ minutes }),
      reverse: (atStep: number) => store.time.reverse(channelId, step, atStep),
    })),
  ];
}

function latest(context: Context, target: ArtifactTarget | undefined, undoing: boolean, hereToo = true) {
  if (!target) requireGm(context);
  const artifacts = target
    ? [findAsGm(context, target, 'revealed')]
    : artifactsHere(context).filter(({ onHold }) => !onHold);
  const actions = artifacts.flatMap((listing) => actionAt(context, listing, undoing));
  return [...actions, ...(hereToo ? actsInChannel(context, undoing) : [])].sort((a, b) => b.step - a.step)[0];
}

const movedOn = (command: string) =>
  new Refusal(`Things have moved on since that button was drawn, so it did nothing. ${command} has the latest.`);

/** A button gives the number of the action that it names, and takes back no other. `inWords` is for a question. */
export function undo(context: Context, inWords: (what: Reversed) => string, target?: ArtifactTarget, named?: number) {
  const { store, place, consent } = context;
  const found = latest(context, target, true, named === undefined);
  if (named !== undefined && found?.number !== named) throw movedOn('GM view');
  if (!found) throw new Refusal('There is nothing left to undo. Earlier versions of a text are in /artifact edit.');

  const what = found.what();
  const reachesPast = named === undefined && store.channels.lastingStep(place.channelId) > found.step;
  if (reachesPast || consent.agreed) {
    const cause = reachesPast
      ? 'Undo goes newest first, and leaves edits, reveals, discoveries and settings alone'
      : 'Play has moved on';
    confirm(context, `${cause}, so it would take back ${inWords(what)}`, 'Take that back', undefined, `${found.step}`);
  }
  if (reachesPast) store.channels.setLastingStep(place.channelId, 0);
  const step = store.actions.nextStep();
  found.reverse(step);
  return { what, step };
}

/** A button gives the step of the undo that it answers. */
export function redo(context: Context, target?: ArtifactTarget, undoStep?: number): Reversed {
  const found = latest(context, target, false);
  if (undoStep !== undefined && found?.step !== undoStep) throw movedOn('/gm redo');
  if (!found)
    throw new Refusal('There is nothing to redo. What was taken back is kept until something new happens there.');
  const what = found.what();
  found.reverse(context.store.actions.nextStep());
  return what;
}
