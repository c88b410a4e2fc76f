import { entryFor } from './catalogue.ts';
import { DEFAULT_TABLE } from './default-table.ts';
import {
  type Attribute,
  type Attributes,
  baseKey,
  covers,
  hasSpeciality,
  identityOf,
  partsOf,
  type Skill,
  scoreOf,
  skillKey,
  withParts,
} from './skills.ts';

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

interface Rule {
  skill: string;
  source: string;
  modifier: number;
  tls?: [lowest: number, highest: number];
}

const spelledOut = (names: string): string[] =>
  partsOf(names)
    .speciality.split('|')
    .map((speciality) => withParts(names, { speciality }));

function rulesIn(entry: string): Rule[] {
  const [skills = '', sources = ''] = entry.trim().replace(/\s+/g, ' ').split(': ');
  return [...sources.matchAll(/(\w.*?)(-\d+)(?: TL(\d+)-(\d+))?/g)].flatMap(
    ([, from = '', modifier, lowest, highest]) => {
      const rule = { modifier: Number(modifier), tls: lowest ? [Number(lowest), Number(highest)] : undefined };
      return spelledOut(skills).flatMap((skill) =>
        spelledOut(from).map((source) => ({ ...rule, skill, source }) as Rule),
      );
    },
  );
}

let table: { base: string; entry: string }[] | undefined;

function rulesFor(name: string): Rule[] {
  table ??= DEFAULT_TABLE.split(';').map((entry) => ({ base: baseKey(entry.replace(/[(:].*/s, '')), entry }));
  const { base } = partsOf(name);
  const fromOptionalSpeciality = { skill: base, source: base, modifier: -2 };
  const listed = table.flatMap((each) => (each.base === baseKey(name) ? rulesIn(each.entry) : []));
  return entryFor(name)?.needsSpeciality === false ? [...listed, fromOptionalSpeciality] : listed;
}

export interface SkillDefault {
  name: string;
  level: number;
  basis: { from: string; modifier: number };
}

function fromSkills(sheet: Learnt, name: string): SkillDefault[] {
  const { tl } = sheet;
  return rulesFor(name).flatMap(({ skill, source, modifier, tls }) => {
    if (tls && (tl === null || tl < tls[0] || tl > tls[1])) return [];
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
