import type { Distance, GurpsLabels } from '../../rules/gurps/modifiers.ts';
import { type Actor, finish, type Played, readyToRoll, type Target } from '../actor.ts';
import type { Context } from '../context.ts';
import { Outdated } from '../interruptions.ts';
import { applyQuickOptions, checkModifier, refuseOnPrepared } from '../roll-options.ts';
import { askForApproach, checkLevel, settleSkill } from './approach.ts';
import { rememberRuling, submit } from './rulings.ts';

export interface TryOptions {
  skill?: string;
  level?: number;
  distance?: Distance;
  modifier?: number;
  appropriate?: boolean;
  complexity?: number;
  labels?: GurpsLabels;
}

function attempt(actor: Actor<'gurps'>, options: TryOptions): Played {
  const { scene, character } = actor;
  const { appropriate, complexity, labels, distance } = options;
  refuseOnPrepared(scene.artifact, { appropriate });
  applyQuickOptions(scene, { complexity, labels });
  const modifier = checkModifier(scene, options.modifier);

  const typed = options.skill ?? scene.progressOf(character.id).skill ?? askForApproach(actor);
  const { name, level } = settleSkill(actor, typed, options.level);
  checkLevel(level, name);
  if (appropriate !== undefined) rememberRuling(scene, name, appropriate);
  scene.changeProgress(character.id, { distance });
  submit(actor, { type: 'attempt', skills: [name], level, modifier });
  return finish(actor, 'an attempt');
}

export const tryDevice = (context: Context, target: Target, options: TryOptions = {}): Played =>
  attempt(readyToRoll(context, 'gurps', target), options);

export function changeApproach(context: Context, target: Target, options: TryOptions): Played {
  const actor = readyToRoll(context, 'gurps', target);
  return context.consent.submitted ? attempt(actor, options) : askForApproach(actor);
}

/** Someone who has already started gets their own card back, so that a double click cannot roll twice. */
export function joinExperiment(context: Context, artifactId: string, options: TryOptions): Played {
  const actor = readyToRoll(context, 'gurps', { artifactId });
  const standing = actor.scene.standingOf(actor.character.id);
  if (standing.progress.skill !== null || standing.progress.request) throw new Outdated(standing);
  return attempt(actor, options);
}
