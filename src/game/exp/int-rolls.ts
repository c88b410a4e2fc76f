import { Refusal } from '../../refusal.ts';
import { DEFAULT_DIFFICULTY, type Difficulty, rollInt, SWITCH_OFF_DIFFICULTY } from '../../rules/exp/theatrical.ts';
import { applyQuickOptions, checkUntried, finish, type Played, seatToRoll, spendTry, type Target } from '../seat.ts';
import type { Turn } from '../turn.ts';
import { identify } from './endpoints.ts';
import { checkUnidentified, insightOf, type PersonaOptions, settlePersona } from './persona.ts';

export function rollTheatrical(turn: Turn, target: Target, options: PersonaOptions, difficulty?: Difficulty): Played {
  const seat = seatToRoll(turn, 'exp', target);
  const { scene, character } = seat;
  checkUnidentified(seat);
  checkUntried(seat, 'theatrical');
  applyQuickOptions(scene, { difficulty });
  const persona = settlePersona(seat, options);

  const { dice } = scene.roll(character.id);
  const roll = rollInt(persona.int, persona.level, scene.artifact.definition.difficulty ?? DEFAULT_DIFFICULTY, dice);
  const told = roll.success ? identify({ scene, character: { ...character, sheet: persona } }) : {};
  spendTry(seat, 'theatrical');
  scene.report(character.id, { type: 'aid-theatrical', shown: { success: roll.success, ...told }, secret: { roll } });
  return finish(seat, 'a theatrical roll');
}

export function switchOff(turn: Turn, target: Target, options: PersonaOptions): Played {
  const seat = seatToRoll(turn, 'exp', target);
  const { scene, character } = seat;
  const { name, condition } = scene.artifact;
  const progress = scene.progressOf(character.id);
  if (!condition.running) throw new Refusal(`${name} is not running, so there is nothing to switch off.`);

  const rollForIt = () => {
    if (progress.switchTriedAt === condition.timesStarted) {
      throw new Refusal(`${character.name} has already tried. Someone else can have a go, from /artifact show.`);
    }
    const { int, level } = settlePersona(seat, options);
    const { dice, entered } = scene.roll(character.id);
    const roll = rollInt(int, level, SWITCH_OFF_DIFFICULTY, dice);
    return { success: roll.success, roll, entered };
  };
  const shown = insightOf(scene.artifact, progress) ? { success: true } : rollForIt();
  if (shown.success) scene.alter({ running: false });
  scene.report(character.id, { type: 'aid-switch-off', shown, secret: {} }, { switchTriedAt: condition.timesStarted });
  return finish(seat, 'a try at switching it off');
}
