import { isQuick, PRISTINE } from '../../model/artifact.ts';
import { NO_PROGRESS } from '../../model/progress.ts';
import { Refusal } from '../../refusal.ts';
import type { LoggedAction } from '../../store/actions.ts';
import { type ArtifactTarget, artifactsHere, findArtifact, load } from '../artifacts.ts';
import type { Turn } from '../turn.ts';
import type { Overridden } from './overrides.ts';
import { requireGm } from './rights.ts';

function latestAction(turn: Turn, target?: ArtifactTarget): LoggedAction | undefined {
  const artifacts = target ? [findArtifact(turn, target, 'revealed')] : artifactsHere(turn);
  return artifacts
    .flatMap(({ id }) => turn.store.actions.undoable(id) ?? [])
    .sort((a, b) => b.at - a.at || Number(BigInt(b.interactionId) - BigInt(a.interactionId)))[0];
}

/** A button names the action that it was drawn for, so that a double click takes back only that one. */
export function undo(turn: Turn, target?: ArtifactTarget, expectedAction?: number): Overridden {
  requireGm(turn);
  const { store } = turn;
  const action = latestAction(turn, target);
  if (!action) throw new Refusal('There is nothing left to undo. Edits and /gm time cannot be taken back.');
  if (expectedAction !== undefined && action.number !== expectedAction) {
    throw new Refusal('Things have moved on since that button was drawn. Open GM view again, or use /gm undo.');
  }

  const { artifactId, restore } = action;
  const artifact = load(turn, { id: artifactId });
  if (restore.condition) store.artifacts.setCondition(artifactId, { ...PRISTINE, ...restore.condition });
  // Once a GM has prepared it, the definition is an edit, and edits stay.
  if (restore.definition && isQuick(artifact)) store.artifacts.define(artifactId, restore.definition);

  const stillExists = (characterId: string) => store.characters.listing(characterId) !== undefined;
  const cards = restore.cards.filter(stillExists);
  for (const [characterId, before] of Object.entries(restore.progress).filter(([id]) => stillExists(id))) {
    const standing = store.progress.get(artifactId, characterId);
    const restored = { ...standing, progress: { ...NO_PROGRESS, ...before } };
    const outdated = cards.includes(characterId);
    store.progress.save(outdated ? { ...restored, revision: standing.revision + 1 } : restored);
    if (outdated) store.deliveries.cancel(standing);
  }
  store.notes.undo({ artifactId, action: action.number });
  store.events.markUndone(artifactId, action.firstEvent, action.lastEvent);
  store.actions.markUndone(action);
  const news = { text: `The GM took back ${action.title}.`, characterId: cards.length === 1 ? cards[0] : undefined };
  const summary = `Took back ${action.title} at ${artifact.name}.`;
  return { artifactId, summary, news: restore.visible ? news : undefined };
}
