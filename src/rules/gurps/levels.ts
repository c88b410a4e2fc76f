import { entryFor } from './catalogue.ts';
import { DEFAULT_TABLE } from './default-table.ts';
import type { Attribute, Attributes, Skill } from './skills.ts';
import { baseKey, covers, hasSpeciality, identityOf, partsOf, scoreOf, skillKey, withParts } from './skills.ts';

// The level that a sheet gives a skill: its own, or a default.

interface Learnt {
  skills: readonly Skill[];
  tl: number | null;
}

/** A sheet has one skill in each slot. One that names no tech level is at the character's. */
export const slotOf = (name: string, tl: number | null): string => `${skillKey(name)}/${identityOf(name).tl || tl}`;

const kinOf = ({ skills }: Learnt, name: string): Skill[] =>
  skills.filter((own) => baseKey(own.name) === baseKey(name));

/** The character's skills that a name may mean. `Guns` may be any kind of Guns, and plain Guns serves for every kind. */
export function matchSkills(sheet: Learnt, name: string): Skill[] {
  const kin = kinOf(sheet, name);
  const meansAnyKind = !hasSpeciality(name) && entryFor(name)?.needsSpeciality !== false;
  const named = meansAnyKind ? kin : kin.filter((own) => skillKey(own.name) === skillKey(name));
  const asThatKind = (own: Skill) => ({ ...own, name: withParts(own.name, { speciality: partsOf(name).speciality }) });
  const found = named.length > 0 ? named : kin.filter((own) => covers(own.name, name)).map(asThatKind);
  // Of one skill at several tech levels, the one that was asked for.
  const isAtTl = (own: Skill) => (identityOf(own.name).tl || `${sheet.tl}`) === (identityOf(name).tl || `${sheet.tl}`);
  const settled = new Set(found.filter(isAtTl).map((own) => skillKey(own.name)));
  return found.filter((own) => isAtTl(own) || !settled.has(skillKey(own.name)));
}

/** `Guns (Pistol|Rifle)` as two names. */
const spelledOut = (names: string): string[] =>
  partsOf(names)
    .speciality.split('|')
    .map((speciality) => withParts(names, { speciality }));

const SOURCE = /(\w.*?)(-\d+)(?: TL(\d+)-(\d+))?/g;

function* rulesFor(name: string, tl: number | null) {
  const { name: base, needsSpeciality } = entryFor(name) ?? {};
  if (base && !needsSpeciality) yield { skill: base, source: base, modifier: -2 };
  for (const entry of DEFAULT_TABLE) {
    if (!entry.startsWith(`${base}:`) && !entry.startsWith(`${base} (`)) continue;
    const [skills = '', sources = ''] = entry.replace(/\s+/g, ' ').split(': ');
    for (const [, from = '', modifier, lowest, highest] of sources.matchAll(SOURCE)) {
      if (lowest && (tl === null || tl < Number(lowest) || tl > Number(highest))) continue;
      for (const skill of spelledOut(skills))
        for (const source of spelledOut(from)) yield { skill, source, modifier: Number(modifier) };
    }
  }
}

export interface SkillDefault {
  name: string;
  level: number;
  basis: { from: string; modifier: number };
}

function fromSkills(sheet: Learnt, name: string): SkillDefault[] {
  return [...rulesFor(name, sheet.tl)].flatMap(({ skill, source, modifier }) => {
    if (hasSpeciality(name) && hasSpeciality(skill) && skillKey(skill) !== skillKey(name)) return [];
    const isSame = source.endsWith('(=)');
    return kinOf(sheet, source).flatMap((own) => {
      const serves =
        isSame || !hasSpeciality(source) || !hasSpeciality(own.name) || skillKey(own.name) === skillKey(source);
      if (!serves) return [];
      const { speciality } = partsOf(isSame ? own.name : skill);
      const given = speciality ? withParts(name, { speciality }) : name;
      return { name: given, level: own.level + modifier, basis: { from: own.name, modifier } };
    });
  });
}

const HIGHEST_SCORE_FOR_A_DEFAULT = 20;

const fromAttributes = (attributes: Attributes, name: string): SkillDefault[] =>
  [...(entryFor(name)?.defaults ?? '').matchAll(/(\w+)(-\d+)/g)].map(([, from = '', modifier]) => {
    const score = Math.min(scoreOf(attributes, from.toLowerCase() as Attribute), HIGHEST_SCORE_FOR_A_DEFAULT);
    return { name, level: score + Number(modifier), basis: { from, modifier: Number(modifier) } };
  });

/** The best default for a name. Before it, for a name with no speciality, comes the best speciality if that is better. */
export function defaultsFor(sheet: Learnt & Attributes, name: string): SkillDefault[] {
  const all = [...fromAttributes(sheet, name), ...fromSkills(sheet, name)].sort((a, b) => b.level - a.level);
  const best = all.find((each) => skillKey(each.name) === skillKey(name));
  const better = all.filter(({ level }) => !hasSpeciality(name) && (!best || level > best.level)).slice(0, 1);
  return best ? [...better, { ...best, name }] : better;
}
