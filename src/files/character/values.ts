import { LIMITS } from '../../model/limits.ts';

const LONGEST_FIELD = 500;

/** One line of text. The cut keeps every pattern match cheap, whatever the file holds. */
export function tidy(text: string): string {
  return text
    .trimStart()
    .slice(0, LONGEST_FIELD)
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim();
}

export function shorten(name: string): string {
  if (name.length <= LIMITS.name) return name;
  return `${tidy(name.slice(0, LIMITS.name - 1))}…`;
}

/** Rounds down, as the programs do when they show a level. Null for anything but a number from 0 to `highest`. */
export function wholeNumber(text: string, highest: number): number | null {
  const value = Math.floor(Number(text.replace(',', '.')));
  // Adding zero turns −0 into 0.
  return text !== '' && value >= 0 && value <= highest ? value + 0 : null;
}

/** A divergent `5+4` is 9, and a superscience `8^` is 8. The field is free text, so it may name no level at all. */
export function techLevel(text: string): number | null {
  const match = /^(?:TL)?[ :(]*(\d+)(?: ?\+ ?(\d+))?/i.exec(text);
  return match && Number(match[1]) + Number(match[2] ?? 0);
}
