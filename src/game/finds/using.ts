import type { Character } from '../../model/character.ts';
import type { Fact, Shown, Topic } from '../../model/events.ts';
import type { Game } from '../../model/fields.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { type Actor, checkOpen, finish } from '../actor.ts';
import type { ArtifactTarget } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { announce, type Intervention, noteSecretly } from '../gm/intervention.ts';
import { Question } from '../interruptions.ts';
import type { Scene } from '../scene.ts';
import { knownTo } from '../views/finds.ts';
import { atHomeOf, chargesLeft, findHeld, holderOf } from './holding.ts';
import { noteIfAway } from './passing.ts';

export interface UseOptions {
  function?: string;
  skill?: string;
  level?: number;
  modifier?: number;
}

/** A game's own part of keeping and using finds. */
export interface FindPlay<G extends Game> {
  /** Those of a character's facts that they can put to use, the main one first. */
  functions(facts: Fact[], progress: Progress<G>): Fact[];
  use(actor: Actor<G>, used: Fact, options: UseOptions): Partial<Shown<'find-use'>> & { entered?: true };
  /** `functions` are the giver's. */
  showHow(scene: Scene<G>, giverId: string, receiver: Character, functions: Fact[]): void;
  /** The texts that being shown how gives. */
  passesOn: Topic[];
  /** Ends whatever would let the others roll on it later. */
  clearAround(scene: Scene<G>, holderId: string): void;
}

const isMain = ({ kind }: Fact): boolean => kind !== 'secondary' && kind !== 'serendipity';

/** Each is numbered, and may be named by its number or by some of its words. */
export const functionLabels = (functions: Fact[]): string[] =>
  functions.map((each, at) => `${at + 1}. ${isMain(each) ? 'Main function' : (each.words ?? 'Another function')}`);

function pickFunction(functions: Fact[], typed: string | undefined): number {
  const labels = functionLabels(functions);
  const fitting = [...labels.keys()].filter((at) => {
    if (typed === undefined) return functions.length === 1 || isMain(functions[at] as Fact);
    return /^\d+(\.|$)/.test(typed)
      ? parseInt(typed, 10) === at + 1
      : nameKey(labels[at] ?? '').includes(nameKey(typed));
  });
  if (fitting.length === 1) return fitting[0] as number;
  const choices = labels.map((label, at) => ({ label, values: { function: `${at + 1}` } }));
  throw new Question('Which function do you mean?', choices);
}

/** `after` is the action that a button's card told, so that a double click spends one charge. */
export function use(context: Context, target: ArtifactTarget, options: UseOptions, after?: number) {
  const actor = findHeld(context, target);
  const { scene, character } = actor;
  const { artifact } = scene;
  checkOpen({ context: atHomeOf(context, artifact), artifact });
  if (after !== undefined && after !== context.store.actions.lastVisible(artifact.id))
    throw new Refusal(`Things have moved on since that card, so ${artifact.name} was not used. Use /artifact use.`);
  const { functions } = knownTo(context, artifact, character.id);
  if (functions.length === 0) throw new Refusal(`${character.name} has yet to work out how to use ${artifact.name}.`);
  const functionAt = pickFunction(functions, options.function);
  const used = functions[functionAt] as Fact;

  if (isMain(used) && chargesLeft(artifact) !== undefined) {
    if (chargesLeft(artifact) === 0) throw new Refusal(`${artifact.name} has no charges left.`);
    scene.changeCondition({ chargesSpent: artifact.condition.chargesSpent + 1 });
  }
  const result = playOf(artifact).finds.use(actor, used, options);
  const shown = { ...result, words: used.words, charges: isMain(used) ? chargesLeft(artifact) : undefined };
  scene.addToHistory(character.id, { type: 'find-use', shown, secret: {} });
  noteIfAway(scene);
  return { ...finish(actor, 'use'), functionAt };
}

/** Players learn of its charges only once one of them holds it. */
export function setCharges(scene: Scene, charges: number): Intervention {
  const full = scene.artifact.definition.charges;
  scene.changeCondition(full === undefined ? { charges, chargesSpent: 0 } : { chargesSpent: full - charges });
  const change = { kind: 'charges', charges } as const;
  const summary = `Set its charges to ${charges}.`;
  if (holderOf(scene.context, scene.artifact)) return { summary, news: announce(scene, undefined, change) };
  noteSecretly(scene, undefined, change);
  return { summary };
}
