import { isQuick, type Listing } from '../../model/artifact.ts';
import { patchBetween, patched } from '../../model/patch.ts';
import { Refusal } from '../../refusal.ts';
import { type Action, RESET } from '../../store/actions.ts';
import type { EnteredDice } from '../../store/dice.ts';
import { type ArtifactTarget, artifactsHere, findAsGm, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { confirm } from '../interruptions.ts';
import type { Overridden } from './intervention.ts';
import { isGm, requireGm } from './rights.ts';

export type Reversed = Partial<Overridden> & Pick<Overridden, 'summary'>;

/** Something that can be taken back or restored: an action at an artifact, or dice entered in the channel. */
interface Reversible {
  step: number;
  number?: number;
  what: string;
  reverse(atStep: number): Omit<Reversed, 'summary'>;
}

const LIST = new Intl.ListFormat('en-GB');
const MOST_NAMED = 3;

/** As in “Ana’s attempt”, or “a ruling for Ana and Bo”. */
export function describeAction({ store }: Context, { artifactId, title, characterId, reversal }: Action): string {
  const actor = store.characters.nameOf(characterId);
  if (actor) return `${actor}’s ${title.replace(/^an? /, '')}`;
  if (characterId !== null) return title;
  const { condition } = reversal;
  // Version 1 stored the whole condition, so only a difference shows that the action solved it.
  const solved = condition?.set?.solved;
  const solves = solved !== undefined && solved !== store.artifacts.get(artifactId)?.condition.solved;
  if (solves || (condition && title === RESET)) return `${title} for everyone`;
  // A bystander has a record in the action too, though it was not for them.
  const affected = reversal.cards.length > 0 ? reversal.cards : Object.keys(reversal.characters);
  const names = affected.flatMap((id) => store.characters.nameOf(id) ?? []);
  if (names.length === 0) return title;
  return `${title} for ${names.length > MOST_NAMED ? `${names.length} characters` : LIST.format(names)}`;
}

/** Applies an action's reversal, and stores the opposite one in its place. */
function applyReversal(context: Context, action: Action, undone: boolean): string[] {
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
  const cards = reversal.cards.filter(stillExists);
  for (const [characterId, patch] of Object.entries(reversal.characters).filter(([id]) => stillExists(id))) {
    const standing = store.progress.get(artifact, characterId);
    const progress = patched(standing.progress, patch);
    const outdated = cards.includes(characterId);
    store.progress.save(artifact, { ...standing, progress, revision: standing.revision + Number(outdated) });
    if (outdated) store.deliveries.cancel(standing);
    opposite.characters[characterId] = patchBetween(progress, standing.progress);
  }
  store.notes.setUndone({ artifactId, action: action.number }, undone);
  store.events.setUndone(artifactId, action.firstEvent, action.lastEvent, undone);
  store.actions.setUndone({ ...action, reversal: opposite }, undone);
  return cards;
}

function actionAt(context: Context, listing: Listing, undoing: boolean): Reversible[] {
  const { actions } = context.store;
  const action = undoing ? actions.undoable(listing) : actions.redoable(listing);
  if (!action) return [];
  const what = describeAction(context, action);
  const reverse = (step: number) => {
    // A character's name is left out where only the GM knows that the action touched them.
    const seen = describeAction(context, { ...action, reversal: { ...action.reversal, characters: {} } });
    const cards = applyReversal(context, { ...action, step }, undoing);
    const news = {
      text: `The GM ${undoing ? 'took back' : 'restored'} ${seen}.`,
      characterId: cards.length === 1 ? cards[0] : undefined,
    };
    return { artifactId: listing.id, news: action.reversal.visible ? news : undefined };
  };
  return [{ step: action.step, number: action.number, what: `${what} at ${listing.name}`, reverse }];
}

function diceHere({ store, place }: Context, undoing: boolean): Reversible[] {
  const entries: (EnteredDice & { undoneAt?: number })[] = store.dice[undoing ? 'latest' : 'undone'](place.channelId);
  return entries.map(({ characterId, faces, step, undoneAt }) => {
    const whose = characterId ? ` for ${store.characters.nameOf(characterId)}` : '';
    return {
      step: undoneAt ?? step,
      what: faces.length > 0 ? `the dice ${faces.join(' ')}${whose}` : `the clearing of the entered dice${whose}`,
      reverse(atStep) {
        store.dice.setUndone(place.channelId, step, atStep, undoing);
        return {};
      },
    };
  });
}

function latest(context: Context, target: ArtifactTarget | undefined, undoing: boolean): Reversible | undefined {
  if (!target) requireGm(context);
  const artifacts = target ? [findAsGm(context, target, 'revealed')] : artifactsHere(context);
  const candidates = artifacts.flatMap((listing) => actionAt(context, listing, undoing));
  return [...candidates, ...(target ? [] : diceHere(context, undoing))].sort((a, b) => b.step - a.step)[0];
}

const movedOn = (command: string) =>
  new Refusal(`Things have moved on since that button was drawn, so it did nothing. ${command} has the latest.`);

/** A button gives the number of the action that it names, and takes back no other. */
export function undo(context: Context, target?: ArtifactTarget, named?: number): Reversed & { step: number } {
  const { store, place, consent } = context;
  const found = latest(context, target, true);
  if (named !== undefined && found?.number !== named) throw movedOn('GM view');
  if (!found) throw new Refusal('There is nothing left to undo. An edit can be put back from /artifact edit.');

  const reachesPast = named === undefined && store.channels.lastingStep(place.channelId) > found.step;
  if (reachesPast || consent.agreed) {
    const cause = reachesPast
      ? 'Undo goes newest first, and leaves edits, reveals, discoveries, settings and game time alone'
      : 'Play has moved on';
    confirm(context, `${cause}, so it would take back ${found.what}.`, 'Take that back', undefined, String(found.step));
  }
  if (reachesPast) store.channels.setLastingStep(place.channelId, 0);
  const step = store.actions.nextStep();
  return { ...found.reverse(step), step, summary: `Took back ${found.what}.` };
}

/** A button gives the step of the undo that it answers. */
export function redo(context: Context, target?: ArtifactTarget, undoStep?: number): Reversed {
  const found = latest(context, target, false);
  if (undoStep !== undefined && found?.step !== undoStep) throw movedOn('/gm redo');
  if (!found)
    throw new Refusal('There is nothing to redo. What was taken back is kept until something new happens there.');
  return { ...found.reverse(context.store.actions.nextStep()), summary: `Restored ${found.what}.` };
}

/** Remembers when a GM changes something that undo leaves alone, whatever it is, so that undo can ask first. */
export function notingLastingActs<T>(context: Context, act: () => T): T {
  const { store, place } = context;
  const [changes, step] = [store.changeCount(), store.actions.latestStep()];
  const result = act();
  // The act itself may have made them GM.
  if (store.changeCount() !== changes && store.actions.latestStep() === step && isGm(context)) {
    store.channels.add(place);
    store.channels.setLastingStep(place.channelId, store.actions.nextStep());
  }
  return result;
}
