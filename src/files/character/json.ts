import { DEEPEST_NESTING } from '../text.ts';
import { damagedFile, tooIntricate } from './refusals.ts';
import { tidy } from './values.ts';

/** A JSON object with its keys in lower case. */
export type Fields = Record<string, unknown>;

const MOST_VALUES = 300_000;

/** A few megabytes of brackets would parse into hundreds, so they are counted first. */
function refuseAbsurdShape(json: string): void {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') inString = !inString;
    else if (char === '\\') at++;
    else if (inString) continue;
    else if (char === '}' || char === ']') depth--;
    else if (char === '{' || char === '[' || char === ',') {
      if (char !== ',') depth++;
      if (depth > DEEPEST_NESTING || ++values > MOST_VALUES) throw tooIntricate();
    }
  }
}

export function parseJson(json: string): Fields {
  refuseAbsurdShape(json);
  try {
    return asFields(JSON.parse(json));
  } catch {
    throw damagedFile();
  }
}

export function asFields(value: unknown): Fields {
  if (typeof value !== 'object' || value === null) return {};
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
}

export const asRows = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(asFields) : []);

export const asText = (value: unknown): string =>
  ['string', 'number', 'boolean'].includes(typeof value) ? tidy(String(value)) : '';

export const asKeyword = (value: unknown): string => asText(value).toLowerCase();
