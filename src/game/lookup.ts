import { Refusal } from '../refusal.ts';
import { holdsWords, isOneTypoAway, nameKey, spellingKey } from '../rules/names.ts';

interface Named {
  id: string;
  name: string;
  key: string;
}

/** Stands for a name in an option, where the name itself is shared or too long for Discord. */
export const referenceTo = ({ id }: { id: string }): string => `#${id}`;

export const isReference = (typed: string): boolean => /^#[\w-]{12}$/.test(typed);

/** Stored names may share a key and differ in their dashes or quotes. The one that is spelt as typed wins. */
export function bestSpelt<T extends Named>(namesakes: T[], typed: string): T[] {
  const exact = namesakes.length > 1 ? namesakes.filter(({ name }) => spellingKey(name) === spellingKey(typed)) : [];
  return exact.length > 0 ? exact : namesakes;
}

export function matching<T extends Named>(candidates: readonly T[], typed: string): T[] {
  const key = nameKey(typed);
  return bestSpelt(
    candidates.filter((each) => each.key === key || referenceTo(each) === typed),
    typed,
  );
}

/** The likeliest of those that a new name may be meant for: a slip away, or with one name a part of the other. */
export function nearMiss<T extends Named>(candidates: readonly T[], typed: string): T | undefined {
  const key = nameKey(typed);
  return (
    candidates.find((each) => isOneTypoAway(each.key, key)) ??
    candidates.find(({ name }) => holdsWords(name, typed) || holdsWords(typed, name))
  );
}

export function onlyOne<T extends Named>(matches: readonly T[], what: string): T | undefined {
  const [first, second] = matches;
  if (second) throw new Refusal(`More than one ${what} is called ${second.name}. Pick one from the list as you type.`);
  return first;
}
