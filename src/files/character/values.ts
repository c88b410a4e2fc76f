import { badValue } from './refusals.ts';

export const LONGEST_NAME = 80;
const LONGEST_FIELD = 500;
const HIGHEST_TL = 25;

/** One line of text. The cut keeps every pattern match cheap, whatever the file holds. */
export function tidy(text: string): string {
  return text
    .trimStart()
    .slice(0, LONGEST_FIELD)
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim();
}

export function shorten(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  return `${tidy(name.slice(0, LONGEST_NAME - 1))}…`;
}

/** Rounds down, as both programs do when they show a level. */
export function wholeNumber(text: string, what: string, highest: number): number {
  const value = Math.floor(Number(text.replace(',', '.')));
  if (!Number.isFinite(value) || value > highest) {
    throw badValue(`The sheet gives ${what} as "${shorten(text)}", where a number up to ${highest} belongs.`);
  }
  return value;
}

/** A divergent `5+4` is 9, and a superscience `8^` is 8. The field is free text, so it may name no level at all. */
export function techLevel(text: string): number | null {
  const match = /^(?:TL)?[ :(]*(\d+)(?: ?\+ ?(\d+))?/i.exec(text);
  if (!match) return null;
  return wholeNumber(String(Number(match[1]) + Number(match[2] ?? 0)), 'the tech level', HIGHEST_TL);
}
