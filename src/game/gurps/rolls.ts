import { isQuick } from '../../model/artifact.ts';
import type { Definition } from '../../model/fields.ts';
import { Refusal } from '../../refusal.ts';
import { listModifiers, totalOf } from '../../rules/dice.ts';
import { analysisModifiers, rollAnalysis } from '../../rules/gurps/gadgeteer.ts';
import type { Distance } from '../../rules/gurps/modifiers.ts';
import { MASTERY_ROW, rowAt } from '../../rules/gurps/rows.ts';
import { FEWEST_CANDIDATES, MOST_CANDIDATES, manualSearchLevel } from '../../rules/gurps/shortcuts.ts';
import { matchSkills, skillKey } from '../../rules/gurps/skills.ts';
import { rollAgainst } from '../../rules/gurps/success.ts';
import { type Actor, finish, type Played, readyToRoll, type Target } from '../actor.ts';
import type { Context } from '../context.ts';
import { confirm, Outdated } from '../interruptions.ts';
import { applyQuickOptions, checkModifier, checkUntried, refuseOnPrepared, spendTry } from '../roll-options.ts';
import { askForApproach, checkLevel, knownSkill, settleSkill } from './approach.ts';
import { discover } from './attempt.ts';
import { rememberRuling, submit } from './rulings.ts';

export type TryOptions = Pick<Definition<'gurps'>, 'complexity' | 'labels'> &
  SkillOptions & { distance?: Distance; appropriate?: boolean };

type SkillOptions = { skill?: string; level?: number; modifier?: number };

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

// The three rolls that a character may make once each, beside the attempts.

const lacks = (name: string, trait: string, option: string) =>
  new Refusal(`${name} does not have ${trait}. If they should, say so with /character set ${option}.`);

function readyForShortcut(context: Context, target: Target): Actor<'gurps'> {
  const actor = readyToRoll(context, 'gurps', target);
  const { request } = actor.scene.progressOf(actor.character.id);
  if (request) {
    const prompt = `${actor.character.name} is still waiting for the GM to rule on ${request.skills.join(', ')}.`;
    confirm(context.consent, prompt, 'Withdraw that and carry on');
    actor.scene.changeProgress(actor.character.id, { request: null });
  }
  return actor;
}

export function followIntuition(context: Context, target: Target, typed: string[]): Played {
  const actor = readyForShortcut(context, target);
  const { name, sheet } = actor.character;
  if (!sheet.intuition) throw lacks(name, 'Intuition', 'intuition:True');
  checkUntried(actor, 'intuition', 'hunch about');

  const named = typed.map((each) => {
    const [only, another] = matchSkills(sheet.skills, each);
    return only && !another ? only.name : each;
  });
  const skills = [...new Map(named.map((skill) => [skillKey(skill), skill])).values()];
  if (skills.length < FEWEST_CANDIDATES || skills.length > MOST_CANDIDATES) {
    throw new Refusal('Intuition chooses among two to six different skills. Separate them with commas.');
  }
  submit(actor, { type: 'intuition', skills });
  return finish(actor, 'a hunch');
}

export function searchForManual(context: Context, target: Target, givenLevel?: number): Played {
  const actor = readyForShortcut(context, target);
  const { scene, character } = actor;
  checkUntried(actor, 'research', 'search for a manual to');
  if (scene.artifact.condition.manualFound) {
    throw new Refusal(`A manual for ${scene.artifact.name} has already been found, and it helps everyone’s attempts.`);
  }
  const research =
    givenLevel === undefined ? knownSkill(character, 'Research') : settleSkill(actor, 'Research', givenLevel);
  const level = manualSearchLevel(character.sheet.iq, research?.level);
  checkLevel(level, research ? 'Research at −5' : 'Without a Research level, the search at IQ−10');

  const { dice, entered } = scene.roll(character.id);
  const roll = rollAgainst(level, dice);
  // With no GM's preparation to say otherwise, a table that searches has agreed that there is something to find.
  const found = roll.success && (scene.artifact.definition.research ?? isQuick(scene.artifact));
  if (found) scene.changeCondition({ manualFound: true });
  spendTry(actor, 'research');
  scene.putOnCard(character.id, { type: 'enigma-research', shown: { roll, entered, found }, secret: {} });
  return finish(actor, 'a search for a manual');
}

export function analyse(context: Context, target: Target, options: SkillOptions): Played {
  const actor = readyForShortcut(context, target);
  const { scene, character } = actor;
  const { gadgeteer, tl } = character.sheet;
  if (gadgeteer === 'no') throw lacks(character.name, 'Gadgeteer', 'gadgeteer:yes');
  checkUntried(actor, 'gadgeteer', 'analysis of');

  const { invention = 'average', tl: deviceTl } = scene.artifact.definition;
  const secretModifiers = [
    ...analysisModifiers(invention, deviceTl, tl ?? undefined),
    ...listModifiers({ Modifier: checkModifier(scene, options.modifier) }),
  ];
  const { name: skill, level } = settleSkill(actor, options.skill ?? 'Engineer', options.level);
  const effective = level + totalOf(secretModifiers);
  checkLevel(isQuick(scene.artifact) ? Math.min(level, effective) : level, skill);

  const { roll, minutes } = rollAnalysis(effective, gadgeteer === 'quick', scene.roll(character.id).dice);
  const told = roll.success ? discover(scene, character.id, MASTERY_ROW, rowAt(MASTERY_ROW)) : {};
  spendTry(actor, 'gadgeteer');
  scene.putOnCard(
    character.id,
    {
      type: 'enigma-gadgeteer',
      shown: { skill, level, success: roll.success, minutes, ...told },
      secret: { roll, secretModifiers },
    },
    { minutes: scene.progressOf(character.id).minutes + minutes },
  );
  return finish(actor, 'a gadgeteer’s analysis');
}
