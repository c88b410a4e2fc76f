import { gurpsTl } from '../../model/fields.ts';
import { GURPS } from '../../model/gurps.ts';
import { LIMITS } from '../../model/limits.ts';
import { properName } from '../../rules/gurps/catalogue.ts';
import { type Attribute, HIGHEST_LEVEL, type Skill, skillKey } from '../../rules/gurps/skills.ts';
import { badValue } from './refusals.ts';
import { gadgeteerKind, hasTrait, luckKind, readableLanguages, type Trait } from './traits.ts';
import { shorten, techLevel, wholeNumber } from './values.ts';

export interface SkillRow {
  name: string;
  specialisation: string;
  tl: string;
  level: string;
}

/** What a reader finds in a file, still unchecked. Whatever the sheet leaves out is empty. */
export interface RawSheet {
  name: string;
  score(attribute: Attribute): string;
  tl: string;
  skills: SkillRow[];
  spells: string[];
  traits: Trait[];
}

export type ImportedSheet = ReturnType<typeof summarise>;

const TL_IN_NAME = / ?\/TL([\d+^]*)(?= |\(|$)/i;

function readSkill(row: SkillRow) {
  const plainName = row.name.replace(TL_IN_NAME, '');
  return {
    name: shorten(properName(row.specialisation ? `${plainName} (${row.specialisation})` : plainName)),
    tl: gurpsTl.read(techLevel(row.tl || (TL_IN_NAME.exec(row.name)?.[1] ?? ''))) ?? null,
    level: wholeNumber(row.level, HIGHEST_LEVEL) ?? 0,
  };
}

const nameWithTl = ({ name, tl }: ReturnType<typeof readSkill>): string =>
  tl === null ? name : shorten(name.replace(/ ?\(|$/, (bracket) => `/TL${tl}${bracket}`));

/** Each usable skill once, at its best level. Those with no level that could be rolled against are `skipped`. */
function listSkills(rows: readonly SkillRow[]): { skills: Skill[]; skipped: string[] } {
  if (rows.length > LIMITS.skillsOnCharacter) {
    throw badValue(`The sheet has more than ${LIMITS.skillsOnCharacter} skills.`);
  }
  const named = rows.map(readSkill).filter(({ name }) => skillKey(name) !== '');
  const usable = named.filter(({ level }) => level > 0);

  const best = new Map<string, Skill>();
  for (const skill of usable) {
    const key = `${skillKey(skill.name)} ${skill.tl}`;
    if (skill.level > (best.get(key)?.level ?? 0)) best.set(key, { name: nameWithTl(skill), level: skill.level });
  }
  const usableKeys = new Set(usable.map(({ name }) => skillKey(name)));
  const skipped = [...new Set(named.map(({ name }) => name))].filter((name) => !usableKeys.has(skillKey(name)));
  return { skills: [...best.values()], skipped };
}

function checkedName(name: string): string | null {
  if (name.length > LIMITS.name) throw badValue(`The character's name is over ${LIMITS.name} characters long.`);
  return name || null;
}

function checkedIq(text: string): number {
  if (text === '') throw badValue('The sheet has no IQ.');
  const iq = wholeNumber(text, HIGHEST_LEVEL);
  if (iq !== null) return iq;
  throw badValue(`The sheet gives IQ as "${shorten(text)}", where a number from 0 to ${HIGHEST_LEVEL} belongs.`);
}

function checkedTl(text: string): number | null {
  const tl = techLevel(text);
  if (tl === null || gurpsTl.read(tl) !== undefined) return tl;
  throw badValue(`The sheet gives the tech level as "${shorten(text)}", where ${gurpsTl.expected} belongs.`);
}

export function summarise({ name, score, tl, skills, spells, traits }: RawSheet) {
  const optional = (attribute: Attribute) => wholeNumber(score(attribute), HIGHEST_LEVEL);
  return {
    name: checkedName(name),
    iq: checkedIq(score('iq')),
    dx: optional('dx') ?? GURPS.sheet.dx,
    ht: optional('ht') ?? GURPS.sheet.ht,
    per: optional('per'),
    will: optional('will'),
    tl: checkedTl(tl),
    ...listSkills(skills),
    // Only their names, since no device is worked with one.
    spells: spells.filter(Boolean).map(shorten),
    dangerSense: hasTrait(traits, 'Danger Sense'),
    intuition: hasTrait(traits, 'Intuition'),
    gadgeteer: gadgeteerKind(traits),
    luck: luckKind(traits),
    languages: readableLanguages(traits),
  };
}
