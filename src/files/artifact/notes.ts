import { stripVTControlCharacters } from 'node:util';
import { GAMES, type Game } from '../../model/fields.ts';
import { BULLET, holdsSeveral, link, takesAnyText, withoutCurlyQuotes } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import { type Cell, NO_NAME, partedAtNames } from './cells.ts';
import { circleIn, type FileField, fieldCalled, fieldChoices, fieldsLike, labelOf, partOf } from './keys.ts';
import { unquoted } from './lists.ts';
import { excerpt, type Reading } from './reading.ts';

/** About four times what a full channel's artifacts come to. */
const MOST_LINES = 100_000;
const RULE = /^(?:[-–—=_*~#|:] ?){3,}$/;
const TABLE_ROW = /^\|([^|]+)\|([^|]*)\|$/;
const ASIDE = /^[*_]*(?:[([]|\|\||%%|\/\/|<!--)/;
const HEADING = /^#+\s*(?!\d)(.+?)[\s#]*$|^(?:\*\*|__)([^*]+)(?:\*\*|__)$/;
const TITLE = /^#|^(\*\*|__).+\1$|^(artifact|item) #?\d+:?$/i;
const SPEECH = /\b(says?|said|reads?)$/i;
const CIRCLE_LINE = /^\W*[a-f]\b/i;

interface Line {
  number: number;
  text: string;
  /** What it would name, if it started a field, and the rest of it. */
  key: string;
  rest: string;
  /** What sets the key apart: a colon, another mark such as a dash, or the marks of a heading. */
  form: 'colon' | 'mark' | 'heading' | 'none';
  hasBullet: boolean;
  followsGap: boolean;
  followsRule: boolean;
  next?: Line;
}

/** A field's first line, and the lines of its value. Those of no field are left out. */
interface Passage {
  field?: FileField;
  start: Line;
  lines: string[];
}

function toLine(text: string, index: number, all: string[]): Line {
  const words = text.replace(BULLET, '');
  const heading = words.length < LIMITS.text && HEADING.exec(words)?.slice(1).join('');
  const label = labelOf(heading || words);
  const form = label ? (/[:：]/.test(label.mark) ? 'colon' : 'mark') : heading ? 'heading' : 'none';
  const { key, rest } = label ?? { key: (heading || words).replace(/^[*_]+|[*_]{1,5}$/g, ''), rest: '' };
  const followsGap = !all[index - 1];
  const followsRule = RULE.test(all[index - (followsGap ? 2 : 1)] ?? '');
  return { number: index + 1, text, key, rest, form, hasBullet: words !== text, followsGap, followsRule };
}

/** A line such as `TL: 9 | Complexity: -2` is several. */
function fieldsOn(line: Line): Line[] {
  const parts = line.text.split(/ [|•·] /, LIMITS.list + 1);
  const areFields = parts.length <= LIMITS.list && parts.every((part) => fieldCalled(labelOf(part)?.key ?? ''));
  return parts.length > 1 && areFields ? parts.map((part) => toLine(part, line.number - 1, [])) : [line];
}

function withoutComment(text: string, line: number, reading: Reading): string {
  const at = text.search(/(?<=^| )# /);
  if (at < 0) return text;
  const labels = { out: 'Leave it out', text: 'It is part of the text' };
  const answer = reading.ask(
    line,
    `comment ${line} ${text.length}`,
    `is ${excerpt(text.slice(at))} a comment?`,
    labels,
  );
  return answer === 'out' ? text.slice(0, at).trim() : text;
}

const isProse = ({ kind }: FileField): boolean =>
  holdsSeveral(kind) || (kind !== link && kind.schema.maxLength === LIMITS.text);

const isEmpty = ({ lines }: Passage): boolean => !lines.some(Boolean);

const wordsIn = (text: string): number => text.split(/\s/, LIMITS.list).length;

const firstWord = (text: string): string => /^[\p{L}-]*/u.exec(text)?.[0] ?? '';

const starts = (id: string, line: Line | undefined): boolean => fieldCalled(line?.key ?? '')?.id === id;

/** Whether a line that names no field could still be meant to start one, and so not to join the passage above. */
function looksLikeField(line: Line, above: Passage, game?: Game): boolean {
  const { text, key, form, hasBullet, followsGap, next } = line;
  const { id, kind, isPublic } = above.field ?? {};
  const isList = kind !== undefined && holdsSeveral(kind);
  const words = wordsIn(key);
  if ((line.followsRule || (isPublic && ASIDE.test(text))) && !isEmpty(above)) return true;
  if ((id === 'circles' && CIRCLE_LINE.test(text)) || (form === 'none' ? hasBullet : SPEECH.test(key))) return false;
  if (words <= (form === 'none' ? 2 : 3) && !key.endsWith('.') && fieldsLike(key).length > 0) return true;
  if (form === 'none') {
    const isTitle = words <= 5 && !/[.!?…"”]$/.test(key) && (followsGap ? !isList || starts('name', next) : isPublic);
    const opening = fieldCalled(firstWord(key), game);
    return Boolean(isTitle && !isEmpty(above)) || (opening !== undefined && opening.id !== id);
  }
  if (hasBullet && isList && !isPublic) return false;
  return form === 'heading' || words <= (isPublic ? 5 : 3) - (form === 'mark' ? 2 : 0);
}

/** Whether a field's name is there as a value, as Research is in a list of skills. */
function isValue({ form, hasBullet, key, next }: Line, named: FileField, above: Passage | undefined): boolean {
  if (!above?.field || circleIn(key)) return false;
  const isList = holdsSeveral(above.field.kind);
  if (form === 'none') return isList ? hasBullet || !isProse(named) : isEmpty(above) && !isProse(above.field);
  return isList && hasBullet && !above.start.hasBullet && !starts('game', next);
}

/** The id of the field that a line starts, `more` if it goes on with the passage above, or `out`. */
function meaningOf(line: Line, above: Passage | undefined, game: Game | undefined, reading: Reading): string {
  const { number, text, key, form, next } = line;
  const named = fieldCalled(key, game);
  if (named && !isValue(line, named, above)) return named.id;
  const field = above?.field;
  const takesMore = above && (!field || isProse(field) || isEmpty(above));
  if (takesMore && !looksLikeField(line, above, game)) return 'more';
  if (starts('name', next) && TITLE.test(text)) return 'out';

  const choices = fieldChoices(wordsIn(key) <= 3 ? key : '', game, {
    ...(takesMore && field && { more: partOf(field) }),
    out: 'Leave it out, down to the next field',
  });
  if (form === 'none' || form === 'heading')
    return reading.ask(number, `line ${number}`, `what is ${excerpt(text)}?`, choices);
  const prompt = `${excerpt(text)} starts like a field. What does ${excerpt(key)} stand for, here and in like places?`;
  return reading.ask(number, `label ${game} ${field?.isPublic} ${key.toLowerCase()}`, prompt, choices);
}

/** What a field's first line holds of its value. A line that the GM was asked about may be all value. */
function valueOn({ key, rest, form }: Line, id: string): string {
  if (rest || fieldCalled(key)) return rest;
  if (form === 'none' && fieldCalled(firstWord(key))?.id === id) return key.slice(firstWord(key).length).trim();
  const isSlip = wordsIn(key) <= 2 && fieldsLike(key).some((field) => field.id === id);
  return isSlip || (form !== 'none' && id !== 'name') ? '' : key;
}

/** Without any title or remarks above the first field. If nothing is called a name, one of those may be. */
function fromFirstField(lines: Line[]): Line[] {
  const isSlip = ({ form, key }: Line) => form === 'colon' && wordsIn(key) <= 2 && fieldsLike(key).length > 0;
  const first = lines.findIndex((line) => fieldCalled(line.key) || isSlip(line));
  return first < 0 ? [] : lines.slice(lines.some((line) => starts('name', line)) ? first : 0);
}

function toCell({ field, start, lines }: Passage, reading: Reading): Cell[] {
  if (!field) return [];
  const [first = '', ...rest] = takesAnyText(field.kind)
    ? lines.map((each, index) => withoutComment(each, start.number + index, reading))
    : lines;
  // A line that was taken for a heading, but has nothing under it, is the value.
  const isValueAlone = isEmpty({ start, lines }) && start.form === 'none' && !fieldCalled(start.key);
  // A lone | or > is what YAML would put before a long text.
  const typed = isValueAlone ? start.key : [first.replace(/^[|>][-+]?$/, ''), ...rest].join('\n');
  const text = typed.trim().replace(/\n{3,}/g, '\n\n');
  const name = () => withoutCurlyQuotes(text.replace(/^(\*\*?|__)(.+)\1$/, '$2'));
  const value = field.kind.schema.type === 'array' ? typed : unquoted(isProse(field) ? text : name());
  const isOneCircle = field.id === 'circles' && circleIn(start.key);
  return [{ key: isOneCircle ? start.key : field.id, line: start.number, read: () => value }];
}

/** A game that is given above the first name goes for each artifact below that gives none. */
function toRows(cells: Cell[]): Cell[][] {
  if (cells[0]?.key !== 'game' || cells[1]?.key !== 'name') return partedAtNames(cells);
  const isHeading = (cell: Cell, at: number) => cell.key === 'game' && cells[at + 1]?.key === 'name';
  const headings = cells.filter(isHeading);
  return partedAtNames(cells.filter((cell, at) => !isHeading(cell, at))).map((row) => {
    const heading = headings.findLast(({ line }) => line < (row[0]?.line ?? 0));
    return heading && !row.some(({ key }) => key === 'game') ? [...row, heading] : row;
  });
}

export function readNotes(text: string, reading: Reading): Cell[][] {
  const typed = stripVTControlCharacters(text).split(/[\n\v\f\u2028\u2029]/, MOST_LINES + 1);
  if (typed.length > MOST_LINES) throw new Refusal('It has far more lines than a channel’s artifacts could.');
  const lines = typed
    .map((each) => each.trim())
    .map((each) =>
      RULE.test(each)
        ? each
        : each
            .replace(/^> ?(?=.)/, '')
            .replace(TABLE_ROW, '$1: $2')
            .trim(),
    )
    .map(toLine)
    .flatMap(fieldsOn)
    .filter((line) => line.text && !RULE.test(line.text));
  const passages: Passage[] = [];
  let game: Game | undefined;
  for (const [index, line] of lines.entries()) line.next = lines[index + 1];
  for (const line of fromFirstField(lines)) {
    const above = passages.at(-1);
    const meaning = meaningOf(line, above, game, reading);
    if (meaning === 'more') above?.lines.push(...(line.followsGap ? [''] : []), line.text);
    else passages.push({ field: fieldCalled(meaning, game), start: line, lines: [valueOn(line, meaning)] });
    // An artifact's own game may follow its name, or stand above it.
    if (meaning === 'game') game = GAMES.find((each) => line.rest.toLowerCase().includes(each));
    else if (meaning === 'name' && above?.field?.id !== 'game') game = undefined;
  }
  const firstName = passages.findIndex(({ field }) => field?.id === 'name');
  const orphan = passages.slice(0, Math.max(0, firstName)).find(({ field }) => field && isProse(field));
  if (orphan && passages[firstName]?.start.followsGap) reading.mistake(orphan.start.number, NO_NAME);
  return toRows(passages.flatMap((passage) => toCell(passage, reading)));
}
