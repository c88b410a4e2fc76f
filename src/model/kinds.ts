import { Refusal } from '../refusal.ts';
import { nameKey } from '../rules/names.ts';
import { LIMITS } from './limits.ts';

/** JSON Schema. Command options, form inputs and the schema for editors are all made from it. */
export interface Schema {
  type: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';
  enum?: readonly string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: false;
}

/** A kind of value, read the same way whether it comes from a command, a form or a file. */
export interface Kind<T> {
  expected: string;
  schema: Schema;
  /** Undefined when the value is not of this kind. */
  read(raw: unknown): T | undefined;
  /** Points at the wrong part of a value that has several. */
  blame?(raw: unknown): string | undefined;
  /** A value that has several parts, as the lines that `read` takes back unchanged. */
  write?(value: T): string;
}

export type ValueOf<K> = K extends Kind<infer T> ? T : never;

export const isBlank = (raw: unknown): boolean =>
  raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === '');

export const isRecord = (raw: unknown): raw is Record<string, unknown> =>
  typeof raw === 'object' && raw !== null && !Array.isArray(raw);

/** `Only Skills`, `only_skills` and `only-skills` are one word. */
export const wordKey = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

export function describeValue(raw: unknown): string {
  if (Array.isArray(raw)) return 'a list';
  if (isRecord(raw)) return 'a “key: value” pair (put quotes around text that has a colon)';
  const characters = [...String(raw)];
  return characters.length > 40 ? `${characters.length} characters long` : `“${String(raw)}”`;
}

export const complaint = (kind: Kind<unknown>, raw: unknown, subject: string): string =>
  `${subject} must be ${kind.expected}, but ${kind.blame?.(raw) ?? `it is ${describeValue(raw)}`}.`;

/** Blank reads as undefined; anything else that is not of the kind is refused. */
export function readValue<T>(kind: Kind<T>, raw: unknown, subject: string): T | undefined {
  if (isBlank(raw)) return undefined;
  const value = kind.read(raw);
  if (value !== undefined) return value;
  throw new Refusal(complaint(kind, raw, subject));
}

function words(maxLength: number, expected: string, tidy: (text: string) => string): Kind<string> {
  return {
    expected,
    schema: { type: 'string', maxLength },
    read(raw) {
      if (typeof raw !== 'string') return undefined;
      const text = tidy(raw.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')).trim();
      // Each first test spares ordinary text the slower second, which tells in a file of megabytes.
      const fits = text.length <= maxLength || [...text].length <= maxLength;
      const isVisible = /[\p{L}\p{N}]/u.test(text) || nameKey(text) !== '';
      return fits && isVisible ? text : undefined;
    },
  };
}

const oneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ');

export const name = words(LIMITS.name, `a name of 1 to ${LIMITS.name} characters`, oneLine);
export const sentence = words(200, 'a line of at most 200 characters', oneLine);
export const line = words(LIMITS.text, 'text of at most 1,000 characters', oneLine);
export const text = words(LIMITS.text, line.expected, (typed) => typed);

const DISCORD_UPLOAD = /^https:\/\/(cdn\.discordapp\.com|media\.discordapp\.net)\/(ephemeral-)?attachments\//;

export const link: Kind<string> = {
  expected: 'an https link of at most 1,000 characters',
  schema: line.schema,
  read(raw) {
    const typed = line.read(raw)?.replace(/^<(.*)>$/, '$1') ?? '';
    if (!/^https:\/\/\S+$/i.test(typed) || !URL.canParse(typed)) return undefined;
    const { href, origin, pathname, hostname, username, password } = new URL(typed);
    // Discord refuses a whole card for a link that it cannot read.
    if (username || password || !/^([\w-]+\.)+[a-z][\w-]+$/.test(hostname) || href.length > LIMITS.text)
      return undefined;
    // Its own links expire, unless the signature is left off.
    return DISCORD_UPLOAD.test(href) ? origin + pathname : href;
  },
};

function numeric(type: 'integer' | 'number', minimum: number, maximum: number): Kind<number> {
  return {
    expected: `a ${type === 'integer' ? 'whole ' : ''}number from ${minimum} to ${maximum}`,
    schema: { type, minimum, maximum },
    read(raw) {
      const typed = typeof raw === 'string' ? raw.trim().replace(/^[−–]/, '-') : '';
      const value = /^[+-]?\d+(\.\d+)?$/.test(typed) ? Number(typed) : raw;
      if (typeof value !== 'number' || (type === 'integer' && !Number.isInteger(value))) return undefined;
      // Adding zero turns −0 into 0.
      return value >= minimum && value <= maximum ? value + 0 : undefined;
    },
  };
}

export const integer = (minimum: number, maximum: number) => numeric('integer', minimum, maximum);
export const number = (minimum: number, maximum: number) => numeric('number', minimum, maximum);

export const flag: Kind<boolean> = {
  expected: 'true or false',
  schema: { type: 'boolean' },
  read(raw) {
    const word = typeof raw === 'object' ? '' : wordKey(String(raw));
    if (['true', 'yes', 'y', 'on'].includes(word)) return true;
    return ['false', 'no', 'n', 'off'].includes(word) ? false : undefined;
  },
};

export const choice = <T extends string>(choices: readonly T[]): Kind<T> => ({
  expected: `one of ${choices.join(', ')}`,
  schema: { type: 'string', enum: choices },
  read: (raw) => (typeof raw === 'string' ? choices.find((each) => wordKey(each) === wordKey(raw)) : undefined),
});

/** The same kind, which also takes the other ways that people have of writing a value. */
export const reworded = <T>(kind: Kind<T>, reword: (typed: string) => string): Kind<T> => ({
  ...kind,
  read: (raw) => kind.read(typeof raw === 'string' ? reword(raw.trim()) : raw),
});

const QUOTED = /^(?:[“„][^“”]*[”“]|‘(?:[^‘’]|’(?=\p{L}))*’|«[^«»]*»)$/u;

/** Takes off the curly quotes that a phone or a word processor puts where straight ones were typed. */
export const withoutCurlyQuotes = (typed: string): string => (QUOTED.test(typed) ? typed.slice(1, -1) : typed);

/** What starts an entry of a list. A dash before a number is a minus, and `*this*` is emphasis. */
export const BULLET =
  /^\s*(?:[•◦▪■□●○‣⁃·・►▸➢➤☐☑☒\uf0a7\uf0b7]\ufe0f?|[-–—](?![\d-])|\*(?=\s)|\(?\d{1,2}[.)](?=\s))\s*(?:\[[ x]\]\s+)?/;

/** Those in the group could also be a story's whole text. */
export const NOTHING =
  /^(?:none|no|nil|any|n\/a|false|[-–—]|(all|(?:no|any|every)thing|(?:no|any|all) (?:skill|language|label|weapon|class)s?))\.?$/i;

/** The lines that have text, each without its bullet. */
export const lines = (typed: string): string[] =>
  typed
    .split(/\r?\n/)
    .map((each) => each.replace(BULLET, '').trim())
    .filter(Boolean);

const IN_QUOTES = /^"([^"\\]*(?:\\["\\][^"\\]*)*)"$/;

/** Straight quotes keep a text that would be misread without them. Around any other, they are part of it. */
export function quoting(isMisread: (text: string) => boolean) {
  const needsQuotes = (text: string): boolean => isMisread(text) || kept(text) !== undefined;
  function kept(typed: string): string | undefined {
    const text = IN_QUOTES.exec(typed)?.[1]?.replace(/\\(.)/g, '$1');
    return text !== undefined && needsQuotes(text) ? text : undefined;
  }
  return { kept, write: (text: string) => (needsQuotes(text) ? JSON.stringify(text) : text) };
}

/** A list, or text with an entry on each line, or several if `split` finds them. Blank entries are dropped. */
export function list<T>(entry: Kind<T>, split = (line: string) => [line]): Kind<T[]> {
  const quotes = quoting((text) => NOTHING.test(text) || lines(text).flatMap(split).join('\n') !== text);
  const entriesOf = (raw: unknown): unknown[] | undefined => {
    const entries = typeof raw === 'string' ? lines(raw).flatMap((each) => quotes.kept(each) ?? split(each)) : raw;
    return Array.isArray(entries) ? entries.filter((each) => !isBlank(each)) : undefined;
  };
  return {
    expected: `a list of at most ${LIMITS.list} entries, each ${entry.expected}`,
    schema: { type: 'array', maxItems: LIMITS.list, items: entry.schema },
    read(raw) {
      const entries = entriesOf(raw);
      if (!entries || entries.length > LIMITS.list) return undefined;
      const values = entries.map((each) => entry.read(each));
      return values.every((each) => each !== undefined) ? values : undefined;
    },
    blame(raw) {
      const entries = entriesOf(raw) ?? [];
      if (entries.length > LIMITS.list) return `it has ${entries.length}`;
      const wrong = entries.findIndex((each) => entry.read(each) === undefined);
      return wrong < 0 ? undefined : `entry ${wrong + 1} is ${describeValue(entries[wrong])}`;
    },
    write: (values) => values.map((each) => quotes.write(String(each))).join('\n'),
  };
}

export const holdsSeveral = ({ schema }: Kind<unknown>): boolean => schema.type === 'array' || schema.type === 'object';

export const takesAnyText = (kind: Kind<unknown>): boolean => holdsSeveral(kind) || kind.read('#') !== undefined;

interface Slot {
  id: string;
  kind: Kind<unknown>;
}

/** Whether a value says that the field does not apply, as in `weapon: no`, and is none of the field's own choices. */
export function meansNothing(typed: string, { id, kind }: Slot): boolean {
  const [word, vague] = NOTHING.exec(holdsSeveral(kind) ? typed.replace(BULLET, '') : typed) ?? [];
  if (!word || (vague && (kind.schema.items ?? kind.schema).maxLength === LIMITS.text)) return false;
  const isChoice = !takesAnyText(kind) && kind.read(typed.replace(/\.$/, '')) !== undefined;
  return !(id === 'name' || id === 'game' || isChoice || kind.schema.type === 'boolean');
}

const quotesIn = (field: Slot) => quoting((text) => !holdsSeveral(field.kind) && meansNothing(text, field));

/** A field's value with no quotes to protect it. */
export function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.join('\n');
  if (isRecord(value)) return inWords(Object.entries(value).map(([key, words]) => `${key}: ${words}`));
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? '');
}

/** A field's value as its form shows it, which `readTyped` takes back unchanged. */
export function toTyped(field: Slot, value: unknown): string {
  if (value === undefined) return '';
  return field.kind.write?.(value) ?? quotesIn(field).write(inWords(value));
}

/** Undefined if the form's input leaves the field out. */
export function readTyped(field: Slot, answer: string, label: string): unknown {
  const typed = answer.trim();
  return meansNothing(typed, field) ? undefined : readValue(field.kind, quotesIn(field).kept(typed) ?? typed, label);
}
