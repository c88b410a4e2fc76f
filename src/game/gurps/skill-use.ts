import type { Character } from '../../model/character.ts';
import type { SettledSkill, SkillUse } from '../../model/gurps.ts';
import { integer } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { anyGiven, given } from '../../model/patch.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { defaultOf, isCatalogued } from '../../rules/gurps/catalogue.ts';
import { HIGHEST_LEVEL, isWildcard, levelOf, matchSkills, parseSkill, sameSkill } from '../../rules/gurps/skills.ts';
import { isKnown, properName } from '../../rules/gurps/spelling.ts';
import { LOWEST_LEVEL } from '../../rules/gurps/success.ts';
import { nameKey } from '../../rules/names.ts';
import type { Actor } from '../actor.ts';
import { updateSheet } from '../characters.ts';
import type { Context } from '../context.ts';
import { agreeingTo, FormNeeded, hasAgreed, Question } from '../interruptions.ts';
import { knownSkill, settleName, standsForForm } from './naming.ts';
import { skillsAtTlOf, skillsSetByHand } from './sheet.ts';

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
  settled.find((each) => each.name === name);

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

/** What a name other than a wildcard is judged as here, if the player has said. */
export const lastingMeaning = ({ settled }: Settled, name: string): string | undefined =>
  isWildcard(name) ? undefined : settled.find((each) => nameKey(each.name) === nameKey(name))?.standsFor;

/** The skill as this character last used it at an artifact, or else as their sheet has it. */
export function currentUse({ sheet }: Character, progress: Settled, name: string): SkillUse | undefined {
  const { standsFor, level, inPlaceOf, atDefault } = settledFor(progress, name) ?? {};
  const [own] = matchSkills(sheet.skills, name);
  // A level for one artifact lapses when the sheet's own changes.
  if (level !== undefined && own?.level === inPlaceOf) return { name, standsFor, level, basis: 'here' };
  if (own) return { name, standsFor, level: own.level };
  const byDefault = atDefault && useAtDefault(sheet, name);
  return byDefault && { ...byDefault, standsFor };
}

export function useAtDefault(sheet: Character['sheet'], name: string): SkillUse | undefined {
  const byDefault = defaultOf(name, sheet);
  return byDefault && { name, ...byDefault };
}

export interface SkillChoice {
  skill: string;
  level?: number;
  standsFor?: string;
}

/** `Guns 12` gives the level too, unless the sheet has a skill of that very name. */
export function withLevelApart({ sheet }: Pick<Character, 'sheet'>, choice: SkillChoice): SkillChoice {
  const parsed = parseSkill(choice.skill);
  if (!parsed || sameSkill(sheet.skills, choice.skill)) return choice;
  // After a bar, the number is an old suggestion's note.
  const [skill = '', afterBar] = parsed.name.split(' │');
  return { ...choice, skill, level: choice.level ?? (afterBar === undefined ? levelOf(parsed, sheet) : undefined) };
}

/** The name that the character has the skill under, or would. */
function nameOnSheet(context: Context, character: Character, progress: Settled, choice: SkillChoice, strict: boolean) {
  const { level, standsFor } = choice;
  const { skills } = character.sheet;
  // A speciality or a table's own name has no proper spelling, so it keeps the one that it was settled under.
  const skill = progress.settled.find(({ name }) => nameKey(name) === nameKey(choice.skill))?.name ?? choice.skill;
  const proper = properName(skill);
  if (settledFor(progress, proper) && currentUse(character, progress, proper)?.basis) return proper;
  const own =
    level === undefined ? knownSkill(character, skill) : sameSkill(skillsAtTlOf(character.sheet, skill), skill);
  if (own) return own.name;
  const keepsItsName = standsFor !== undefined || isCatalogued(skill) || isWildcard(skill);
  if (keepsItsName || matchSkills(skills, skill).length > 0) return proper;
  return settleName(context, skill, {
    answer: (meant) => ({ skill: meant, level }),
    nearby: skills.map(({ name }) => name),
    form: strict ? standsForForm('skill', skill) : undefined,
  });
}

/** Which skill is meant, by the sheet and the catalogue. `strict` asks about every name from outside the catalogue. */
export function identifySkill(
  context: Context,
  character: Character,
  progress: Settled,
  typed: SkillChoice,
  strict: boolean,
): SkillChoice {
  // A name that is in use here may end in a number without being on the sheet.
  const isInUse = typed.skill === progress.skill || settledFor(progress, typed.skill);
  const choice = isInUse ? typed : withLevelApart(character, typed);
  const { level, standsFor } = choice;
  const name = nameOnSheet(context, character, progress, choice, strict);
  if (isKnown(name)) {
    if (standsFor === undefined) return { skill: name, level };
    throw new Refusal(`${name} is a skill of its own, so it stands for no other. Leave that option out.`);
  }

  const before = lastMeaning(progress, name);
  const form = standsForForm('stands-for', name, before);
  if (standsFor === undefined && isWildcard(name)) throw new FormNeeded(form);
  const isSettled = standsFor === undefined ? before !== undefined || !strict : standsFor === before;
  if (isSettled) return { skill: name, level, standsFor: before };
  const asking = { answer: (meant: string) => ({ 'stands-for': meant }), form: strict ? form : undefined };
  return { skill: name, level, standsFor: settleName(context, standsFor ?? name, asking) };
}

function askForLevel(context: Context, { name: who, sheet }: Character, name: string): SkillUse {
  const byDefault = defaultOf(name, sheet);
  if (byDefault && byDefault.level >= LOWEST_LEVEL && !hasAgreed(context, 'level')) {
    if (hasAgreed(context, 'default')) return useAtDefault(sheet, name) as SkillUse;
    throw new Question(`${who} has no level in ${name}. A default counts from the attributes in /character set.`, [
      {
        label: `Roll at default (${byDefault.basis.from}−${-byDefault.basis.modifier} = ${byDefault.level})`,
        consent: agreeingTo(context, 'default'),
      },
      { label: 'Enter a level', consent: agreeingTo(context, 'level') },
    ]);
  }
  const hint = `${who}’s level in ${name}. Curio remembers it.`;
  const input = { id: 'level', label: 'Skill level', hint, schema: skillLevel.schema, required: true };
  throw new FormNeeded({ title: name, inputs: [input] });
}

/**
 * A given level goes on the sheet, unless it would replace one that an import may have put there, or the sheet is
 * somebody else's: then it holds at this artifact alone.
 */
export function settleLevel({ scene, character }: Actor<'gurps'>, choice: SkillChoice): SkillUse {
  const { skill: name, level, standsFor } = choice;
  const progress = scene.progressOf(character.id);
  const matches = matchSkills(character.sheet.skills, name);
  let settled: Partial<SettledSkill> = {};
  let use: SkillUse;
  if (level === undefined) {
    use = currentUse(character, progress, name) ?? askForLevel(scene.context, character, name);
    if (use.basis) settled = use.basis === 'here' ? { ...settledFor(progress, name) } : { atDefault: true };
  } else if (character.userId === scene.context.user.id && matches.every(({ origin }) => origin === 'hand')) {
    checkLevel(level, name);
    updateSheet(scene.context, character, { skills: skillsSetByHand(character, [{ name, level }]) });
    use = { name, level };
  } else {
    const inPlaceOf = matches[0]?.level;
    if (level !== inPlaceOf || matches.some((match) => match.name !== name)) settled = { level, inPlaceOf };
    use = { name, level, basis: settled.level === undefined ? undefined : 'here' };
  }

  // Another meaning is kept only once an attempt is rolled with it, since Try again repeats that attempt.
  const meaning =
    lastMeaning(progress, name) ?? (name === progress.skill && standsFor !== name ? undefined : standsFor);
  scene.changeProgress(character.id, { settled: withSettled(progress, { ...settled, standsFor: meaning, name }) });
  return { ...use, standsFor };
}
