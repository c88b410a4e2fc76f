import type { Suggest } from '../../src/discord/definitions.ts';
import { option } from '../../src/discord/definitions.ts';
import { activeCharacter, findCharacter } from '../../src/game/characters.ts';
import { skillLevel } from '../../src/game/gurps/approach.ts';
import { choice, name } from '../../src/model/kinds.ts';
import { DISCORD_LIMITS } from '../../src/model/limits.ts';
import { DISTANCES } from '../../src/rules/gurps/modifiers.ts';
import { nameKey } from '../../src/rules/names.ts';
import { rank } from '../suggestions.ts';

/** Ideas for a player with no sheet. They are the same for every artifact, so they hint at nothing. */
const COMMON_SKILLS = [
  'Alchemy',
  'Archaeology',
  'Armoury',
  'Beam Weapons',
  'Computer Operation',
  'Diagnosis',
  'Driving',
  'Electrician',
  'Electronics Operation',
  'Electronics Repair',
  'Engineer',
  'Explosives',
  'First Aid',
  'Gunner',
  'Guns',
  'Lockpicking',
  'Mechanic',
  'Musical Instrument',
  'Occultism',
  'Photography',
  'Physician',
  'Piloting',
  'Surgery',
  'Thaumatology',
  'Traps',
];

export const suggestSkills: Suggest = (context, typed, others) => {
  const named = name.read(others.character);
  const skills = (named ? findCharacter(context, named) : activeCharacter(context))?.sheet.skills ?? [];
  const own = skills
    .toSorted((a, b) => b.level - a.level)
    .map((skill) => ({ name: skill.name, key: nameKey(skill.name), note: String(skill.level) }));
  const isNew = (common: string) => !own.some(({ name }) => name.startsWith(common));
  return rank([...own, ...COMMON_SKILLS.filter(isNew).map((common) => ({ name: common }))], typed);
};

/** Completes the last of several skills. */
export const suggestSkillList: Suggest = (context, typed, others) => {
  const before = typed.slice(0, typed.lastIndexOf(',') + 1);
  return suggestSkills(context, typed.slice(before.length), others)
    .filter(({ value }) => !nameKey(before).includes(`${nameKey(value)},`))
    .map(({ value }) => `${before} ${value}`.trim())
    .filter((whole) => whole.length <= DISCORD_LIMITS.choiceLength)
    .map((whole) => ({ name: whole, value: whole }));
};

export const skill = option(name, 'The skill to try on it', suggestSkills);
export const level = option(skillLevel, 'Your level in that skill. Needed only once.');
export const distance = option(choice(DISTANCES), 'How you handle it: psi is -1, tools -2, a stick -4');
