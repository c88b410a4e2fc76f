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

export function withParts(name: string, changes: Partial<ReturnType<typeof partsOf>>): string {
  const { base, tl, speciality } = { ...partsOf(name), ...changes };
  return `${base}${tl}${speciality && ` (${speciality})`}`;
}

const OTHER_NAMES = new Map(
  `archeology:archaeology armory:armoury garrotte:garrote jeweller:jeweler palaeontology:paleontology sabre:saber
   comm:communications comms:communications eod:explosiveordnancedisposal ew:electronicwarfare gl:grenadelauncher
   lightantiarmorweapon:law lmg:lightmachinegun smg:submachinegun`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** `First-Aid`, `first aid.` and `“First Aid”` are the same words, and so are `Armory` and `Armoury`. */
export function wordsKey(words: string): string {
  const key = nameKey(words);
  const bare = key.replace(/[-.,:;?'"/_。]/g, '') || key;
  return OTHER_NAMES.get(bare) ?? bare;
}

const BETWEEN_SPECIALITIES = /[,;/&()[\]，、；،]|\b(?:or|and)\b/i;
/** What else people put in brackets: “any”, a penalty, a tech level, an attribute, a difficulty or a fluency. */
const NOTE =
  /^(?:(?:any|all)(?: types?| kinds?)?|(?:at|tl|iq|dx|ht|per|will|[+−–-])\P{L}*|[eah]|vh|native|accented|broken|fluent|)$/iu;

/** A name as it is compared. Every spelling of one skill has the same `key`, whatever tech level it names. */
interface Identity {
  key: string;
  base: string;
  specialities: string[];
  tl: string;
}

/** A long sheet's names are compared many times in one act. */
const identities = new Map<string, Identity>();
const MOST_REMEMBERED = 5000;

export function identityOf(name: string): Identity {
  const remembered = identities.get(name);
  if (remembered) return remembered;
  const parts = partsOf(name);
  const named = parts.speciality.split(BETWEEN_SPECIALITIES).filter((part) => !NOTE.test(part.trim()));
  const [base, specialities] = [wordsKey(parts.base), named.map(wordsKey).sort()];
  const identity = { key: [base, ...specialities].join(' '), base, specialities, tl: parts.tl.replace(/^\D*/, '') };
  if (identities.size >= MOST_REMEMBERED) identities.clear();
  identities.set(name, identity);
  return identity;
}

export const skillKey = (name: string): string => identityOf(name).key;
export const baseKey = (name: string): string => identityOf(name).base;
export const hasSpeciality = (name: string): boolean => identityOf(name).specialities.length > 0;
export const isWildcard = (name: string): boolean => baseKey(name).endsWith('!');

/** `Guns` and `Guns (Pistol or Rifle)` cover `Guns/TL8 (Pistol)`. `Guns (Rifle)` covers neither that nor `Guns`. */
export function covers(broad: string, skill: string): boolean {
  const [{ base, specialities }, other] = [identityOf(broad), identityOf(skill)];
  if (base !== other.base) return false;
  return specialities.length === 0 || other.specialities.some((each) => specialities.includes(each));
}

export const overlaps = (a: string, b: string): boolean => covers(a, b) || covers(b, a);

/** Splits at any script's commas and semicolons and line ends, but not inside brackets: `Guns (Pistol, Rifle), Stealth`. */
export const splitList = (text: string): string[] =>
  (text.match(/(?:\([^()\n]*\)|[^,;，、；،؛﹐﹑､՝߸፣፤᠂\n])+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);

/** The same, and at a word such as “and”. */
export function splitAtWord(text: string, word: RegExp): string[] {
  const outsideBrackets = new RegExp(`\\([^()\\n]*\\)|(?<!\\S)(${word.source})(?!\\S)`, 'gi');
  return splitList(text.replace(outsideBrackets, (found, isWord) => (isWord ? ',' : found)));
}

/** Unicode lays every script's digits out in runs of ten, from zero. */
function digitValue(digit: string): string {
  const code = digit.normalize('NFKC').codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

const withPlainDigits = (text: string): string => text.replace(/(?!\d)\p{Nd}/gu, digitValue).replaceAll('：', ':');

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
