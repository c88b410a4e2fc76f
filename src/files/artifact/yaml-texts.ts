import type { Scalar } from 'yaml';
import { joinedCircle } from '../../model/circles.ts';
import { BULLET, holdsSeveral, takesAnyText } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { type FileField, fieldCalled, fieldsLike, labelOf, partOf } from './keys.ts';
import { isWrappedAt, partsItself } from './lists.ts';
import { excerpt } from './reading.ts';
import type { Parsed } from './yaml.ts';

// Valid YAML can still drop a text, or join it to one that players see. These are the places where a GM is asked.

/** Under `|` or `>`, or after another kind of space, YAML keeps as text what would be a comment anywhere else. */
const NOTE_IN_TEXT = /(?<=^|[ \t]{2}|[\u00a0\u3000])#(?!\d).*/;

/** Programs write a text of several lines after `|-`, where “Effect: none” or “# Stop” is an ordinary line. */
export const isVerbatim = (source: string): boolean => /^\|\d?-/.test(source);

/** A comment is plainly one when it stands apart: on a line of its own, or after two spaces and before one. */
function doubtfulComment(text: string, { range: [start, end], comment }: Scalar.Parsed): string | undefined {
  if (!comment) return undefined;
  // An empty value's range starts after the spaces that follow its colon.
  let from = end;
  while (start === end && /[ \t]/.test(text.charAt(from - 1))) from--;
  const [, gap = '', found = ''] = /^(\s*)(#.*)/.exec(text.slice(from, from + LIMITS.text)) ?? [];
  const isDoubtful = gap.includes('\n') ? start < end && /^#\d/.test(found) : gap === ' ' || !/^#+(\s|$)/.test(found);
  return isDoubtful ? found : undefined;
}

/** Whether a further line of a text could be a field of its own that is indented too far. */
function startsField(typed: string, { isPublic, kind }: FileField, opening: string): boolean {
  const { key = '', mark } = labelOf(typed.replace(BULLET, '')) ?? {};
  const field = fieldCalled(key);
  if (isVerbatim(opening)) return field !== undefined && (field.id === key || (isPublic && !field.isPublic));
  const isKey = !/^[|>]/.test(opening) && mark === ':' && !key.includes(' ') && !holdsSeveral(kind);
  return field !== undefined || isKey || (isPublic && mark === ':' && fieldsLike(key).length > 0);
}

/** Whether a line of an entry could be, or hold, the next entry. Only one that goes on with a sentence surely is not. */
function startsEntry(typed: string, above: string | undefined, { id, kind }: FileField): boolean {
  if (id === 'circles' && joinedCircle(above ? ` ${typed}` : typed)) return true;
  const isAfresh = partsItself(kind) || !/^\p{Ll}/u.test(typed);
  return above !== undefined && (BULLET.test(typed) || (isAfresh && !isWrappedAt(above, typed)));
}

export function checkedText(node: Scalar.Parsed, field: FileField, isEntry: boolean, file: Parsed): string {
  const { reading } = file;
  const [start, end] = node.range;
  const isPlain = node.type === 'PLAIN';
  const typedLines = file.text.slice(start, end).split('\n');
  const [opening = ''] = typedLines;
  const first = file.lineAt(start);
  let value = String(node.value).trim();
  // YAML runs the lines of a list without dashes together.
  if (holdsSeveral(field.kind) && !isEntry && node.type !== 'BLOCK_LITERAL')
    value = typedLines.slice(isPlain ? 0 : 1).join('\n');
  const isOwnLine = !/\S/.test(file.text.slice(start - file.columnAt(start), start));

  const labels = { note: 'A note to leave out', text: partOf(field) };

  for (const [index, typed] of typedLines.map((each) => each.trim()).entries()) {
    if (!typed || (index === 0 && !isPlain)) continue;
    const [line, above] = [first + index, typedLines[index - 1]];
    const note = isVerbatim(opening) ? undefined : NOTE_IN_TEXT.exec(typed)?.[0];
    const prompt = `${excerpt(note ?? '')} would be part of ${field.id}, which players may see. What is it?`;
    if (note && reading.ask(line, `note ${line}`, prompt, labels) === 'note') value = value.replace(note, '').trim();

    const isEntryJoined = isEntry && isPlain && startsEntry(typed, above, field);
    if (isEntryJoined || ((index > 0 || isOwnLine) && startsField(typed, field, opening))) {
      const joined = `${excerpt(typed)} would join the text before it. If it should not, cancel, and line it up.`;
      reading.ask(line, `joined ${line}`, joined, { text: labels.text });
    }
  }
  const comment = isPlain && takesAnyText(field.kind) && doubtfulComment(file.text, node);
  if (!comment) return value;
  const prompt = `in YAML, # starts a note, so ${excerpt(comment)} would be dropped. What is it?`;
  return reading.ask(first, `comment ${start}`, prompt, labels) === 'note' ? value : `${value} ${comment}`.trim();
}

/** Whether a comma between brackets looks like part of a sentence or a number. */
export const isCutAtComma = (before: string, after: string, gap: string, { kind }: FileField): boolean =>
  (gap === ',' && /\d$/.test(before) && /^\d/.test(after)) ||
  /^[“„‘«][^”“’»]*$|\([^()]*$/.test(before) ||
  (!partsItself(kind) &&
    !/[.!?]$/.test(before) &&
    ((/^\p{Lu}/u.test(before) && /^\p{Ll}/u.test(after)) || /^(and|but|not|or|so|which) /.test(after)));

/** A # before a field's name alone leaves that field's lines to the one above, which players may see. */
export function checkMutedFields(start: number, end: number, { id }: FileField, file: Parsed): void {
  const column = file.columnAt(start);
  for (const found of file.text.slice(start, end).matchAll(/\n( *)#([^:\n]{1,40})(:.*)?(?=\n+ *[^\s#])/g)) {
    const [typed, indent = '', key = '', rest = ''] = found;
    if (indent.length > column || !(fieldCalled(key) || /^: *(?:[|>]-? *)?(?:#|$)/.test(rest))) continue;
    const line = file.lineAt(start + found.index + 1);
    const prompt = `the lines under ${excerpt(typed)} would join ${id}. If they should not, cancel, and start each with # too.`;
    file.reading.ask(line, `muted ${line}`, prompt, { text: `They are part of ${id}` });
  }
}
