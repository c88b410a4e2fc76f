import { haveSameNumbers, holdsWords, isWithinSlips } from '../names.ts';
import { catalogue, isCatalogued, isKnown, isVague, properName, usualSpecialities, withBrackets } from './catalogue.ts';
import { baseKey, identityOf, isWildcard, partsOf, skillKey, withParts, wordsKey } from './skills.ts';

// What a name that Curio does not know may have been meant for. These only ever propose a question.

/** Shorter words that differ in one character are often different words, above all in Chinese and Japanese. */
const slipsIn = (key: string): number => (key.length < 5 ? 0 : key.length < 8 ? 1 : 2);

const isNear = (key: string, other: string): boolean =>
  isWithinSlips(key, other, Math.max(slipsIn(key), slipsIn(other))) && haveSameNumbers(key, other);

/** The catalogue's skills that a name from outside it is nearest to, if any is near. */
export function nearestSkills(typed: string): string[] {
  const key = baseKey(typed);
  for (let slips = 1; slips <= Math.max(1, slipsIn(key)); slips++) {
    const near = [...catalogue()].filter(([known]) => isWithinSlips(key, known, slips));
    if (near.length > 0) return near.map(([, { name }]) => properName(withParts(typed, { base: name })));
  }
  return [withBrackets(typed) ?? []].flat();
}

function likelySpecialities(typed: string): string[] {
  const isLikely = (usual: string) =>
    holdsWords(partsOf(typed).speciality, usual) ||
    identityOf(typed).specialities.some((key) => isNear(key, wordsKey(usual)) || wordsKey(usual).startsWith(key));
  const likely = [...usualSpecialities(typed).filter(isLikely), ...(isVague(typed) ? [''] : [])];
  return likely.map((speciality) => withParts(typed, { speciality }));
}

/** The first test spares nearly every name the slower second. */
const isPartOf = (name: string, typed: string): boolean =>
  skillKey(name).includes(skillKey(typed)) && holdsWords(name, typed);

/** Those of the names that the typed one may be a slip for, or a part of. */
export function likelyAmong(names: string[], typed: string): string[] {
  const key = skillKey(typed);
  return names.filter((name) => isNear(skillKey(name), key) || isNear(baseKey(name), key) || isPartOf(name, typed));
}

const MOST_GUESSES = 3;

/** The likeliest first, which are those among the `nearby` names. */
export function likelySkills(typed: string, nearby: string[] = []): string[] {
  if (isWildcard(typed)) return [];
  const longer = () => [...catalogue().values()].flatMap(({ name }) => (isPartOf(name, typed) ? name : []));
  const known = isCatalogued(typed) ? likelySpecialities(typed) : [...nearestSkills(typed), ...longer()];
  const guesses = new Set([...likelyAmong(nearby, typed), ...known]);
  return [...guesses].filter((guess) => skillKey(guess) !== skillKey(typed)).slice(0, MOST_GUESSES);
}

/** The guesses at each entry of a list that has any. */
export type Doubts = Map<string, string[]>;

export const doubtsAmong = (entries: string[] = []): Doubts =>
  new Map(
    entries
      .filter((entry) => !isKnown(entry))
      .map((entry): [string, string[]] => [entry, likelySkills(entry)])
      .filter(([, guesses]) => guesses.length > 0),
  );
