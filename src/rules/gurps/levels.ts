import { entryFor, isCatalogued } from './catalogue.ts';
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
  const meansAnyKind = !hasSpeciality(name) && (entryFor(name)?.needsSpeciality ?? !isCatalogued(name));
  const named = meansAnyKind ? kin : kin.filter((own) => skillKey(own.name) === skillKey(name));
  const asThatKind = (own: Skill) => ({ ...own, name: withParts(own.name, { speciality: partsOf(name).speciality }) });
  const found = named.length > 0 ? named : kin.filter((own) => covers(own.name, name)).map(asThatKind);
  // Of one skill at several tech levels, the one that was asked for.
  const isAtTl = (own: Skill) => (identityOf(own.name).tl || `${sheet.tl}`) === (identityOf(name).tl || `${sheet.tl}`);
  const settled = new Set(found.filter(isAtTl).map((own) => skillKey(own.name)));
  return found.filter((own) => isAtTl(own) || !settled.has(skillKey(own.name)));
}

export interface SkillDefault {
  name: string;
  level: number;
  basis: { from: string; modifier: number };
}

const RULE = /^(.+?)(-\d+)(?: TL(\d+)-(\d+))?$/;
const ATTRIBUTE = /^(IQ|DX|HT|Per|Will)$/;
const HIGHEST_SCORE_FOR_A_DEFAULT = 20;

/** What one of the catalogue's defaults comes to on this sheet. */
function applying(sheet: Learnt & Attributes, name: string, rule: string): SkillDefault[] {
  const [, source = '', penalty, lowest, highest] = RULE.exec(rule) ?? [];
  const modifier = Number(penalty);
  if (lowest && (sheet.tl === null || sheet.tl < Number(lowest) || sheet.tl > Number(highest))) return [];
  if (ATTRIBUTE.test(source)) {
    const score = Math.min(scoreOf(sheet, source.toLowerCase() as Attribute), HIGHEST_SCORE_FOR_A_DEFAULT);
    return [{ name, level: score + modifier, basis: { from: source, modifier } }];
  }
  const isSame = source.endsWith('(=)');
  return kinOf(sheet, source)
    .filter(
      (own) => isSame || !hasSpeciality(source) || !hasSpeciality(own.name) || skillKey(own.name) === skillKey(source),
    )
    .map((own) => {
      const { speciality } = partsOf(own.name);
      const given = isSame && speciality ? withParts(name, { speciality }) : name;
      return { name: given, level: own.level + modifier, basis: { from: own.name, modifier } };
    });
}

/** A name with no speciality gets those of each speciality too. */
function everyDefault(sheet: Learnt & Attributes, name: string): SkillDefault[] {
  const { name: base, needsSpeciality, defaults = [], specialityDefaults = {} } = entryFor(name) ?? {};
  // A speciality that is optional defaults to and from the whole skill.
  const general = base && !needsSpeciality ? [`${base}-2`, ...defaults] : defaults;
  const special = Object.entries(specialityDefaults).flatMap(([speciality, rules]) => {
    const kind = withParts(name, { speciality });
    if (hasSpeciality(name) && skillKey(kind) !== skillKey(name)) return [];
    return rules.flatMap((rule) => applying(sheet, kind, rule));
  });
  return [...general.flatMap((rule) => applying(sheet, name, rule)), ...special];
}

/** The best default for a name. Before it, for a name with no speciality, comes the best speciality if that is better. */
export function defaultsFor(sheet: Learnt & Attributes, name: string): SkillDefault[] {
  const all = everyDefault(sheet, name).sort((a, b) => b.level - a.level);
  const best = all.find((each) => skillKey(each.name) === skillKey(name));
  const better = all.filter(({ level }) => !hasSpeciality(name) && (!best || level > best.level)).slice(0, 1);
  return best ? [...better, { ...best, name }] : better;
}

/** As in `Guns (Rifle)−2`. */
export const formulaOf = ({ from, modifier }: SkillDefault['basis']): string =>
  from + (modifier ? `−${-modifier}` : '');
