import { type Artifact, isSealed, puzzleInPlay } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { type ArtifactTarget, findArtifact, findAsGm, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { ifGm, isGm } from '../gm/rights.ts';
import { confirm } from '../interruptions.ts';
import { Scene } from '../scene.ts';
import { isWorkedOut } from '../views/player.ts';
import { isUsable } from './earnings.ts';
import { stageOf } from './standing.ts';

function end(context: Context, artifact: Artifact): Artifact {
  const scene = new Scene(context, artifact);
  scene.changeCondition({ solved: true, ...(isSealed(artifact) && { opened: true }) });
  playOf(artifact).identify(scene, undefined);
  scene.addToHistory(null, { type: 'opening', shown: { words: artifact.definition.truth }, secret: {} });
  scene.commit('opening');
  return artifact;
}

/** Someone who plays alone, and has been shown the answer, takes nothing from anyone by stopping. */
function checkMayOpen(context: Context, artifact: Artifact, takes = false): void {
  const { name, id, finderId, condition } = artifact;
  const stage = puzzleInPlay(artifact) && stageOf(context, artifact);
  const isEarned = condition.destroyed || isUsable(context, artifact) || isWorkedOut(context, artifact);
  if (!isEarned && finderId !== context.user.id && !isGm(context)) {
    throw new Refusal(
      `Until ${name} is solved or destroyed, only whoever found it${ifGm(context, ', or a GM,')} can ${stage ? 'give up on' : 'open'} it.`,
    );
  }
  if (stage === 'over' || (stage === 'answered' && !context.store.progress.othersHavePlayed(id, context.user.id)))
    return;
  const label = takes ? 'Take it' : stage ? (isEarned ? 'Stop here' : 'Give up') : 'Open it';
  confirm(context, `This posts what ${name} really is, and ends the mystery for everyone.`, label);
}

function findSealed(context: Context, target: ArtifactTarget): Artifact {
  const artifact = findArtifact(context, target, 'revealed');
  if (artifact.kind === 'sealed') return artifact;
  throw new Refusal(`${artifact.name} is no longer sealed. /artifact show posts its card.`);
}

export function findOpened(context: Context, target: ArtifactTarget): Artifact {
  const artifact = findSealed(context, target);
  if (isSealed(artifact)) throw new Refusal(`${artifact.name} is sealed again. /artifact show posts its card.`);
  return artifact;
}

/** `again` says that it had been opened already. */
export function open(context: Context, target: ArtifactTarget): { artifact: Artifact; again: boolean } {
  const artifact = findSealed(context, target);
  if (!isSealed(artifact)) return { artifact, again: true };
  checkMayOpen(context, artifact);
  return { artifact: end(context, artifact), again: false };
}

/** Returns it only if it was sealed. */
export function openToTake(context: Context, artifact: Artifact): Artifact | undefined {
  if (!isSealed(artifact)) return undefined;
  checkMayOpen(context, artifact, true);
  return end(context, artifact);
}

/** For a puzzle with nothing left to earn. Only the act that finished it opens it, so that an undo can stand. */
export function openIfJustFinished(context: Context, artifactId: string): Artifact | undefined {
  const artifact = load(context, { id: artifactId });
  const isNews = context.store.actions.last(artifactId)?.interactionId === context.interactionId;
  return isNews && isSealed(artifact) ? end(context, artifact) : undefined;
}

export function closeAsGm(context: Context, target: ArtifactTarget): Artifact {
  const artifact = findAsGm(context, target, 'revealed');
  if (!artifact.revealed) throw new Refusal(`${artifact.name} is hidden. Use /artifact reveal first.`);
  confirm(
    context,
    `This posts what ${artifact.name} really is, all that it can do, and which theories were true. It is then identified for everyone.`,
    'Post the closing card',
  );
  return end(context, artifact);
}
