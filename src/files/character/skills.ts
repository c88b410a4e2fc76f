import { HIGHEST_LEVEL, type Skill, skillKey } from '../../rules/gurps/skills.ts';
import { badValue } from './refusals.ts';
import { shorten, techLevel, wholeNumber } from './values.ts';

/** A skill as either program writes it. Whatever the sheet leaves out is empty. */
export interface SkillRow {
  name: string;
  specialisation: string;
  tl: string;
  level: string;
}

interface SkillAtTl extends Skill {
  tl: number | null;
}

const MOST_SKILLS = 1000;
const TL_IN_NAME = / ?\/TL([\d+^]*)(?= |\(|$)/i;

export const hasLevel = (row: SkillRow): boolean => row.level !== '' && row.level !== '-';

function readSkill(row: SkillRow): SkillAtTl {
  const plainName = row.name.replace(TL_IN_NAME, '');
  const name = shorten(row.specialisation ? `${plainName} (${row.specialisation})` : plainName);
  return {
    name,
    tl: techLevel(row.tl || (TL_IN_NAME.exec(row.name)?.[1] ?? '')),
    level: wholeNumber(row.level, `the level of ${name}`, HIGHEST_LEVEL),
  };
}

const nameWithTl = ({ name, tl }: SkillAtTl): string =>
  tl === null ? name : shorten(name.replace(/ ?\(|$/, (bracket) => `/TL${tl}${bracket}`));

/** Each usable skill once, at its best level. A name carries its tech level only to tell it from another. */
export function listSkills(rows: readonly SkillRow[]): Skill[] {
  if (rows.length > MOST_SKILLS) throw badValue(`The sheet has more than ${MOST_SKILLS} skills.`);

  const bestByNameAndTl = new Map<string, Map<number | null, SkillAtTl>>();
  for (const skill of rows.filter(hasLevel).map(readSkill)) {
    const key = skillKey(skill.name);
    if (key === '' || skill.level <= 0) continue;
    const bestByTl = bestByNameAndTl.get(key) ?? new Map<number | null, SkillAtTl>();
    if (skill.level > (bestByTl.get(skill.tl)?.level ?? 0)) bestByTl.set(skill.tl, skill);
    bestByNameAndTl.set(key, bestByTl);
  }

  return [...bestByNameAndTl.values()].flatMap((bestByTl) =>
    [...bestByTl.values()].map((skill) => ({
      name: bestByTl.size > 1 ? nameWithTl(skill) : skill.name,
      level: skill.level,
    })),
  );
}
