import type { Definition } from '../../model/fields.ts';
import type { CardId, Proposal } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { type Pace, personaAdjustments, refereeAdjustments } from '../../rules/exp/adjustments.ts';
import { type Circle, circleAt, type Destination, isCircle } from '../../rules/exp/chart.ts';
import { endsRun, LONGEST_RUN, rollStep } from '../../rules/exp/step.ts';
import {
  DEFAULT_DIFFICULTY,
  type Difficulty,
  rollInt,
  SWITCH_OFF_DIFFICULTY,
  type System,
} from '../../rules/exp/theatrical.ts';
import { minutesOwed } from '../../rules/exp/trip.ts';
import { type Actor, finish, type Played, readyToRoll, type Target } from '../actor.ts';
import type { Context } from '../context.ts';
import { Outdated, Question } from '../interruptions.ts';
import { earnExperiment } from '../mysteries/earnings.ts';
import { applyQuickOptions, checkModifier, checkUntried, spendTry, waitsForGm } from '../roll-options.ts';
import { type Aftermath, arriveLate, identify, REACH } from './endpoints.ts';
import { changePace, tripOf } from './pace.ts';
import {
  checkUnidentified,
  hasIdentified,
  type PersonaOptions,
  positionOf,
  settleForChart,
  settlePersona,
} from './persona.ts';
import { situationOf } from './situation.ts';
import { checkSystem, mayUse, systemOf } from './system.ts';
import { leaderOf } from './team.ts';

interface RollOptions extends Pick<Definition<'exp'>, 'tl' | 'labels' | 'edition'> {
  persona: PersonaOptions;
  pace?: Pace;
  modifier?: number;
  keepRolling?: boolean;
}

/** A circle's line goes into the history with the roll, unless it has just been told. */
const reachCircle = ({ scene }: Actor<'exp'>, circle: Circle, justSeen: Circle[]): Aftermath => ({
  shown: { words: justSeen.includes(circle) ? undefined : scene.artifact.definition.circles?.[circle] },
});

/** At a mystery, each accident earns an experiment, and so does the table's first time at B, C or D. */
function earnAt({ scene }: Actor<'exp'>, to: Destination): void {
  if (to === 'activated' || to === 'damaged') earnExperiment(scene);
  else if (to === 'B' || to === 'C' || to === 'D') earnExperiment(scene, to);
}

/** `earlier` has the circles that the run's earlier rolls led to. A single roll is no run. */
function step(actor: Actor<'exp'>, modifier: number, earlier?: Circle[]): Destination {
  const { scene, character } = actor;
  const before = scene.progressOf(character.id);
  const position = positionOf(scene.artifact, before);
  const situation = { ...situationOf(actor), modifier };

  const { dice, entered } = scene.roll(character.id);
  const { total, ...roll } = rollStep(circleAt(position), situation, dice);
  const trip = tripOf(scene.artifact, before);
  const owed = minutesOwed(trip, before.pace);
  const minutes = roll.minutes + owed;
  const passed = [...new Set(earlier)];
  const aftermath = isCircle(roll.to)
    ? reachCircle(actor, roll.to, [roll.from, ...passed])
    : REACH[roll.to](actor, dice);
  earnAt(actor, roll.to);
  scene.putOnCard(character.id, {
    type: 'aid-roll',
    shown: {
      owed: owed || undefined,
      entered,
      ofRun: earlier && earlier.length + 1,
      lapsed: position !== before.position || undefined,
      modifiers: personaAdjustments(situation, roll.from),
      ...roll,
      minutes,
      ...aftermath.shown,
    },
    secret: { total, secretModifiers: refereeAdjustments(situation), ...aftermath.secret },
  });
  scene.changeProgress(character.id, {
    position: isCircle(roll.to) ? roll.to : 'start',
    rolledAt: scene.artifact.clock,
    minutes: before.minutes + minutes,
    trip: isCircle(roll.to) ? { pace: before.pace, minutes: trip.minutes + minutes } : null,
    passed,
    leaderId: null,
  });
  return roll.to;
}

/** At a mystery it also stops when an experiment is earned, since only then is there anything new to weigh. */
function run(actor: Actor<'exp'>): void {
  const { scene, character } = actor;
  const { earned } = scene.artifact.condition;
  const earlier: Circle[] = [];
  while (earlier.length < LONGEST_RUN) {
    const to = step(actor, 0, earlier);
    if (endsRun(to) || scene.artifact.condition.earned > earned || scene.outOfRolls(character.id)) return;
    earlier.push(to as Circle);
  }
}

/** A member of a team is shown her own card, which says who rolls for her and how to leave. */
function checkOnChart(actor: Actor<'exp'>): void {
  checkUnidentified(actor);
  checkSystem(actor.scene, 'flowchart');
  if (leaderOf(actor)) throw new Outdated(actor.scene.standingOf(actor.character.id));
}

function advance(actor: Actor<'exp'>, options: RollOptions): Played {
  const { scene, character } = actor;
  const arrival = arriveLate(actor, options.persona);
  if (arrival) return arrival;
  checkOnChart(actor);
  if (options.pace) changePace(actor, options.pace);
  applyQuickOptions(scene, { tl: options.tl, labels: options.labels, edition: options.edition });
  const modifier = checkModifier(scene, options.modifier);
  const settled = settleForChart(actor, options.persona);
  if (options.keepRolling) run(settled);
  else if (!waitsForGm(actor, { modifier })) step(settled, modifier);
  const witnessed = scene.hasChangedOthersThan(character.id);
  return { witnessed, ...finish(actor, options.keepRolling ? 'run' : 'roll') };
}

export function stepAsProposed(actor: Actor<'exp'>, { modifier }: Proposal<'exp'>): void {
  checkOnChart(actor);
  step(actor, modifier);
}

export const rollOnChart = (context: Context, target: Target, options: RollOptions): Played =>
  advance(readyToRoll(context, 'exp', target), options);

export function setPace(context: Context, card: CardId, pace: Pace): Played {
  const actor = readyToRoll(context, 'exp', card);
  checkOnChart(actor);
  changePace(actor, pace);
  return finish(actor, 'pace');
}

function tryOnce(actor: Actor<'exp'>, options: PersonaOptions, difficulty?: Difficulty): Played {
  const { scene, character } = actor;
  const arrival = arriveLate(actor, options);
  if (arrival) return arrival;
  checkUnidentified(actor);
  checkSystem(scene, 'theatrical');
  checkUntried(actor, 'theatrical', 'theatrical roll on');
  applyQuickOptions(scene, { difficulty });
  const settled = settlePersona(actor, options);
  const { int, level } = settled.character.sheet;

  const { dice, entered } = scene.roll(character.id);
  const roll = rollInt(int, level, scene.artifact.definition.difficulty ?? DEFAULT_DIFFICULTY, dice);
  const told = roll.success ? identify(settled) : {};
  spendTry(actor, 'theatrical');
  scene.putOnCard(character.id, {
    type: 'aid-theatrical',
    shown: { success: roll.success, ...told },
    secret: { roll, entered },
  });
  return finish(actor, 'theatrical');
}

export const rollTheatrical = (
  context: Context,
  target: Target,
  options: PersonaOptions,
  difficulty?: Difficulty,
): Played => tryOnce(readyToRoll(context, 'exp', target), options, difficulty);

interface Joining {
  artifactId: string;
  /** The system of the card that the button is on. It gives way to the artifact's own where it is not allowed. */
  system?: System;
  /** The button said that there is only one roll. */
  warned?: boolean;
}

/** Someone who has already started gets their own card back, so that a double click cannot roll twice. */
export function joinIn(context: Context, { artifactId, system, warned }: Joining, persona: PersonaOptions): Played {
  const actor = readyToRoll(context, 'exp', { artifactId });
  const { scene, character } = actor;
  const arrival = arriveLate(actor, persona);
  if (arrival) return arrival;

  const standing = scene.standingOf(character.id);
  const { minutes, position, insight, tried } = standing.progress;
  const isTheatrical = (system && mayUse(scene, system) ? system : systemOf(scene.artifact)) === 'theatrical';
  const hasStarted = isTheatrical ? tried.includes('theatrical') : minutes > 0 || position !== 'start';
  if (hasStarted || insight) throw new Outdated(standing);
  if (!isTheatrical) return advance(actor, { persona });

  checkUnidentified(actor);
  if (!warned && !context.consent.confirmed) {
    throw new Question(`${character.name} gets one theatrical roll on ${scene.artifact.name}, and no second try.`, [
      { label: 'Roll it now', consent: { confirmed: true } },
    ]);
  }
  return tryOnce(actor, persona);
}

export function switchOff(context: Context, target: Target, options: PersonaOptions): Played {
  const actor = readyToRoll(context, 'exp', target);
  const { scene, character } = actor;
  const { name, condition } = scene.artifact;
  if (!condition.running) throw new Refusal(`${name} is not running, so there is nothing to switch off.`);

  const rollForIt = () => {
    if (scene.progressOf(character.id).switchTriedAt === condition.timesStarted) {
      throw new Refusal(`${character.name} has already tried. Someone else can have a go, from /artifact show.`);
    }
    const { int, level } = settlePersona(actor, options).character.sheet;
    const { dice, entered } = scene.roll(character.id);
    const roll = rollInt(int, level, SWITCH_OFF_DIFFICULTY, dice);
    return { success: roll.success, roll, entered };
  };
  const shown = hasIdentified(scene, character.id) ? { success: true } : rollForIt();
  if (shown.success) scene.changeCondition({ running: false });
  scene.putOnCard(character.id, { type: 'aid-switch-off', shown, secret: {} });
  scene.changeProgress(character.id, { switchTriedAt: condition.timesStarted });
  return finish(actor, 'switch-off');
}
