import type { Character, Sheet } from '../../model/character.ts';
import { NOTHING } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import {
  levelOf,
  matchSkills,
  mergeSkills,
  type Skill,
  sameSkill,
  shareTl,
  type TypedSkill,
  tlOf,
} from '../../rules/gurps/skills.ts';
import { likelyAmong, properName } from '../../rules/gurps/spelling.ts';

/** Those that a change under this name may reach. A skill that names no tech level is at the character's. */
export function skillsAtTlOf({ skills, tl }: Sheet, name: string): Skill[] {
  const typedTl = tlOf(name);
  // A file's skill had a tech level, even if the character's is unknown.
  if (tl === null) return skills.filter((skill) => !typedTl || tlOf(skill.name) || skill.origin !== 'import');
  return skills.filter((skill) => (tlOf(skill.name) || String(tl)) === (typedTl || String(tl)));
}

function toRemove({ name: who, sheet }: Character, typed: string): Skill {
  const inReach = skillsAtTlOf(sheet, typed);
  const matches = matchSkills(sheet.skills, typed).filter(({ name }) => sameSkill(sheet.skills, name));
  const [only, another] = matches.filter((skill) => inReach.includes(skill) && shareTl(skill.name, typed));
  const skill = sameSkill(inReach, typed) ?? (another ? undefined : only);
  if (skill) return { ...skill, level: 0 };
  const names = sheet.skills.map(({ name }) => name);
  const near = matches.length > 0 ? matches.map(({ name }) => name) : likelyAmong(names, typed);
  const has = near.length > 0 ? `They have ${near.join(', ')}; name one.` : '/character show lists what they have.';
  throw new Refusal(`Nothing was changed, as ${who} has no skill called just ${typed}. ${has}`);
}

/** The character's skills after these changes. */
export function skillsSetByHand(character: Character, typed: TypedSkill[]): Skill[] {
  let { skills } = character.sheet;
  const changes: Skill[] = [];
  const inReach = (alike: Skill[], name: string) => skillsAtTlOf({ ...character.sheet, skills: alike }, name);
  for (const each of typed) {
    const level = levelOf(each, character.sheet);
    if (each.from && level < 1) {
      throw new Refusal(`Nothing was changed, as ${each.name} comes to ${level}. Give its level as a number.`);
    }
    // What a removal means depends on the changes before it.
    if (level === 0) skills = mergeSkills(skills, changes.splice(0), inReach);
    const skill: Skill = { name: properName(each.name), level, origin: 'hand' };
    changes.push(level === 0 ? toRemove({ ...character, sheet: { ...character.sheet, skills } }, each.name) : skill);
  }
  return mergeSkills(skills, changes, inReach);
}

/** As in `French (Native/None)` or `French: Spoken`, which may be about a language that they cannot read. */
const MORE_THAN_A_NAME = /:|[([].*\b(spoken|speaks?|none|not?|cannot|illiterate)\b/i;

export function languagesRead(typed: string[]): string[] {
  const languages = typed.filter((each) => !NOTHING.test(each));
  const unclear = languages.find((each) => MORE_THAN_A_NAME.test(each));
  if (!unclear) return languages;
  throw new Refusal(
    `Nothing was changed, as “${unclear}” is more than a name. List only the languages that they can read, as in English, French.`,
  );
}
