import { Refusal } from '../refusal.ts';
import { nameKey } from '../rules/names.ts';

interface Named {
  id: string;
  name: string;
  key: string;
}

/** Stands for a name in an option, where the name itself is shared or too long for Discord. */
export const referenceTo = ({ id }: { id: string }): string => `#${id}`;

export const isReference = (typed: string): boolean => /^#[\w-]{12}$/.test(typed);

export function matching<T extends Named>(candidates: readonly T[], typed: string): T[] {
  const key = nameKey(typed);
  return candidates.filter((each) => each.key === key || referenceTo(each) === typed);
}

export function onlyOne<T extends Named>(matches: readonly T[], what: string): T | undefined {
  const [first, second] = matches;
  if (second) throw new Refusal(`More than one ${what} is called ${second.name}. Pick one from the list as you type.`);
  return first;
}
