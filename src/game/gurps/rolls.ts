import { isQuick } from '../../model/artifact.ts';
import type { Definition } from '../../model/fields.ts';
import { judged, type ProposedRoll, type SkillUse } from '../../model/gurps.ts';
import { duration } from '../../model/units.ts';
import { Refusal } from '../../refusal.ts';
import { listModifiers, totalOf } from '../../rules/dice.ts';
import { isCatalogued } from '../../rules/gurps/catalogue.ts';
import { analysisModifiers, INVENTION_SKILLS, isInventionSkill, rollAnalysis } from '../../rules/gurps/gadgeteer.ts';
import type { Distance } from '../../rules/gurps/modifiers.ts';
import { MASTERY_ROW, rowAt } from '../../rules/gurps/rows.ts';
import { FEWEST_CANDIDATES, MOST_CANDIDATES, manualSearchLevel } from '../../rules/gurps/shortcuts.ts';
import { rollAgainst } from '../../rules/gurps/success.ts';
import { type Actor, finish, type Played, readyToRoll, type Target } from '../actor.ts';
import type { Context } from '../context.ts';
import { ifGm, isGm } from '../gm/rights.ts';
import { confirm, Outdated } from '../interruptions.ts';
import {
  applyQuickOptions,
  checkModifier,
  checkUntried,
  refuseOnPrepared,
  spendTry,
  waitsForGm,
} from '../roll-options.ts';
import { askForApproach, askForCandidates } from './approach.ts';
import { discover, knowledgeOf } from './attempt.ts';
import { needsExplaining } from './fit.ts';
import { dropRequest, rememberRuling, settledDistance, submit } from './rulings.ts';
import {
  checkLevel,
  identifySkill,
  lastWildcardMeaning,
  type SkillChoice,
  settleCandidates,
  settleLevel,
} from './skill-use.ts';
import { minutesUntilLuck, researchOf } from './tricks.ts';

export type TryOptions = Pick<Definition<'gurps'>, 'complexity' | 'labels'> &
  SkillOptions & { distance?: Distance; appropriate?: boolean; luck?: boolean };

type SkillOptions = Partial<SkillChoice> & { modifier?: number };

function confirmIfSolved({ scene, character }: Actor<'gurps'>, risk = ' An attempt can still go wrong.'): void {
  const { context, artifact } = scene;
  if (!knowledgeOf(artifact, scene.progressOf(character.id)).truth) return;
  const prompt = `${character.name} already knows what ${artifact.name} is, so there is little left to learn.${risk}`;
  confirm(context, prompt, 'Carry on anyway');
}

function withdrawIfAgreed({ scene, character }: Actor<'gurps'>): void {
  const { request } = scene.progressOf(character.id);
  if (!request) return;
  const prompt = `${character.name} still has a roll waiting, for ${request.skills.join(', ')}.`;
  confirm(scene.context, prompt, 'Withdraw that and carry on');
  dropRequest(scene, character.id);
}

function lacks({ scene, character }: Actor, target: Target, trait: string, option: string): Refusal {
  const who = character.userId === scene.context.user.id ? 'say so' : 'their player can say so';
  const name = 'character' in target && target.character !== undefined ? `name:${character.name} ` : '';
  return new Refusal(
    `${character.name} does not have ${trait}. If they should, ${who} with /character set ${name}${option}`,
  );
}

function declareLuck(actor: Actor<'gurps'>, target: Target): number {
  const { scene, character } = actor;
  if (character.sheet.luck === 'no') throw lacks(actor, target, 'Luck', 'luck:yes');
  const wait = minutesUntilLuck(actor);
  if (wait > 0) throw new Refusal(`${character.name}’s Luck is back in ${duration(wait)}. Nothing was rolled.`);
  return scene.context.now;
}

function attempt(actor: Actor<'gurps'>, target: Target, options: TryOptions): Played {
  const { scene, character } = actor;
  const { appropriate, complexity, labels, distance } = options;
  refuseOnPrepared(scene.artifact, { appropriate });
  applyQuickOptions(scene, { complexity, labels });
  const modifier = checkModifier(scene, options.modifier);

  scene.checkRollsLeft(character.id);
  const luckAt = options.luck ? declareLuck(actor, target) : undefined;
  confirmIfSolved(actor);
  // An attempt that waits is simply restated by a new one.
  if (scene.progressOf(character.id).request?.type === 'intuition') withdrawIfAgreed(actor);

  const progress = scene.progressOf(character.id);
  const typed = options.skill ?? progress.skill ?? askForApproach(actor);
  const standsFor =
    options.standsFor ?? (options.skill === undefined ? lastWildcardMeaning(progress, typed) : undefined);
  const choice = { skill: typed, level: options.level, standsFor, picked: options.picked || !options.skill };
  const use = settleLevel(
    actor,
    identifySkill(scene.context, character, progress, choice, needsExplaining(scene.artifact)),
  );
  checkLevel(use.level, use.name);
  const { skill, via, basis } = judged(use);
  if (appropriate !== undefined) rememberRuling(scene, skill, appropriate);
  const distanceBefore = settledDistance(progress);
  const roll: ProposedRoll = {
    type: 'attempt',
    skills: [skill],
    via,
    level: use.level,
    basis,
    modifier,
    luckAt,
    distanceBefore,
    distance: distance ?? progress.distance,
  };
  if (waitsForGm(actor, roll)) dropRequest(scene, character.id);
  else rollProposed(actor, roll);
  return finish(actor, 'attempt');
}

export function rollProposed(actor: Actor<'gurps'>, roll: ProposedRoll): void {
  if (roll.type === 'analysis') resolveAnalysis(actor, roll.use, roll.modifier);
  else {
    const { distance, ...request } = roll;
    actor.scene.changeProgress(actor.character.id, { distance });
    submit(actor, request);
  }
}

export const tryDevice = (context: Context, target: Target, options: TryOptions): Played =>
  attempt(readyToRoll(context, 'gurps', target), target, options);

export function changeApproach(context: Context, target: Target, options: TryOptions): Played {
  const actor = readyToRoll(context, 'gurps', target);
  actor.scene.checkRollsLeft(actor.character.id);
  confirmIfSolved(actor);
  return context.consent.submitted ? attempt(actor, target, options) : askForApproach(actor);
}

/** Someone who has already started gets their own card back, so that a double click cannot roll twice. */
export function joinExperiment(context: Context, target: Target, options: TryOptions): Played {
  const actor = readyToRoll(context, 'gurps', target);
  const standing = actor.scene.standingOf(actor.character.id);
  if (standing.progress.skill !== null || standing.progress.request) throw new Outdated(standing);
  return attempt(actor, target, options);
}

// The three rolls that a character may make once each, beside the attempts.

function readyForShortcut(context: Context, target: Target): Actor<'gurps'> {
  const actor = readyToRoll(context, 'gurps', target);
  actor.scene.checkRollsLeft(actor.character.id);
  withdrawIfAgreed(actor);
  return actor;
}

export function followIntuition(context: Context, target: Target, candidates?: string[]): Played {
  const actor = readyForShortcut(context, target);
  if (!actor.character.sheet.intuition) throw lacks(actor, target, 'Intuition', 'intuition:True');
  checkUntried(actor, 'intuition', 'hunch about');
  const typed = candidates ?? askForCandidates(actor);

  const { scene, character } = actor;
  const progress = scene.progressOf(character.id);
  const isTooMany = typed.length > MOST_CANDIDATES;
  const weighed = isTooMany
    ? []
    : settleCandidates(context, character, progress, typed, needsExplaining(scene.artifact));
  if (weighed.length < FEWEST_CANDIDATES) {
    throw new Refusal('Intuition chooses among two to six different skills. Separate them with commas.');
  }
  const names = weighed.some(({ standsFor }) => standsFor) ? weighed.map(({ skill }) => skill) : undefined;
  submit(actor, { type: 'intuition', skills: weighed.map(({ skill, standsFor = skill }) => standsFor), names });
  return finish(actor, 'hunch');
}

export function searchForManual(context: Context, target: Target, givenLevel?: number): Played {
  const actor = readyForShortcut(context, target);
  const { scene, character } = actor;
  checkUntried(actor, 'research', 'search for a manual to');
  if (scene.artifact.condition.manualFound) {
    throw new Refusal(`A manual for ${scene.artifact.name} has already been found, and it helps everyone’s attempts.`);
  }
  const use =
    givenLevel === undefined ? researchOf(actor) : settleLevel(actor, { skill: 'Research', level: givenLevel });
  const level = manualSearchLevel(use.level);
  const atDefault = typeof use.basis === 'object';
  checkLevel(level, atDefault ? 'Without a Research level, the search at its default and −5' : 'Research at −5');

  const { dice, entered } = scene.roll(character.id);
  const roll = rollAgainst(level, dice);
  // With no GM's preparation to say otherwise, a table that searches has agreed that there is something to find.
  const found = roll.success && (scene.artifact.definition.research ?? isQuick(scene.artifact));
  if (found) scene.changeCondition({ manualFound: true });
  spendTry(actor, 'research');
  scene.putOnCard(character.id, {
    type: 'enigma-research',
    shown: { roll, basis: use.basis, entered, found },
    secret: {},
  });
  return finish(actor, 'research');
}

/** On a prepared artifact only a GM may analyse with any skill at all. */
function inventionSkill({ scene, character }: Actor<'gurps'>, options: SkillOptions): SkillChoice {
  const { context, artifact } = scene;
  const strict = !isQuick(artifact) && !isGm(context);
  const typed = { ...options, skill: options.skill ?? 'Engineer' };
  // Any speciality of an invention skill will do, so none is asked about.
  const asks = (name: string) => strict && !isCatalogued(name);
  const choice = identifySkill(context, character, scene.progressOf(character.id), typed, asks);
  const skill = choice.standsFor ?? choice.skill;
  if (!strict || isInventionSkill(skill)) return choice;
  throw new Refusal(
    `${skill} is not an invention skill. Use one of ${INVENTION_SKILLS.join(', ')}${ifGm(context, ', or ask the GM to roll it for you')}. Nothing was spent.`,
  );
}

export function analyse(context: Context, target: Target, options: SkillOptions): Played {
  const actor = readyForShortcut(context, target);
  const { scene, character } = actor;
  if (character.sheet.gadgeteer === 'no') throw lacks(actor, target, 'Gadgeteer', 'gadgeteer:yes');
  checkUntried(actor, 'gadgeteer', 'analysis of');
  confirmIfSolved(actor, '');

  const modifier = checkModifier(scene, options.modifier);
  const use = settleLevel(actor, inventionSkill(actor, options));
  checkLevel(use.level, use.name);
  if (!waitsForGm(actor, { type: 'analysis', use, modifier })) resolveAnalysis(actor, use, modifier);
  return finish(actor, 'analysis');
}

function resolveAnalysis(actor: Actor<'gurps'>, use: SkillUse, modifier: number): void {
  const { scene, character } = actor;
  const { gadgeteer, tl } = character.sheet;
  const { invention = 'average', tl: deviceTl } = scene.artifact.definition;
  const secretModifiers = [...analysisModifiers(invention, deviceTl, tl ?? undefined), ...listModifiers({ modifier })];
  const { level } = use;
  const effective = level + totalOf(secretModifiers);
  if (isQuick(scene.artifact)) checkLevel(effective, use.name);

  const { dice, entered } = scene.roll(character.id);
  const { roll, minutes } = rollAnalysis(effective, gadgeteer === 'quick', dice);
  const told = roll.success ? discover(scene, character.id, MASTERY_ROW, rowAt(MASTERY_ROW)) : {};
  spendTry(actor, 'gadgeteer');
  scene.putOnCard(character.id, {
    type: 'enigma-gadgeteer',
    shown: { ...judged(use), level, success: roll.success, minutes, ...told },
    secret: { roll, secretModifiers, entered },
  });
  const workedWith = roll.success ? use.name : undefined;
  scene.changeProgress(character.id, { workedWith, minutes: scene.progressOf(character.id).minutes + minutes });
}
