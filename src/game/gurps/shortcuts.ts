import { isQuick } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { listModifiers, totalOf } from '../../rules/dice.ts';
import { analysisModifiers, rollAnalysis } from '../../rules/gurps/gadgeteer.ts';
import { FEWEST_CANDIDATES, MOST_CANDIDATES } from '../../rules/gurps/intuition.ts';
import { manualSearchLevel } from '../../rules/gurps/research.ts';
import { MASTERY_ROW, rowAt } from '../../rules/gurps/rows.ts';
import { matchSkills, skillKey } from '../../rules/gurps/skills.ts';
import { rollAgainst } from '../../rules/gurps/success.ts';
import { confirm } from '../interruptions.ts';
import {
  checkModifier,
  checkUntried,
  finish,
  type Played,
  type Seat,
  seatToRoll,
  spendTry,
  type Target,
} from '../seat.ts';
import type { Turn } from '../turn.ts';
import { checkLevel, knownSkill, settleSkill } from './approach.ts';
import { discover } from './discoveries.ts';
import { submit } from './rulings.ts';

// The three rolls that a character may make once each, beside the attempts.

const lacks = (name: string, trait: string, option: string) =>
  new Refusal(`${name} does not have ${trait}. If they should, say so with /character set ${option}.`);

function seatForShortcut(turn: Turn, target: Target): Seat<'gurps'> {
  const seat = seatToRoll(turn, 'gurps', target);
  const { request } = seat.scene.progressOf(seat.character.id);
  if (request) {
    const prompt = `${seat.character.name} is still waiting for the GM to rule on ${request.skills.join(', ')}.`;
    confirm(turn.consent, prompt, 'Withdraw that and carry on');
  }
  return seat;
}

export function followIntuition(turn: Turn, target: Target, typed: string[]): Played {
  const seat = seatForShortcut(turn, target);
  const { name, sheet } = seat.character;
  if (!sheet.intuition) throw lacks(name, 'Intuition', 'intuition:True');
  checkUntried(seat, 'intuition');

  const named = typed.map((each) => {
    const [only, another] = matchSkills(sheet.skills, each);
    return only && !another ? only.name : each;
  });
  const skills = [...new Map(named.map((skill) => [skillKey(skill), skill])).values()];
  if (skills.length < FEWEST_CANDIDATES || skills.length > MOST_CANDIDATES) {
    throw new Refusal('Intuition chooses among two to six different skills. Separate them with commas.');
  }
  submit(seat, { type: 'intuition', skills });
  return finish(seat, 'a hunch');
}

export function searchForManual(turn: Turn, target: Target, givenLevel?: number): Played {
  const seat = seatForShortcut(turn, target);
  const { scene, character } = seat;
  checkUntried(seat, 'research');
  if (scene.artifact.condition.manualFound) {
    throw new Refusal(`A manual for ${scene.artifact.name} has already been found, and it helps everyone’s attempts.`);
  }
  const research =
    givenLevel === undefined ? knownSkill(character, 'Research') : settleSkill(seat, 'Research', givenLevel);
  const level = manualSearchLevel(character.sheet.iq, research?.level);
  checkLevel(level, research ? 'Research at −5' : 'Without a Research level, the search at IQ−10');

  const { dice, entered } = scene.roll(character.id);
  const roll = rollAgainst(level, dice);
  // With no GM's preparation to say otherwise, a table that searches has agreed that there is something to find.
  const found = roll.success && (scene.artifact.definition.research ?? isQuick(scene.artifact));
  if (found) scene.alter({ manualFound: true });
  spendTry(seat, 'research');
  scene.report(character.id, { type: 'enigma-research', shown: { roll, entered, found }, secret: {} });
  return finish(seat, 'a search for a manual');
}

export function analyse(
  turn: Turn,
  target: Target,
  options: { skill?: string; level?: number; modifier?: number },
): Played {
  const seat = seatForShortcut(turn, target);
  const { scene, character } = seat;
  const { gadgeteer, tl } = character.sheet;
  if (gadgeteer === 'no') throw lacks(character.name, 'Gadgeteer', 'gadgeteer:yes');
  checkUntried(seat, 'gadgeteer');

  const { invention = 'average', tl: deviceTl } = scene.artifact.definition;
  const secretModifiers = [
    ...analysisModifiers(invention, deviceTl, tl ?? undefined),
    ...listModifiers({ Modifier: checkModifier(scene, options.modifier) }),
  ];
  const { name: skill, level } = settleSkill(seat, options.skill ?? 'Engineer', options.level);
  const effective = level + totalOf(secretModifiers);
  checkLevel(isQuick(scene.artifact) ? Math.min(level, effective) : level, skill);

  const { roll, minutes } = rollAnalysis(effective, gadgeteer === 'quick', scene.roll(character.id).dice);
  const told = roll.success ? discover(scene, character.id, MASTERY_ROW, rowAt(MASTERY_ROW)) : {};
  spendTry(seat, 'gadgeteer');
  scene.report(
    character.id,
    {
      type: 'enigma-gadgeteer',
      shown: { skill, level, success: roll.success, minutes, ...told },
      secret: { roll, secretModifiers },
    },
    { minutes: scene.progressOf(character.id).minutes + minutes },
  );
  return finish(seat, 'a gadgeteer’s analysis');
}
