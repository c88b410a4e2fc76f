import { type Artifact, isQuick } from '../model/artifact.ts';
import { type Definition, type Game, tidyDefinition } from '../model/fields.ts';
import { anyGiven, given } from '../model/patch.ts';
import { Refusal } from '../refusal.ts';
import type { Actor } from './actor.ts';
import { ifGm, isGm } from './gm/rights.ts';
import type { Scene } from './scene.ts';

// What a roll may be given, and which rolls are allowed only once.

export function refuseOnPrepared(artifact: Artifact, options: object): void {
  const [option] = Object.keys(given(options));
  if (option && !isQuick(artifact)) {
    throw new Refusal(
      `${artifact.name} is not a quick artifact, so ${option} is not set with a roll. Leave that option out.`,
    );
  }
}

/** The options that stand in for a GM's preparation, remembered on the artifact. */
export function applyQuickOptions<G extends Game>(scene: Scene<G>, options: Definition<G>): void {
  const { artifact } = scene;
  refuseOnPrepared(artifact, options);
  if (!anyGiven(options)) return;
  scene.changeDefinition(tidyDefinition(artifact.game, { ...artifact.definition, ...given(options) }));
}

export function checkModifier({ context, artifact }: Scene, modifier: number | undefined): number {
  if (modifier !== undefined && !isQuick(artifact) && !isGm(context)) {
    throw new Refusal(
      `${artifact.name} is not a quick artifact, so a player cannot add a modifier. Leave that option out${ifGm(context, ', or ask the GM to roll')}.`,
    );
  }
  return modifier ?? 0;
}

/** `what` reads as in “their one hunch about the Orb”. */
export function checkUntried({ scene, character }: Actor, roll: string, what: string): void {
  if (!scene.progressOf(character.id).tried.includes(roll)) return;
  throw new Refusal(
    `${character.name} has had their one ${what} ${scene.artifact.name}. Try another way${ifGm(scene.context, ', or ask the GM for /gm reset')}.`,
  );
}

export function spendTry({ scene, character }: Actor, roll: string): void {
  scene.changeProgress(character.id, { tried: [...scene.progressOf(character.id).tried, roll] });
}
