import type { Ruling } from '../model/gurps.ts';
import { LIMITS } from '../model/limits.ts';
import { type Patch, patched } from '../model/patch.ts';
import { isCatalogued, isKnown, isVague, usualSpecialities } from '../rules/gurps/catalogue.ts';
import {
  hasSpeciality,
  identityOf,
  partsOf,
  type Skill,
  skillKey,
  withParts,
  wordsKey,
} from '../rules/gurps/skills.ts';
import { nearestSkills } from '../rules/gurps/spelling.ts';
import { isOneTypoAway } from '../rules/names.ts';

// Versions 1 and 2 matched skills by likeness at every roll. These write down what they would have matched.

const wasTakenFor = (key: string, usual: string): boolean =>
  key === usual ||
  (Math.max(key.length, usual.length) >= 5 && isOneTypoAway(key, usual)) ||
  (key.length >= 3 && (usual.startsWith(key) || key.startsWith(usual)));

/** `Driving (Auto)` was Driving (Automobile). */
function resolvedName(name: string): string {
  const parts = isKnown(name) ? [] : partsOf(name).speciality.split(/\s*(?:[,;/&]|\bor\b|\band\b)\s*/i);
  const meant = parts.map((part) =>
    usualSpecialities(name).filter((usual) => wasTakenFor(wordsKey(part), wordsKey(usual))),
  );
  if (meant.flat().length === 0) return name;
  return withParts(name, {
    speciality: parts.flatMap((part, at) => (meant[at]?.length ? meant[at] : part)).join(', '),
  });
}

/** `Guns (any pistol)` and `Guns (12)` were any Guns. */
function resolvedEntry(entry: string): string {
  const namesNone = isVague(entry) || identityOf(entry).specialities.every((key) => !/\p{L}/u.test(key));
  return namesNone && hasSpeciality(entry) ? withParts(entry, { speciality: '' }) : resolvedName(entry);
}

/** What an entry allowed, and then the entry as it was written. */
function readingsOf(entry: string): string[] {
  const meant = isCatalogued(entry) ? [entry] : nearestSkills(entry);
  return [...new Set([...meant.map(resolvedEntry), entry])];
}

function resolvedList(entries: string[]): string[] {
  const all = [...new Set(entries.flatMap(readingsOf))];
  return all.length <= LIMITS.list ? all : entries.map((entry) => readingsOf(entry)[0] as string);
}

/** A ruling on a speciality beat one on its whole skill, whichever came first. */
const resolvedRulings = (rulings: Ruling[]): Ruling[] =>
  rulings
    .flatMap(({ skill, ...ruling }) => {
      if (!ruling.overList) return { skill: resolvedName(skill), ...ruling };
      return (ruling.fits ? readingsOf(skill) : [resolvedEntry(skill)]).map((each) => ({ skill: each, ...ruling }));
    })
    .sort((a, b) => Number(hasSpeciality(a.skill)) - Number(hasSpeciality(b.skill)));

function basisFrom(words: string) {
  const [, from, penalty] = /^default, (\w+)−(\d+)$/.exec(words) ?? [];
  return from ? { from, modifier: -Number(penalty) } : 'here';
}

const NAME_KEYS = ['skill', 'name', 'via', 'standsFor'];

/** For a definition, a condition, a progress record, or a patch of any of them. */
function resolvedValue(key: string, value: unknown): unknown {
  if (typeof value === 'string' && NAME_KEYS.includes(key)) return resolvedName(value);
  if (key === 'basis') return basisFrom(value as string);
  if (!Array.isArray(value)) return value;
  if (key === 'skills' || key === 'names') return value.map(resolvedName);
  if (key === 'only-skills') return resolvedList(value);
  return key === 'rulings' ? resolvedRulings(value) : value;
}

/** Version 1 stored no origins. A skill that has outlasted an import was typed; any other may be a file's. */
function resolvedSheet(json: string): string {
  const sheet: { skills: Skill[]; lastImport?: object } = JSON.parse(json);
  const origin = sheet.lastImport ? 'hand' : 'import';
  const taken = new Set(sheet.skills.map(({ name }) => skillKey(name)));
  const skills = sheet.skills.map((skill) => {
    const name = resolvedName(skill.name);
    return { origin, ...skill, name: taken.has(skillKey(name)) ? skill.name : name };
  });
  return JSON.stringify({ ...sheet, skills });
}

/** The rulings that the last of these patches leaves, since a splice means nothing once their order changes. */
function rulingsAfter(condition: string, patches: string): string {
  const now: { rulings: Ruling[] } = { rulings: [], ...JSON.parse(condition) };
  return JSON.stringify((JSON.parse(patches) as Patch[]).reduce<typeof now>(patched, now).rulings);
}

export const SKILL_MIGRATION = {
  basis_as_data: (json: string) =>
    JSON.stringify(JSON.parse(json, (key, value) => (key === 'basis' ? basisFrom(value) : value))),
  resolved_skills: (json: string) => JSON.stringify(JSON.parse(json, resolvedValue)),
  resolved_sheet: resolvedSheet,
  rulings_after: rulingsAfter,
};
