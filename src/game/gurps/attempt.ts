import type { Extras } from '../../model/events.ts';
import type { RollRequest } from '../../model/progress.ts';
import { type Dice, sum } from '../../rules/dice.ts';
import { ATTEMPT_MINUTES, rollAttempt } from '../../rules/gurps/attempt.ts';
import { type Row, rowAt } from '../../rules/gurps/rows.ts';
import type { Seat } from '../seat.ts';
import { discover } from './discoveries.ts';
import { setUpAttempt, skillFits } from './setup.ts';

function suffer({ scene, character }: Seat<'gurps'>, row: Row, dice: Dice): Extras {
  const { effect, indestructible } = scene.artifact.definition;
  const extras: Extras = row.outcome === 'misfire' ? { words: effect } : {};
  if (row.victim === 'bystander') {
    extras.otherId = dice.pick(scene.othersThan(character.id));
    if (!extras.otherId) extras.askId = scene.tell(character.id, 'bystander').askId;
  }
  if (row.outcome === 'catastrophe' && !indestructible) {
    scene.alter({ destroyed: true });
    extras.destroyed = true;
  }
  return extras;
}

/** Rolls one attempt whose skill has been ruled on. */
export function resolveAttempt(seat: Seat<'gurps'>, request: Extract<RollRequest, { type: 'attempt' }>): void {
  const { scene, character } = seat;
  const [skill] = request.skills;
  const before = scene.progressOf(character.id);
  const appropriate = skillFits(scene.artifact, skill) === true;
  const { attempt, ownModifiers, secretModifiers } = setUpAttempt(scene.artifact, character.sheet, before, request);

  const { dice, entered } = scene.roll(character.id);
  const { skillRoll, table } = rollAttempt({ ...attempt, appropriate }, dice);
  const row = table && rowAt(table.row);
  const extras = table && row && { ...suffer(seat, row, dice), ...discover(scene, character.id, table.row, row) };

  const standingThrow = table?.throws.at(-1);
  const fromSkill = table ? [{ name: appropriate ? 'Margin' : 'Wrong skill', value: table.skillModifier }] : [];
  scene.report(
    character.id,
    {
      type: 'enigma-attempt',
      shown: {
        attempt: before.attempts + 1,
        skill,
        roll: skillRoll,
        entered,
        modifiers: ownModifiers,
        outcome: row?.outcome ?? 'wrong-skill',
        victim: row?.victim,
        damage: sum(table?.damageFaces ?? []),
        minutes: ATTEMPT_MINUTES,
        ...extras,
      },
      secret: {
        appropriate,
        row: table?.row ?? null,
        total: table && standingThrow ? sum(standingThrow) + table.skillModifier + attempt.otherModifiers : null,
        tableDice: table?.throws ?? [],
        secretModifiers: [...fromSkill, ...secretModifiers],
        damageDice: table?.damageFaces ?? [],
      },
    },
    { skill, attempts: before.attempts + (table ? 1 : 0), minutes: before.minutes + ATTEMPT_MINUTES, forcedRow: null },
  );
}
