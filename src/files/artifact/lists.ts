import { BULLET, type Kind, lines } from '../../model/kinds.ts';
import { excerpt, type Reading } from './reading.ts';

/** Nobody wraps text at fewer characters than this. */
const NARROWEST_WRAP = 60;

/** Letters and emoji. As bullets, they count only if every line has one. */
const LETTER_BULLET = /^\s*(?:o|[a-z][.)]|\p{Extended_Pictographic}\p{VS}?)\s/u;
const QUOTED_ENTRY = /"(?:[^"\\]|\\.)*"|“[^“”]*”/g;
const BETWEEN_COMMAS = / ?"[^"]*"(?=,|$)|[^,]+(?:,\d{3}[^,]*)*/g;

/** A text that is taken as it stands: it is never split, and “none” is a word. */
export class Exact {
  constructor(readonly text: string) {}
}

/** Straight quotes around a whole text keep it as typed. */
export function unquoted(text: string): string | Exact {
  if (!text.startsWith('"') || text.match(QUOTED_ENTRY)?.[0] !== text) return text;
  return new Exact(text.slice(1, -1).replace(/\\(["\\])/g, '$1'));
}

/** Whether a kind finds the entries on a line for itself, as a list of skills does. */
export const partsItself = (kind: Kind<unknown>): boolean =>
  kind.schema.type === 'array' && (kind.read('a, b') as unknown[]).length > 1;

/** Whether a line may have ended only because the next word did not fit. */
export const isWrappedAt = (line: string, next: string): boolean =>
  line.length + next.trim().search(/ |$/) >= NARROWEST_WRAP;

/** A list that was typed on one line. */
function entriesOnLine(typed: string, line: number, kind: Kind<unknown>, reading: Reading): (string | Exact)[] {
  const inside = /^\[([^[\]]*[,"][^[\]]*|)\]$/.exec(typed)?.[1];
  const text = inside ?? typed;
  const quoted = text.match(QUOTED_ENTRY) ?? [];
  const isAllQuoted = /^(?:[\s,;.]|and)*$/.test(text.replace(QUOTED_ENTRY, ''));
  if (isAllQuoted && (quoted.length > 1 || inside)) return quoted.map((each) => unquoted(`"${each.slice(1, -1)}"`));
  if (partsItself(kind)) return [unquoted(text)];

  const mark = /[;•|]/.exec(text)?.[0] ?? (inside || /, \p{Lu}|,[^,]*,/u.test(text) ? ',' : undefined);
  if (!mark || unquoted(text) !== text) return [unquoted(text)];
  // A GM who parts one list with semicolons parts them all so, but commas have other uses.
  const [topic, others] = mark === ',' ? [`commas ${line} ${text.length}`, ''] : [mark, ', here and in lists like it'];
  const prompt = `is ${excerpt(text)} one entry, or does each “${mark}” start another${others}?`;
  if (reading.ask(line, topic, prompt, { several: 'Several entries', one: 'One entry' }) === 'one') return [text];
  return (mark === ',' ? (text.match(BETWEEN_COMMAS) ?? []) : text.split(mark)).map((each) => unquoted(each.trim()));
}

/** A bullet starts an entry, and so does a new line, unless it goes on with the sentence above. */
export function entriesIn(typed: string, line: number, kind: Kind<unknown>, reading: Reading): (string | Exact)[] {
  const [first = '', second] = lines(typed);
  const isOneEntry = BULLET.test(typed) && !first.includes('•');
  if (!second && !isOneEntry) return entriesOnLine(first, line, kind, reading);
  const isLettered = lines(typed).every((each) => LETTER_BULLET.test(each));
  const entries: string[] = [];
  let isBulleted = false;
  for (const [index, text] of typed.split('\n').entries()) {
    const [entry] = lines(isLettered ? text.replace(LETTER_BULLET, '') : text);
    if (!entry) continue;
    const above = entries.at(-1);
    const isUnfinished = above && !/[.!?]["”]?$/.test(above) && isWrappedAt(above, entry);
    const mayGoOn = above && !BULLET.test(text) && (isBulleted || isUnfinished);
    isBulleted ||= BULLET.test(text);
    const meaning = !mayGoOn
      ? 'entry'
      : /^\p{Ll}/u.test(entry) && !partsItself(kind)
        ? 'more'
        : reading.ask(line + index, `entry ${line} ${index}`, `${excerpt(entry)} has no bullet. What is it?`, {
            entry: 'A new entry',
            more: 'More of the one above',
            out: 'Leave it out',
          });
    if (meaning !== 'out') entries.push(meaning === 'more' ? `${entries.pop()} ${entry}` : entry);
  }
  return entries.map(unquoted);
}
