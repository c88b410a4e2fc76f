import type { CardId } from '../../model/progress.ts';
import { type ExpLabels, type Pace, personaAdjustments, refereeAdjustments } from '../../rules/exp/adjustments.ts';
import { circleAt, type Destination, isCircle } from '../../rules/exp/chart.ts';
import { endsRun, LONGEST_RUN, rollStep } from '../../rules/exp/step.ts';
import { Outdated } from '../interruptions.ts';
import {
  applyQuickOptions,
  checkModifier,
  finish,
  type Played,
  type Seat,
  seatToRoll,
  type Target,
  takeSeat,
} from '../seat.ts';
import type { Turn } from '../turn.ts';
import { REACH } from './endpoints.ts';
import {
  checkUnidentified,
  type Persona,
  type PersonaOptions,
  positionOf,
  settlePersona,
  situationOf,
} from './persona.ts';

export interface RollOptions {
  persona: PersonaOptions;
  pace?: Pace;
  modifier?: number;
  tl?: number;
  labels?: ExpLabels;
  keepRolling?: boolean;
}

function step(seat: Seat<'exp'>, persona: Persona, modifier: number, ofRun?: number): Destination {
  const { scene, character } = seat;
  const before = scene.progressOf(character.id);
  const position = positionOf(scene.artifact, before);
  const situation = situationOf(scene.artifact, persona, before, modifier);

  const { dice, entered } = scene.roll(character.id);
  const { total, ...roll } = rollStep(circleAt(position), situation, dice);
  const aftermath = isCircle(roll.to) ? {} : REACH[roll.to](seat, dice);
  scene.report(
    character.id,
    {
      type: 'aid-roll',
      shown: {
        ...roll,
        entered,
        ofRun,
        lapsed: position !== before.position || undefined,
        modifiers: personaAdjustments(situation, roll.from),
        ...aftermath.shown,
      },
      secret: { total, secretModifiers: refereeAdjustments(situation), ...aftermath.secret },
    },
    {
      position: isCircle(roll.to) ? roll.to : 'start',
      rolledAt: scene.artifact.clock,
      minutes: before.minutes + roll.minutes,
    },
  );
  return roll.to;
}

function run(seat: Seat<'exp'>, persona: Persona): void {
  for (let rolls = 1; rolls <= LONGEST_RUN; rolls++) {
    if (endsRun(step(seat, persona, 0, rolls)) || seat.scene.rollsLeft === 0) return;
  }
}

function advance({ scene, character }: Seat<'exp'>, options: RollOptions): Played {
  checkUnidentified({ scene, character });
  applyQuickOptions(scene, { tl: options.tl, labels: options.labels });
  const modifier = checkModifier(scene, options.modifier);
  const persona = settlePersona({ scene, character }, options.persona);
  const seat = { scene, character: { ...character, sheet: persona } };
  scene.update(character.id, { pace: options.pace });

  if (options.keepRolling) run(seat, persona);
  else step(seat, persona, modifier);
  const witnessed = scene.hasChangedOthersThan(character.id);
  return { ...finish(seat, options.keepRolling ? 'a run of rolls' : 'a roll'), witnessed };
}

export const rollOnChart = (turn: Turn, target: Target, options: RollOptions): Played =>
  advance(seatToRoll(turn, 'exp', target), options);

/** Someone who has already started gets their own card back, so that a double click cannot roll twice. */
export function joinChart(turn: Turn, artifactId: string, persona: PersonaOptions): Played {
  const seat = seatToRoll(turn, 'exp', { artifactId });
  const standing = seat.scene.standingOf(seat.character.id);
  const { minutes, position, insight } = standing.progress;
  if (minutes > 0 || position !== 'start' || insight) throw new Outdated(standing);
  return advance(seat, { persona });
}

export function setPace(turn: Turn, card: CardId, pace: Pace): Played {
  const seat = takeSeat(turn, 'exp', card);
  // The card stays valid, so that Roll works even if it is pressed before the menu has redrawn.
  seat.scene.updateQuietly(card.characterId, { pace });
  seat.scene.show(card.characterId);
  return finish(seat, 'a change of pace');
}
