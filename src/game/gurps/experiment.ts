import type { Distance, GurpsLabels } from '../../rules/gurps/modifiers.ts';
import { Outdated } from '../interruptions.ts';
import {
  applyQuickOptions,
  checkModifier,
  finish,
  type Played,
  refuseOnPrepared,
  type Seat,
  seatToRoll,
  type Target,
} from '../seat.ts';
import type { Turn } from '../turn.ts';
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

function attempt(seat: Seat<'gurps'>, options: TryOptions): Played {
  const { scene, character } = seat;
  const { appropriate, complexity, labels, distance } = options;
  refuseOnPrepared(scene.artifact, { appropriate });
  applyQuickOptions(scene, { complexity, labels });
  const modifier = checkModifier(scene, options.modifier);

  const typed = options.skill ?? scene.progressOf(character.id).skill ?? askForApproach(seat);
  const { name, level } = settleSkill(seat, typed, options.level);
  checkLevel(level, name);
  if (appropriate !== undefined) rememberRuling(scene, name, appropriate);
  scene.update(character.id, { distance });
  submit(seat, { type: 'attempt', skills: [name], level, modifier });
  return finish(seat, 'an attempt');
}

export const tryDevice = (turn: Turn, target: Target, options: TryOptions = {}): Played =>
  attempt(seatToRoll(turn, 'gurps', target), options);

export function changeApproach(turn: Turn, target: Target, options: TryOptions): Played {
  const seat = seatToRoll(turn, 'gurps', target);
  return turn.consent.submitted ? attempt(seat, options) : askForApproach(seat);
}

/** Someone who has already started gets their own card back, so that a double click cannot roll twice. */
export function joinExperiment(turn: Turn, artifactId: string, options: TryOptions): Played {
  const seat = seatToRoll(turn, 'gurps', { artifactId });
  const standing = seat.scene.standingOf(seat.character.id);
  if (standing.progress.skill !== null || standing.progress.request) throw new Outdated(standing);
  return attempt(seat, options);
}
