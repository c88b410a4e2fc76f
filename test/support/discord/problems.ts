import { badBody } from '../../../src/practice/loopback/refusals.ts';

/** What is wrong with a body, one sentence each. Rules are generators, so that they nest with `yield*`. */
export type Problems = Iterable<string>;

/** Discord counts code points, not UTF-16 units. */
export const characters = (text = ''): number => (/[\ud800-\udbff]/.test(text) ? [...text].length : text.length);

export function* within(what: string, count: number, min: number, max: number): Problems {
  if (!(count >= min && count <= max)) yield `${what} must be ${min} to ${max}, not ${count}`;
}

export function* optionalText(what: string, text: unknown, max: number): Problems {
  if (text === undefined || text === null) return;
  if (typeof text === 'string') yield* within(`the length of ${what}`, characters(text), 0, max);
  else yield `${what} must be a string`;
}

export function* requiredText(what: string, text: unknown, max: number): Problems {
  if (typeof text === 'string' && text.trim() !== '') yield* optionalText(what, text, max);
  else yield `${what} is required`;
}

export function* distinct(what: string, values: unknown[]): Problems {
  const repeated = values.find((value, index) => value !== undefined && values.indexOf(value) < index);
  if (repeated !== undefined) yield `${what} must be unique, but ${repeated} is repeated`;
}

export function refuseAny(problems: Problems): void {
  const found = [...problems];
  if (found.length > 0) throw badBody(found);
}
