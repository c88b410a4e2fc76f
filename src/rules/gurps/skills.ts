import { nameKey } from '../names.ts';

export interface Skill {
  name: string;
  level: number;
  origin?: 'import' | 'hand';
}

export const HIGHEST_LEVEL = 99;

export interface Attributes {
  iq: number;
  dx: number;
  ht: number;
  /** Null while they follow IQ. */
  per: number | null;
  will: number | null;
}

export type Attribute = keyof Attributes;

export const scoreOf = (attributes: Attributes, attribute: Attribute): number => attributes[attribute] ?? attributes.iq;

const TECH_LEVEL = /(?:\/ ?TL(?![a-z])| TL(?= ?\d))(?: ?\d[\d+^-]*|\^)?/i;

/** `Guns/TL8 (Pistol)` is `Guns`, `/TL8` and `Pistol`. A part that is left out is empty. */
export function partsOf(name: string): { base: string; tl: string; speciality: string } {
  const [base = '', inBrackets = ''] = name.replace(TECH_LEVEL, '').split(/(?<=.)[([（](.*)/s);
  const speciality = inBrackets.replace(/[)\]）][^\p{L}\p{N})]*$/u, '').trim();
  return { base: base.trim(), tl: TECH_LEVEL.exec(name)?.[0] ?? '', speciality };
}

export const nameFrom = ({ base, tl, speciality }: ReturnType<typeof partsOf>): string =>
  `${base}${tl}${speciality && ` (${speciality})`}`;

const OTHER_SPELLINGS = new Map([
  ['archeology', 'archaeology'],
  ['armory', 'armoury'],
  ['garrotte', 'garrote'],
  ['jeweller', 'jeweler'],
  ['palaeontology', 'paleontology'],
  ['sabre', 'saber'],
]);

/** `First-Aid`, `first aid.` and `“First Aid”` are the same words. */
export function wordsKey(words: string): string {
  const key = nameKey(words);
  const bare = key.replace(/[-.,:;?'"/_。]/g, '') || key;
  return OTHER_SPELLINGS.get(bare) ?? bare;
}

export const baseKey = (name: string): string => wordsKey(partsOf(name).base);

/** Two spellings of one skill and speciality share a key, whatever tech level they name. */
export function skillKey(name: string): string {
  const { base, speciality } = partsOf(name);
  return speciality ? `${wordsKey(base)}(${wordsKey(speciality)})` : wordsKey(base);
}

const withoutBrackets = (key: string): string => key.replace(/[()]/g, '');
export const tlOf = (name: string): string => partsOf(name).tl.replace(/^\D*/, '');
const keyCovers = (broad: string, key: string): boolean => key === broad || key.startsWith(`${broad}(`);

/** `Guns` covers `Guns/TL8 (Pistol)`; `Guns (Rifle)` does not. */
export const covers = (broad: string, skill: string): boolean => keyCovers(skillKey(broad), skillKey(skill));

export const isWildcard = (name: string): boolean => baseKey(name).endsWith('!');

/** The skills that a typed name may mean, taken from the closest kind of match that has any. */
export function matchSkills(skills: readonly Skill[], typed: string): Skill[] {
  const exact = skills.find(({ name }) => name === typed);
  if (exact) return [exact];

  const wanted = skillKey(typed);
  const keys = skills.map(({ name }) => skillKey(name));
  const where = (matches: (key: string) => boolean) => skills.filter((_, at) => matches(keys[at] as string));
  const { speciality } = partsOf(typed);
  const found =
    [
      where((key) => withoutBrackets(key) === withoutBrackets(wanted)),
      where((key) => keyCovers(wanted, key)),
      where((key) => keyCovers(key, wanted)).map((broad) => ({
        ...broad,
        name: nameFrom({ ...partsOf(broad.name), speciality }),
      })),
    ].find((matches) => matches.length > 0) ?? [];
  const atSameTl = found.filter(({ name }) => tlOf(name) === tlOf(typed) && skillKey(name) === wanted);
  return atSameTl.length > 0 ? atSameTl : found;
}

const sheetKey = (name: string): string => withoutBrackets(skillKey(name));

/** A name with no tech level goes with any. */
export const shareTl = (a: string, b: string): boolean => !tlOf(a) || !tlOf(b) || tlOf(a) === tlOf(b);

/** `Guns (Pistol)` and `Guns/TL8 (Pistol)` are one skill, but two that name different tech levels are not. */
export function sameSkill(skills: readonly Skill[], name: string): Skill | undefined {
  const key = sheetKey(name);
  const alike = skills.filter((skill) => sheetKey(skill.name) === key);
  return (
    alike.find((skill) => skill.name === name) ??
    alike.find((skill) => tlOf(skill.name) === tlOf(name)) ??
    alike.find((skill) => alike.length === 1 && shareTl(name, skill.name))
  );
}

function bySheetKey(skills: readonly Skill[]): Map<string, Skill[]> {
  const byKey = new Map<string, Skill[]>();
  for (const skill of skills) {
    const key = sheetKey(skill.name);
    byKey.set(key, [...(byKey.get(key) ?? []), skill]);
  }
  return byKey;
}

/** Finds the skills that differ from a name in tech level at most, without reading a long sheet for each name. */
export function alikeAmong(skills: readonly Skill[]): (name: string) => Skill[] {
  const byKey = bySheetKey(skills);
  return (name) => byKey.get(sheetKey(name)) ?? [];
}

/** A skill that is already there takes the new level and origin, and level 0 removes it. */
export function mergeSkills(
  skills: readonly Skill[],
  changes: readonly Skill[],
  inReach = (alike: Skill[], _name: string) => alike,
): Skill[] {
  const byKey = bySheetKey(skills);
  for (const change of changes) {
    const key = sheetKey(change.name);
    const alike = byKey.get(key) ?? [];
    const known = sameSkill(inReach(alike, change.name), change.name);
    const others = alike.filter((skill) => skill !== known);
    const name = known && change.origin !== 'import' && !tlOf(change.name) ? known.name : change.name;
    byKey.set(key, change.level > 0 ? [...others, { ...change, name }] : others);
  }
  return [...byKey.values()].flat();
}

/** Splits at commas, semicolons and line ends, but not inside brackets: `Guns (Pistol, Rifle), Stealth`. */
export const splitList = (text: string): string[] =>
  (text.match(/(?:\([^()\n]*\)|[^,;，、；\n])+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);

/** The same, and at a word such as “and”. */
export function splitAtWord(text: string, word: RegExp): string[] {
  const outsideBrackets = new RegExp(`\\([^()\\n]*\\)|(?<!\\S)(${word.source})(?!\\S)`, 'gi');
  return splitList(text.replace(outsideBrackets, (found, isWord) => (isWord ? ',' : found)));
}

const withPlainDigits = (text: string): string => text.replace(/[０-９：]/g, (wide) => wide.normalize('NFKC'));

const AFTER_A_LEVEL = /(?<=(?<!\d|\btl ?|\btl ?\d+\+)\d{1,2}\.?)[\s/|&+。]+(?:[—–-]\s+)?(?=\p{L})(?![^(]*\))/iu;

/** A level ends an entry too: `Guns 12 Stealth 11`, or `Guns 12 and Stealth 11`. */
export const splitSkills = (text: string): string[] =>
  splitList(withPlainDigits(text))
    .flatMap((entry) => entry.split(AFTER_A_LEVEL))
    .map((entry) => entry.replace(/^(and|&) /i, ''));

export interface TypedSkill extends Skill {
  /** Set when the level is counted from an attribute. */
  from?: Attribute;
}

// `Guns/TL8`, `Guns/TL5+1`, `Guns 12.5`, `Guns -4`, `Guns 12/14` and `Guns M16` end in a number that is no level.
const LEVEL = /(?<![\d+]|\d\.|\btl ?| [−–-](?=\d$)|(?<!tl) \d\d? ?[/−–-] ?| [a-z])(\d{1,2})\.?$/i;
const RELATIVE_LEVEL = /\b(iq|dx|ht|per|will) ?([+—–−-]) ?(10|\d)\.?$/i;

/** What the books print between a skill and its level, or after it: its difficulty, relative level and points. */
const STAT_BLOCK =
  / \((?:e|a|h|vh)\)| (?:iq|dx|ht|per|will)(?:[+−–-]\d{1,2})?(?=(?: ?\[\d{1,3}\]|(?<=\d))[ =—−–:-]+\d)| ?\[\d{1,3}\]/gi;

/** Reads `Guns 12`, `First Aid-11`, `Stealth: 13`, `Traps at 9`, `Lockpicking IQ-5` or `Traps (A) IQ+1 [4]-13`. */
export function parseSkill(typed: string): TypedSkill | undefined {
  const entry = withPlainDigits(typed).replace(STAT_BLOCK, '');
  const relative = RELATIVE_LEVEL.exec(entry);
  const ending = relative ?? LEVEL.exec(entry);
  if (!ending) return undefined;
  // The lookbehind tries each run of separators once, which keeps a long run quick.
  const name = entry.slice(0, ending.index).replace(/(?<![\s:=—–−-])[\s:=—–−-]+(at +)?$/, '');
  if (name === '' || name.startsWith('(')) return undefined;
  if (!relative) return { name, level: Number(ending[1]) };
  const [, attribute = '', sign, amount] = relative;
  return { name, level: sign === '+' ? Number(amount) : -Number(amount), from: attribute.toLowerCase() as Attribute };
}

export const levelOf = ({ level, from }: TypedSkill, attributes: Attributes): number =>
  Math.min(HIGHEST_LEVEL, from ? scoreOf(attributes, from) + level : level);
