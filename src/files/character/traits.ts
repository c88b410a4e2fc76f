import type { Gadgeteer } from '../../rules/gurps/gadgeteer.ts';
import { LUCK_KINDS, type Luck } from '../../rules/gurps/luck.ts';
import { splitAtWord } from '../../rules/gurps/skills.ts';
import { nameKey } from '../../rules/names.ts';
import { badValue } from './refusals.ts';
import { shorten, tidy } from './values.ts';

/** An active advantage, disadvantage or language, as any of the programs writes it. */
export interface Trait {
  name: string;
  level: number;
  /** What qualifies it, such as "Quick" or "Written Accented". */
  details: string[];
}

const MOST_LANGUAGES = 100;
const NON_READERS = ['Illiterate', 'Illiteracy', 'Dyslexia'];

const LANGUAGE_PREFIX = /^(native )?language ?[:–-] ?/i;
const LANGUAGE_IN_BRACKETS = /^(?:native )?language ?\(([^(),;]+)[,;]?([^()]*)\)/i;
const FLUENCY_MODIFIER = /^(spoken|written)\W*(none|broken|accented|native)\b/i;
const FLUENCY_WORD = /\b(spoken|written|none|broken|accented|native|fluent|(il)?litera(te|cy))\b/i;

/** "Danger Sense (ESP)" is Danger Sense, but "Compulsive Gadgeteering" is not Gadgeteer. */
const isCalled = (trait: Trait, name: string): boolean =>
  nameKey(trait.name.replace(/[([,:;].*/, '')) === nameKey(name);

export const hasTrait = (traits: readonly Trait[], name: string): boolean =>
  traits.some((trait) => isCalled(trait, name));

export function gadgeteerKind(traits: readonly Trait[]): Gadgeteer {
  const gadgeteers = traits.filter((trait) => isCalled(trait, 'Gadgeteer'));
  const isQuick = ({ name, level, details }: Trait) =>
    level >= 2 || /\bquick\b/i.test(name) || details.some((detail) => /^quick\b/i.test(detail));
  if (hasTrait(traits, 'Quick Gadgeteer') || gadgeteers.some(isQuick)) return 'quick';
  return gadgeteers.length > 0 ? 'yes' : 'no';
}

/** The better kinds are written `Extraordinary Luck`, `Luck, Extraordinary`, or as Luck at levels 2 and 3. */
export function luckKind(traits: readonly Trait[]): Luck {
  const levels = traits
    .filter((trait) => ['Luck', 'Extraordinary Luck', 'Ridiculous Luck'].some((name) => isCalled(trait, name)))
    .map(({ name, level }) => (/ridiculous/i.test(name) ? 3 : /extraordinary/i.test(name) ? 2 : level || 1));
  return LUCK_KINDS.findLast((_, kind) => levels.some((level) => level >= kind)) ?? 'no';
}

/** Broken literacy counts as reading. So does a language that says nothing about speech or writing. */
function canRead(fluency: readonly string[]): boolean {
  // "Native/None" gives speech first, then writing.
  if (fluency.some((text) => /illitera|\/ ?none\b/i.test(text))) return false;
  const clauses = fluency.flatMap((text) => text.split(/[,;/]/));
  const writing = clauses.filter((clause) => /\b(written|litera(te|cy))\b/i.test(clause));
  if (writing.length > 0) return writing.some((clause) => !/\b(none|not?)\b/i.test(clause));
  return !clauses.some((clause) => /\bspoken\b/i.test(clause));
}

function readableLanguage(trait: Trait): string | undefined {
  const title = trait.name.replace(LANGUAGE_IN_BRACKETS, 'Language: $1 ($2)');
  if (!LANGUAGE_PREFIX.test(title) && !trait.details.some((detail) => FLUENCY_MODIFIER.test(detail))) return undefined;

  const fluency = [...trait.details];
  const name = title.replace(LANGUAGE_PREFIX, '').replace(/\(([^()]*)\)/g, (brackets, inside: string) => {
    // "Greek (Koine)" keeps its brackets; "Greek (Accented)" does not.
    if (inside !== '' && !FLUENCY_WORD.test(inside)) return brackets;
    fluency.push(inside);
    return '';
  });
  return canRead(fluency) ? shorten(tidy(name)) : undefined;
}

/** `Languages: A, B, and C` is a trait for each. */
function eachLanguage(trait: Trait): Trait[] {
  const [, several] = /^languages ?[:–-](.*)/i.exec(trait.name) ?? [];
  return several ? splitAtWord(several, /and|&/).map((name) => ({ ...trait, name: `Language: ${name}` })) : [trait];
}

export function readableLanguages(traits: readonly Trait[]): string[] {
  if (NON_READERS.some((name) => hasTrait(traits, name))) return [];
  const byKey = new Map<string, string>();
  for (const name of traits.flatMap(eachLanguage).map(readableLanguage)) {
    if (name) byKey.set(nameKey(name), name);
  }
  if (byKey.size > MOST_LANGUAGES) throw badValue(`The sheet has more than ${MOST_LANGUAGES} languages.`);
  return [...byKey.values()];
}
