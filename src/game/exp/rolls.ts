import type { CardId } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { type ExpLabels, type Pace, personaAdjustments, refereeAdjustments } from '../../rules/exp/adjustments.ts';
import { circleAt, type Destination, isCircle } from '../../rules/exp/chart.ts';
import { endsRun, LONGEST_RUN, rollStep } from '../../rules/exp/step.ts';
import { DEFAULT_DIFFICULTY, type Difficulty, rollInt, SWITCH_OFF_DIFFICULTY } from '../../rules/exp/theatrical.ts';
import { type Actor, findActor, finish, type Played, readyToRoll, type Target } from '../actor.ts';
import type { Context } from '../context.ts';
import { Outdated } from '../interruptions.ts';
import { applyQuickOptions, checkModifier, checkUntried, spendTry } from '../roll-options.ts';
import { identify, REACH } from './endpoints.ts';
import {
  checkUnidentified,
  insightOf,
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

function step(actor: Actor<'exp'>, persona: Persona, modifier: number, ofRun?: number): Destination {
  const { scene, character } = actor;
  const before = scene.progressOf(character.id);
  const position = positionOf(scene.artifact, before);
  const situation = situationOf(scene.artifact, persona, before, modifier);

  const { dice, entered } = scene.roll(character.id);
  const { total, ...roll } = rollStep(circleAt(position), situation, dice);
  const aftermath = isCircle(roll.to) ? {} : REACH[roll.to](actor, dice);
  scene.putOnCard(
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

function run(actor: Actor<'exp'>, persona: Persona): void {
  for (let rolls = 1; rolls <= LONGEST_RUN; rolls++) {
    if (endsRun(step(actor, persona, 0, rolls)) || actor.scene.rollsLeft === 0) return;
  }
}

function advance({ scene, character }: Actor<'exp'>, options: RollOptions): Played {
  checkUnidentified({ scene, character });
  applyQuickOptions(scene, { tl: options.tl, labels: options.labels });
  const modifier = checkModifier(scene, options.modifier);
  const persona = settlePersona({ scene, character }, options.persona);
  const actor = { scene, character: { ...character, sheet: persona } };
  scene.changeProgress(character.id, { pace: options.pace });

  if (options.keepRolling) run(actor, persona);
  else step(actor, persona, modifier);
  const witnessed = scene.hasChangedOthersThan(character.id);
  return { ...finish(actor, options.keepRolling ? 'a run of rolls' : 'a roll'), witnessed };
}

export const rollOnChart = (context: Context, target: Target, options: RollOptions): Played =>
  advance(readyToRoll(context, 'exp', target), options);

/** Someone who has already started gets their own card back, so that a double click cannot roll twice. */
export function joinChart(context: Context, artifactId: string, persona: PersonaOptions): Played {
  const actor = readyToRoll(context, 'exp', { artifactId });
  const standing = actor.scene.standingOf(actor.character.id);
  const { minutes, position, insight } = standing.progress;
  if (minutes > 0 || position !== 'start' || insight) throw new Outdated(standing);
  return advance(actor, { persona });
}

export function setPace(context: Context, card: CardId, pace: Pace): Played {
  const actor = findActor(context, 'exp', card);
  // The card stays valid, so that Roll works even if it is pressed before the menu has redrawn.
  actor.scene.changeProgressQuietly(card.characterId, { pace });
  actor.scene.markVisible(card.characterId);
  return finish(actor, 'a change of pace');
}

export function rollTheatrical(
  context: Context,
  target: Target,
  options: PersonaOptions,
  difficulty?: Difficulty,
): Played {
  const actor = readyToRoll(context, 'exp', target);
  const { scene, character } = actor;
  checkUnidentified(actor);
  checkUntried(actor, 'theatrical', 'theatrical roll on');
  applyQuickOptions(scene, { difficulty });
  const persona = settlePersona(actor, options);

  const { dice } = scene.roll(character.id);
  const roll = rollInt(persona.int, persona.level, scene.artifact.definition.difficulty ?? DEFAULT_DIFFICULTY, dice);
  const told = roll.success ? identify({ scene, character: { ...character, sheet: persona } }) : {};
  spendTry(actor, 'theatrical');
  scene.putOnCard(character.id, {
    type: 'aid-theatrical',
    shown: { success: roll.success, ...told },
    secret: { roll },
  });
  return finish(actor, 'a theatrical roll');
}

export function switchOff(context: Context, target: Target, options: PersonaOptions): Played {
  const actor = readyToRoll(context, 'exp', target);
  const { scene, character } = actor;
  const { name, condition } = scene.artifact;
  const progress = scene.progressOf(character.id);
  if (!condition.running) throw new Refusal(`${name} is not running, so there is nothing to switch off.`);

  const rollForIt = () => {
    if (progress.switchTriedAt === condition.timesStarted) {
      throw new Refusal(`${character.name} has already tried. Someone else can have a go, from /artifact show.`);
    }
    const { int, level } = settlePersona(actor, options);
    const { dice, entered } = scene.roll(character.id);
    const roll = rollInt(int, level, SWITCH_OFF_DIFFICULTY, dice);
    return { success: roll.success, roll, entered };
  };
  const shown = insightOf(scene.artifact, progress) ? { success: true } : rollForIt();
  if (shown.success) scene.changeCondition({ running: false });
  scene.putOnCard(
    character.id,
    { type: 'aid-switch-off', shown, secret: {} },
    { switchTriedAt: condition.timesStarted },
  );
  return finish(actor, 'a try at switching it off');
}
