import { type Artifact, isQuick } from '../model/artifact.ts';
import { type Definition, type Game, tidyDefinition } from '../model/fields.ts';
import { sentence } from '../model/kinds.ts';
import { anyGiven, given } from '../model/patch.ts';
import type { Progress, Proposal } from '../model/state.ts';
import { Refusal } from '../refusal.ts';
import type { Actor } from './actor.ts';
import { hasGm, ifGm, isGm } from './gm/rights.ts';
import { FormNeeded } from './interruptions.ts';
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
  const canBeAnswered = artifact.kind === 'prepared' && hasGm(context);
  if (modifier === undefined || isQuick(artifact) || isGm(context) || canBeAnswered) return modifier ?? 0;
  throw new Refusal(
    `${artifact.name} is not a quick artifact and has no GM behind it, so a player cannot add a modifier. Leave that option out.`,
  );
}

/** Puts a player's modifier on a prepared artifact to the GM, and says whether it did. If so, nothing is rolled yet. */
export function waitsForGm<G extends Game>({ scene, character }: Actor<G>, proposal: Proposal<G>): boolean {
  if (proposal.modifier === 0 || isQuick(scene.artifact) || isGm(scene.context)) return false;
  scene.checkRollsLeft(character.id);
  if (scene.progressOf(character.id).doing === null) {
    const hint = 'Extra time, good tools or a friend’s help, say. The GM decides.';
    const input = { id: 'doing', label: 'What earns the modifier?', hint, schema: sentence.schema, required: true };
    throw new FormNeeded({ title: `${character.name}’s reason`, inputs: [input] });
  }
  scene.changeProgress(character.id, { proposal } as Partial<Progress<G>>);
  return true;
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
