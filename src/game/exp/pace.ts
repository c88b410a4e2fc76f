import { type Artifact, puzzleInPlay } from '../../model/artifact.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import type { Pace } from '../../rules/exp/adjustments.ts';
import type { Position } from '../../rules/exp/chart.ts';
import { pacesAllowed, type Trip } from '../../rules/exp/trip.ts';
import type { Actor } from '../actor.ts';
import { positionOf } from './persona.ts';

/** Lapsed or not. */
const latestTrip = ({ position, trip, pace }: Progress<'exp'>): Trip =>
  (position !== 'start' && trip) || { pace, minutes: 0 };

export const tripOf = (artifact: Artifact<'exp'>, progress: Progress<'exp'>): Trip =>
  latestTrip({ ...progress, position: positionOf(artifact, progress) });

/** A persona whom the GM moves is still on the same trip, even one that had lapsed, unless she is moved to Start. */
export function tripOnMoving(progress: Progress<'exp'>, to: Position): Partial<Progress<'exp'>> {
  if (to === 'start') return { trip: null };
  const trip = latestTrip(progress);
  return { trip, pace: pacesAllowed(trip).includes(progress.pace) ? progress.pace : trip.pace };
}

export const paceName = (pace: Pace): string => `${pace.replace('-', ' ')} pace`;

export function checkPace({ scene, character }: Actor<'exp'>, pace: Pace): void {
  if (pace !== 'normal' && puzzleInPlay(scene.artifact))
    throw new Refusal(
      'Nothing counts the time at a mystery, so everyone goes at a normal pace. Leave that option out.',
    );
  const trip = tripOf(scene.artifact, scene.progressOf(character.id));
  const allowed = pacesAllowed(trip);
  if (allowed.includes(pace)) return;
  const rule = allowed.length > 1 ? 'can only turn more careful' : 'keeps to it';
  throw new Refusal(
    `${character.name} has come this far at a ${paceName(trip.pace)}, and ${rule} until back at Start.`,
  );
}

/** The card stays valid, so that Roll works even if it is pressed before the menu has redrawn. */
export function changePace(actor: Actor<'exp'>, pace: Pace): void {
  const { scene, character } = actor;
  checkPace(actor, pace);
  const progress = scene.progressOf(character.id);
  const trip = progress.position === 'start' ? null : latestTrip(progress);
  scene.changeProgressQuietly(character.id, { pace, trip });
  scene.markVisible(character.id);
}
