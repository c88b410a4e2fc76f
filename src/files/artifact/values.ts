import { joinedCircle } from '../../model/circles.ts';
import {
  BULLET,
  complaint,
  holdsSeveral,
  isBlank,
  type Kind,
  link,
  meansNothing,
  takesAnyText,
} from '../../model/kinds.ts';
import { type FileField, fieldCalled, fieldOpening, fieldWithin } from './keys.ts';
import {
  cutAtComma,
  excerpt,
  joinedField,
  type Mistake,
  MOST_MISTAKES,
  noteInText,
  putInQuotes,
  startsWithMark,
} from './mistakes.ts';
import type { List, Mapping, Part, Text } from './yaml.ts';

// Valid YAML can still say something that its writer did not mean. This file reads a field's value as it was meant
// where that is plain, and reports a mistake where it is not.

/** Nobody wraps text at fewer characters than this. */
const NARROWEST_WRAP = 60;

const SEVERAL_ON_A_LINE = /[;•]|, \p{Lu}|,[^,]*,|[”»], ?[“«]/u;

/** Under `|` or `>`, or after another kind of space, YAML keeps as text what would be a comment anywhere else. */
const NOTE_IN_TEXT = /(?<=^|[ \t]{2}|[\u00a0\u3000])#(?!\d).*/;

export const textOf = (part: Part): string => (part.is === 'text' ? part.value : '');

const isEmpty = (part: Part): boolean => part.is === 'text' && part.value === '' && !part.cutOff;

const splitsAtCommas = (kind: Kind<unknown>): boolean => entriesIn('a, b', kind).length > 1;

function entriesIn(typed: string, kind: Kind<unknown>): unknown[] {
  const entries = kind.schema.type === 'array' ? kind.read(typed) : undefined;
  return Array.isArray(entries) ? entries : [typed];
}

/** Whether a field's text, or an entry of its list, would be read as something else without quotes. */
export function needsQuotes(text: string, field: FileField): boolean {
  const isSplit = splitsAtCommas(field.kind) && entriesIn(text, field.kind).join('\n') !== text;
  const hidesField = text.includes('\n') ? text.split('\n').some(fieldOpening) : Boolean(fieldWithin(text));
  const hidesCircle = field.kind.schema.type === 'object' && joinedCircle(text) !== undefined;
  return isSplit || hidesField || hidesCircle || meansNothing(text, field) || /^[“„‘«]|[\u00a0\u3000]/.test(text);
}

const overIndented = (key: string): string =>
  `“${excerpt(key)}” is indented so far that it would become part of the field above. ` +
  'Line it up with that field, and put a colon and a space after it.';

interface Reader {
  field: FileField;
  /** The line of the field's key. */
  line: number;
  isJson: boolean;
  report(mistake: Mistake): void;
}

const isBlock = ({ style }: Text): boolean => style === 'folded' || style === 'literal';

/** A text's lines that have content, without the `|` or `>` that opens a block. */
const linesOf = (text: Text) =>
  text.typedLines
    .map((typed, index) => ({ typed: typed.trim(), line: text.line + index }))
    .slice(isBlock(text) ? 1 : 0)
    .filter(({ typed }) => typed !== '');

/** An export writes a text of several lines after `|-`, where a line such as “Effect: none” or “# Stop” is ordinary. */
const mayBeExported = ({ typedLines }: Text): boolean => /^\|\d?-/.test(typedLines[0] ?? '');

function fieldSwallowed(text: Text, typed: string, { isPublic }: FileField): string | undefined {
  const key = fieldOpening(typed);
  if (!key || !mayBeExported(text)) return key;
  const other = fieldCalled(key);
  return other && (other.id === key || (isPublic && !other.isPublic)) ? key : undefined;
}

/** Reports what YAML dropped from a text, or drew into it from another field. */
function checkEdges(text: Text, keyLine: number, { field, isJson, report }: Reader): void {
  if (isJson && text.style === 'plain' && /^\/[/*]/.test(text.value)) {
    const advice = `“${excerpt(text.value)}” would be read as text, since JSON has no comments. Remove the comment.`;
    report({ line: text.line, advice });
  }
  if (text.cutOff && takesAnyText(field.kind)) {
    const advice = putInQuotes(`“${excerpt(text.cutOff)}” would be dropped, since # starts a note`);
    report({ line: text.line, advice: `${advice} If it is a note, give it a line of its own.` });
  }
  for (const { typed, line } of linesOf(text)) {
    const joined = text.style === 'plain' && fieldWithin(typed);
    if (joined && (line <= keyLine || !fieldOpening(typed))) report({ line, advice: joinedField(joined) });
    const note = text.style !== 'quoted' && !mayBeExported(text) && NOTE_IN_TEXT.exec(typed)?.[0];
    if (note) report({ line, advice: noteInText(note, isBlock(text)) });
    if (line <= keyLine) continue;
    const anyKey = text.style === 'plain' && line > text.line ? /^(\p{L}+):(?!\/\/)/u.exec(typed)?.[1] : undefined;
    const key =
      fieldSwallowed(text, typed, field) ?? (holdsSeveral(field.kind) && keyLine < text.line ? undefined : anyKey);
    if (key) report({ line, advice: `${overIndented(key)} If it is just text, put quotes around the word.` });
  }
}

/** Whether a line may have ended only because the next word did not fit. */
const isWrappedAt = (line: string, next: string): boolean =>
  !/[.!?]$/.test(line) && line.length + next.search(/ |$/) >= NARROWEST_WRAP;

/** A list without YAML's dashes, which the library has run together into one text. */
function undashedList(text: Text, { field, line: keyLine, report }: Reader): string {
  const lines = linesOf(text);
  if (text.value === '' || text.style === 'quoted' || text.style === 'literal') return text.value;
  const typed = lines.map((each) => each.typed);
  const bullets = typed.filter((each) => BULLET.test(each) && !each.includes(' • ')).length;
  const continues = (next: string, index: number) => {
    const before = typed[index] ?? '';
    return isWrappedAt(before, next) || (runsOn(before, next) && !splitsAtCommas(field.kind));
  };
  const isOneOnEachLine =
    typed.length === 1
      ? splitsAtCommas(field.kind) || !SEVERAL_ON_A_LINE.test(text.value)
      : bullets === 0 && lines[0]?.line !== keyLine && !typed.slice(1).some(continues);
  if (bullets < typed.length && !isOneOnEachLine && field.kind.schema.type === 'array') {
    const advice = `it is unclear where each entry of ${field.id} ends. Start each on a new line, with a dash and a space.`;
    report({ line: lines[0]?.line ?? keyLine, advice });
  }
  return typed.join('\n');
}

/** Whether the second looks like the rest of a sentence that the first began. */
const runsOn = (first: string, second: string): boolean =>
  !/[.!?]$/.test(first) &&
  ((/^\p{Lu}/u.test(first) && /^\p{Ll}/u.test(second)) || /^(and|but|not|or|so|which) /.test(second));

/** Reports an entry that has swallowed the next, or that a comma has cut in two. */
function checkEntry(entry: Text, next: Part | undefined, { inBrackets }: List, { field, report }: Reader): void {
  if (entry.style !== 'plain') return;
  // Only a line that starts in the middle of a sentence is surely more of the one above.
  const startsAfresh = (typed: string) => splitsAtCommas(field.kind) || !/^\p{Ll}/u.test(typed);
  const swallowed = linesOf(entry)
    .slice(1)
    .find(({ typed }) => startsAfresh(typed));
  if (swallowed) {
    const fix = inBrackets
      ? 'Put a comma between them'
      : 'Start it with a dash and a space, lined up with the dash above';
    const advice = `“${excerpt(swallowed.typed)}” would be joined to the entry above. ${fix}, or put both on one line.`;
    report({ line: swallowed.line, advice });
  }
  if (!inBrackets || next?.is !== 'text' || next.style !== 'plain') return;
  const isLeftOpen = /^[“„‘«][^”“’»]*$|\([^()]*$/.test(entry.value);
  if (isLeftOpen || (runsOn(entry.value, next.value) && !splitsAtCommas(field.kind))) {
    report({ line: entry.line, advice: cutAtComma(entry.value) });
  }
}

function rawList(list: List, reader: Reader): unknown[] {
  const { kind } = reader.field;
  for (const entry of list.entries.filter(isEmpty)) {
    const word = entry.is === 'text' && entry.style === 'plain' && entry.typedLines[0];
    if (word && !reader.isJson)
      reader.report({
        line: entry.line,
        advice: putInQuotes(`“${word}” would be dropped, since it means “empty” in these files`),
      });
  }
  const entries = list.entries.filter((entry) => !isEmpty(entry));
  return entries.flatMap((entry, index) => {
    if (entry.is === 'list') return [[]];
    if (entry.is === 'mapping') return [rawMapping(entry, reader)];
    checkEdges(entry, entry.line, reader);
    checkEntry(entry, entries[index + 1], list, reader);
    return entry.style === 'plain' && splitsAtCommas(kind) ? entriesIn(entry.value, kind) : [entry.value];
  });
}

/** No kind goes deeper than a mapping of texts, so what lies below that is only named. */
function rawMapping({ pairs }: Mapping, reader: Reader): Record<string, unknown> {
  const raw = new Map<string, unknown>();
  for (const { key, value } of pairs) {
    const word = textOf(key);
    if (fieldCalled(word)) reader.report({ line: key.line, advice: overIndented(word) });
    if (raw.has(word)) reader.report({ line: key.line, advice: `${excerpt(word)} is there twice. Keep one.` });
    if (value.is === 'text') checkEdges(value, key.line, reader);
    const [first = '', ...below] = value.is === 'text' && value.style === 'plain' ? value.typedLines : [];
    const joined = joinedCircle(first) ?? joinedCircle(` ${below.join(' ')}`, '- ');
    if (joined && reader.field.kind.schema.type === 'object') reader.report({ line: key.line, advice: `${joined}.` });
    raw.set(word, value.is === 'text' ? value.value : value.is === 'list' ? [] : {});
  }
  return Object.fromEntries(raw);
}

function rawValue(part: Part, reader: Reader): unknown {
  if (part.is === 'list') return rawList(part, reader);
  if (part.is === 'mapping') return rawMapping(part, reader);
  checkEdges(part, reader.line, reader);
  if (holdsSeveral(reader.field.kind)) return undashedList(part, reader);
  // A number or a choice is the same in full-width letters, or with a full stop.
  const isText = takesAnyText(reader.field.kind) || reader.field.kind === link;
  return isText ? part.value : part.value.normalize('NFKC').replace(/(?<=\w)\.$/, '');
}

/** Quotes keep a word such as "none" as text, except in JSON, where everything has them. */
function isLeftOut(value: Part, { field, isJson }: Reader): boolean {
  if (value.is === 'mapping') return value.pairs.length === 0;
  const [only, another] = value.is === 'list' ? value.entries : [value];
  if (!only) return true;
  if (only.is !== 'text' || another || only.cutOff) return false;
  const isLiteral = only.style !== 'plain' && !isJson && (only !== value || field.kind.schema.type !== 'array');
  return !(isLiteral && takesAnyText(field.kind)) && meansNothing(only.value, field);
}

function wrongValue(part: Part, raw: unknown, { field: { id, kind }, line }: Reader): Mistake {
  if (part.is !== 'text' && !holdsSeveral(kind)) {
    if (part.inBrackets && takesAnyText(kind)) return { line, advice: startsWithMark(part.is === 'list' ? '[' : '{') };
    if (part.is === 'list' && takesAnyText(kind)) {
      return {
        line,
        advice: `${id} is one text, not a list. Remove the dashes, or put | after “${id}:” to keep them.`,
      };
    }
  }
  const parts = part.is === 'list' && kind.schema.type === 'array' ? part.entries : [];
  const culprit = parts.find((entry) => entry.is !== 'text' || kind.read([entry.value]) === undefined);
  return { line: culprit?.line ?? line, advice: complaint(kind, raw, id) };
}

/** Undefined if the field is left out, or if a mistake in it was reported. */
export function readField(field: FileField, key: Part, value: Part, mistakes: Mistake[]): unknown {
  const found: Mistake[] = [];
  const isJson = key.is === 'text' && key.style === 'quoted';
  const reader = { field, line: key.line, isJson, report: (mistake: Mistake) => void found.push(mistake) };
  if (isLeftOut(value, reader)) return undefined;
  const raw = rawValue(value, reader);
  const read = isBlank(raw) ? undefined : field.kind.read(raw);
  if (read === undefined && !isBlank(raw) && found.length === 0) found.push(wrongValue(value, raw, reader));
  mistakes.push(...found.slice(0, MOST_MISTAKES + 1));
  return found.length === 0 ? read : undefined;
}
