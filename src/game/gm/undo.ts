import { isQuick } from '../../model/artifact.ts';
import { noProgress, pristine } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import type { LoggedAction } from '../../store/actions.ts';
import { type ArtifactTarget, artifactsHere, findArtifact, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import type { Overridden } from './intervention.ts';
import { requireGm } from './rights.ts';

function latestAction(context: Context, target?: ArtifactTarget): LoggedAction | undefined {
  const artifacts = target ? [findArtifact(context, target, 'revealed')] : artifactsHere(context);
  return artifacts
    .flatMap(({ id }) => context.store.actions.undoable(id) ?? [])
    .sort((a, b) => b.at - a.at || Number(BigInt(b.interactionId) - BigInt(a.interactionId)))[0];
}

/** A button names the action that it was drawn for, so that a double click takes back only that one. */
export function undo(context: Context, target?: ArtifactTarget, expectedAction?: number): Overridden {
  requireGm(context);
  const { store } = context;
  const action = latestAction(context, target);
  if (!action) throw new Refusal('There is nothing left to undo. Edits and /gm time cannot be taken back.');
  if (expectedAction !== undefined && action.number !== expectedAction) {
    throw new Refusal('Things have moved on since that button was drawn. Open GM view again, or use /gm undo.');
  }

  const { artifactId, restore } = action;
  const artifact = load(context, { id: artifactId });
  if (restore.condition) store.artifacts.setCondition(artifact, { ...pristine(artifact.game), ...restore.condition });
  // Once a GM has prepared it, the definition is an edit, and edits stay.
  if (restore.definition && isQuick(artifact)) store.artifacts.define(artifactId, restore.definition);

  const stillExists = (characterId: string) => store.characters.listing(characterId) !== undefined;
  const cards = restore.cards.filter(stillExists);
  for (const [characterId, before] of Object.entries(restore.progress).filter(([id]) => stillExists(id))) {
    const standing = store.progress.get(artifact, characterId);
    const restored = { ...standing, progress: { ...noProgress(artifact.game), ...before } };
    const outdated = cards.includes(characterId);
    store.progress.save(artifact, outdated ? { ...restored, revision: standing.revision + 1 } : restored);
    if (outdated) store.deliveries.cancel(standing);
  }
  store.notes.undo({ artifactId, action: action.number });
  store.events.markUndone(artifactId, action.firstEvent, action.lastEvent);
  store.actions.markUndone(action);
  const news = { text: `The GM took back ${action.title}.`, characterId: cards.length === 1 ? cards[0] : undefined };
  const summary = `Took back ${action.title} at ${artifact.name}.`;
  return { artifactId, summary, news: restore.visible ? news : undefined };
}
