import type { Character, Sheet } from '../../model/character.ts';
import type { SettledSkill, SkillUse } from '../../model/gurps.ts';
import { integer, name as nameKind } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { anyGiven, given } from '../../model/patch.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { isKnown, properName } from '../../rules/gurps/catalogue.ts';
import { defaultsFor, formulaOf, matchSkills, type SkillDefault } from '../../rules/gurps/levels.ts';
import { HIGHEST_LEVEL, isWildcard, levelOf, parseSkill, skillKey } from '../../rules/gurps/skills.ts';
import { LOWEST_LEVEL } from '../../rules/gurps/success.ts';
import { nameKey } from '../../rules/names.ts';
import type { Actor } from '../actor.ts';
import { updateSheet } from '../characters.ts';
import type { Context } from '../context.ts';
import { agreeingTo, type Form, FormNeeded, hasAgreed, type Input, Question } from '../interruptions.ts';
import { pickFor, settleName } from './naming.ts';
import { sameSkill, skillsSetByHand } from './sheet.ts';

// From what a player types to the skill and level that are rolled.

export const skillLevel = integer(1, HIGHEST_LEVEL);

export function checkLevel(level: number, what: string): void {
  if (level >= LOWEST_LEVEL) return;
  throw new Refusal(
    `${what} comes to ${level}, and a level below 3 allows no roll. Nothing was spent; try a better skill.`,
  );
}

type Settled = Pick<Progress<'gurps'>, 'settled' | 'skill'>;

export const settledFor = ({ settled }: Settled, name: string): SettledSkill | undefined =>
  settled.find((each) => nameKey(each.name) === nameKey(name));

/** With this in place of whatever was settled under its name. */
export function withSettled({ settled }: Settled, { name, ...said }: SettledSkill): SettledSkill[] {
  const others = settled.filter((each) => each.name !== name);
  return (anyGiven(said) ? [...others, { ...given(said), name }] : others).slice(-LIMITS.list);
}

/** What this name stood for in its latest attempt, or before any, what the player first said. */
const lastMeaning = (progress: Settled, name: string): string | undefined => settledFor(progress, name)?.standsFor;

/** The same for a wildcard, which would otherwise be asked about. Any other name keeps its meaning unasked. */
export const lastWildcardMeaning = (progress: Settled, name: string): string | undefined =>
  isWildcard(name) ? lastMeaning(progress, name) : undefined;

export const useAtDefault = (sheet: Sheet, name: string): SkillUse | undefined =>
  defaultsFor(sheet, name).find((each) => each.name === name);

/** The skill as this character last used it at an artifact, or else as their sheet has it. */
export function currentUse({ sheet }: Character, progress: Settled, name: string): SkillUse | undefined {
  const { standsFor, level, inPlaceOf, atDefault } = settledFor(progress, name) ?? {};
  const own = ownSkill(sheet, name);
  // A level for one artifact lapses when the sheet's own changes.
  if (level !== undefined && own?.level === inPlaceOf) return { name, standsFor, level, basis: 'here' };
  const use = own ? { name: own.name, level: own.level } : atDefault && useAtDefault(sheet, name);
  return use && { ...use, standsFor };
}

function ownSkill(sheet: Sheet, name: string) {
  const matches = matchSkills(sheet, name);
  return matches.find((own) => own.name === name) ?? matches[0];
}

export interface SkillChoice {
  skill: string;
  level?: number;
  standsFor?: string;
  /** Not typed, but repeated or taken from a list that showed its level, so it needs no question. */
  picked?: boolean;
}

/** `Guns 12` gives the level too, unless the sheet has a skill of that very name. */
export function withLevelApart({ sheet }: Pick<Character, 'sheet'>, choice: SkillChoice): SkillChoice {
  const parsed = parseSkill(choice.skill);
  if (!parsed || sameSkill(sheet, choice.skill)) return choice;
  // After a bar, the number is a suggestion's note, which the sheet may have outgrown.
  const [skill = '', afterBar] = parsed.name.split(' │');
  return { ...choice, skill, level: choice.level ?? (afterBar === undefined ? levelOf(parsed, sheet) : undefined) };
}

type NeedsExplaining = (name: string) => boolean;

function standsForForm(id: string, name: string, value?: string): Form {
  const hint = 'One skill of the Basic Set, such as Physics or Guns (Pistol).';
  const input = { id, label: 'The skill that it stands for', hint, schema: nameKind.schema, required: true, value };
  return { title: `What does ${name} stand for?`, inputs: [input] };
}

/** A name that the character has, or has used here, stands. Any other may be a slip. */
function nameMeant(context: Context, { sheet }: Character, progress: Settled, typed: string, form?: Form): string {
  const name = properName(typed);
  const used = settledFor(progress, typed) ?? settledFor(progress, name);
  if (used) return used.name;
  const own = [typed, name].find((each) => sameSkill(sheet, each));
  if (own || isWildcard(name)) return own ?? name;
  const nearby = sheet.skills.map((skill) => skill.name);
  return matchSkills(sheet, name).length > 0 ? name : settleName(context, name, nearby, form);
}

/** The name that the character has the skill under, or would. Where it could be several, the user is asked which. */
function nameOnSheet(context: Context, character: Character, progress: Settled, { skill, level, picked }: SkillChoice) {
  const { name: who, sheet } = character;
  if (level !== undefined) return sameSkill(sheet, skill)?.name ?? skill;
  const matches = matchSkills(sheet, skill);
  const isSettled = picked && matches.some(({ name }) => name === skill);
  if (isSettled || currentUse(character, progress, skill)?.basis) return skill;
  if (matches.length < 2) return matches[0]?.name ?? skill;
  const options = matches.map((own): [string, string] => [`${own.name} ${own.level}`, own.name]);
  return pickFor(context, skill, `Which ${skill} does ${who} use?`, options);
}

/** Which skill is meant, by the sheet and the catalogue. */
export function identifySkill(
  context: Context,
  character: Character,
  progress: Settled,
  typed: SkillChoice,
  needsExplaining: NeedsExplaining = () => false,
): SkillChoice {
  // A name that is in use here may end in a number without being on the sheet.
  const isInUse = typed.picked || typed.skill === progress.skill || settledFor(progress, typed.skill);
  const { skill, standsFor, ...rest } = isInUse ? typed : withLevelApart(character, typed);
  const formFor = (id: string, name: string) => (needsExplaining(name) ? standsForForm(id, name) : undefined);
  const meant =
    standsFor === undefined
      ? nameMeant(context, character, progress, skill, formFor('skill', skill))
      : properName(skill);
  const name = nameOnSheet(context, character, progress, { ...rest, skill: meant });
  const choice = { ...rest, skill: name };
  if (isKnown(name)) {
    if (standsFor === undefined) return choice;
    throw new Refusal(`${name} is a skill of its own, so it stands for no other. Leave that option out.`);
  }

  const before = lastMeaning(progress, name);
  if (standsFor === undefined && isWildcard(name)) throw new FormNeeded(standsForForm('stands-for', name, before));
  const said = standsFor ?? before ?? (needsExplaining(name) ? name : undefined);
  if (said === undefined || said === before) return { ...choice, standsFor: before };
  return { ...choice, standsFor: settleName(context, said, [], formFor('stands-for', said)) };
}

/** The different skills that a hunch weighs. */
export function settleCandidates(
  context: Context,
  character: Character,
  progress: Settled,
  typed: string[],
  needsExplaining: NeedsExplaining,
): SkillChoice[] {
  const label = 'The skills, by their Basic Set names';
  const input = { id: 'skills', label, schema: { type: 'array' }, required: true, value: typed.join('\n') } as const;
  const choices = typed.map((each): SkillChoice => {
    const { skill } = withLevelApart(character, { skill: each });
    const [own, another] = matchSkills(character.sheet, properName(skill));
    const name = own && !another ? own.name : skill;
    const standsFor = isWildcard(name) ? undefined : lastMeaning(progress, name);
    if (standsFor) return { skill: name, standsFor };
    const form = { title: `What does ${name} stand for?`, inputs: [input] };
    const insists = needsExplaining(name) || isWildcard(name);
    return { skill: insists ? settleName(context, name, [], form) : nameMeant(context, character, progress, name) };
  });
  return [...new Map(choices.map((choice) => [skillKey(choice.standsFor ?? choice.skill), choice])).values()];
}

export const usableDefaults = (sheet: Sheet, name: string): SkillDefault[] =>
  defaultsFor(sheet, name).filter(({ level }) => level >= LOWEST_LEVEL);

const SHEET_INPUT: Input = {
  id: 'sheet',
  label: 'Import my sheet',
  hint: 'In place of a level: a file from GCS, GCA 5 or Foundry.',
  schema: { type: 'string' },
  isFile: true,
};

function askForLevel(context: Context, character: Character, skill: string, sawDefault?: boolean): SkillUse {
  const { name: who, sheet } = character;
  const defaults = hasAgreed(context, 'level') ? [] : usableDefaults(sheet, skill);
  const agreed = (sawDefault || hasAgreed(context, 'default')) && defaults.find(({ name }) => name === skill);
  if (agreed) return agreed;
  if (defaults.length > 0) {
    const offers = defaults.map((each) => ({
      label: `Roll ${each.name === skill ? '' : `${each.name} `}at default (${formulaOf(each.basis)} = ${each.level})`,
      values: each.name === skill ? undefined : { skill: each.name },
      consent: agreeingTo(context, 'default'),
    }));
    const prompt = `${who} has no level in ${skill}. A default counts from the attributes and skills in /character set.`;
    throw new Question(prompt, [...offers, { label: 'Enter a level', consent: agreeingTo(context, 'level') }]);
  }
  const hint = `${who}’s level in ${skill}; 12 is a professional’s. Curio remembers it.`;
  const isOwn = character.userId === context.user.id;
  const level = { id: 'level', label: 'Skill level', hint, schema: skillLevel.schema, required: !isOwn };
  throw new FormNeeded({ title: skill, inputs: isOwn ? [level, SHEET_INPUT] : [level] });
}

/**
 * A given level goes on the sheet, unless it would replace one that an import may have put there, or the sheet is
 * somebody else's: then it holds at this artifact alone.
 */
export function settleLevel({ scene, character }: Actor<'gurps'>, choice: SkillChoice): SkillUse {
  const { skill: name, level, standsFor } = choice;
  const progress = scene.progressOf(character.id);
  const matches = matchSkills(character.sheet, name);
  let settled: Partial<SettledSkill> = {};
  let use: SkillUse;
  if (level === undefined) {
    const sawDefault = choice.picked && name !== progress.skill;
    use = currentUse(character, progress, name) ?? askForLevel(scene.context, character, name, sawDefault);
    if (use.basis) settled = use.basis === 'here' ? { ...settledFor(progress, name) } : { atDefault: true };
  } else if (character.userId === scene.context.user.id && matches.every(({ origin }) => origin === 'hand')) {
    checkLevel(level, name);
    updateSheet(scene.context, character, { skills: skillsSetByHand(character, [{ name, level }]) });
    use = { name, level };
  } else {
    const own = ownSkill(character.sheet, name);
    if (level !== own?.level || own.name !== name) settled = { level, inPlaceOf: own?.level };
    use = { name, level, basis: settled.level === undefined ? undefined : 'here' };
  }

  // Another meaning is kept only once an attempt is rolled with it, since Try again repeats that attempt.
  const meaning =
    lastMeaning(progress, name) ?? (name === progress.skill && standsFor !== name ? undefined : standsFor);
  scene.changeProgress(character.id, { settled: withSettled(progress, { ...settled, standsFor: meaning, name }) });
  return { ...use, standsFor };
}
