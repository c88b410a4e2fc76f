import { type Artifact, puzzleInPlay } from '../../model/artifact.ts';
import type { Context } from '../context.ts';
import { confirm } from '../interruptions.ts';
import type { Scene } from '../scene.ts';

// What the dice of either game do to a puzzle. At any other artifact these do nothing.

/** A `milestone` earns one only the first time that anyone reaches it. */
export function earnExperiment(scene: Scene, milestone?: string): void {
  const { earned, milestones } = scene.artifact.condition;
  if (!puzzleInPlay(scene.artifact) || (milestone && milestones.includes(milestone))) return;
  scene.changeCondition({ earned: earned + 1, milestones: milestone ? [...milestones, milestone] : milestones });
}

/** From now on the table has something to lose. This character's own card says so. */
export function makeUsable(scene: Scene, characterId: string): void {
  if (puzzleInPlay(scene.artifact)) scene.changeProgressQuietly(characterId, { canUse: true });
}

export const isUsable = ({ store }: Context, artifact: Artifact): boolean =>
  store.progress.at(artifact).some(({ progress }) => progress.canUse);

export function warnOfStakes(scene: Scene, characterId: string): void {
  const { context, artifact } = scene;
  const { canUse, knowsStakes } = scene.progressOf(characterId);
  if (!puzzleInPlay(artifact) || canUse || knowsStakes || !isUsable(context, artifact)) return;
  confirm(
    context,
    `Someone can already use ${artifact.name}. More rolls may teach you more, or may wreck it for everyone.`,
    'Roll anyway',
  );
  scene.changeProgressQuietly(characterId, { knowsStakes: true });
}
