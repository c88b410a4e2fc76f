import { Refusal } from '../../refusal.ts';
import { DEFAULT_DIFFICULTY, type Difficulty, rollInt, SWITCH_OFF_DIFFICULTY } from '../../rules/exp/theatrical.ts';
import { finish, type Played, readyToRoll, type Target } from '../actor.ts';
import type { Context } from '../context.ts';
import { applyQuickOptions, checkUntried, spendTry } from '../roll-options.ts';
import { identify } from './endpoints.ts';
import { checkUnidentified, insightOf, type PersonaOptions, settlePersona } from './persona.ts';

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
