import type { Scalar } from 'yaml';
import { joinedCircle } from '../../model/circles.ts';
import { BULLET, holdsSeveral, takesAnyText } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { type FileField, fieldCalled, fieldsLike, labelOf, partOf } from './keys.ts';
import { isWrappedAt, partsItself } from './lists.ts';
import { excerpt, type Reading } from './reading.ts';
import type { Parsed } from './yaml.ts';

// Valid YAML can still drop a text, or join it to one that players see. These are the places where a GM is asked.

/** Under `|` or `>`, or after another kind of space, YAML keeps as text what would be a comment anywhere else. */
const NOTE_IN_TEXT = /(?<=^|[ \t]{2}|[\u00a0\u3000])#(?!\d).*/;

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
  // An export writes a text of several lines after `|-`, where a line such as “Effect: none” is ordinary.
  if (/^\|\d?-/.test(opening)) return field !== undefined && (field.id === key || (isPublic && !field.isPublic));
  const isKey = !/^[|>]/.test(opening) && mark === ':' && !key.includes(' ') && !holdsSeveral(kind);
  return field !== undefined || isKey || (isPublic && mark === ':' && fieldsLike(key).length > 0);
}

export function checkedText(
  node: Scalar.Parsed,
  field: FileField,
  isEntry: boolean,
  file: Parsed,
  reading: Reading,
): string {
  const [start, end] = node.range;
  const isPlain = node.type === 'PLAIN';
  const typedLines = file.text.slice(start, end).split('\n');
  const [opening = ''] = typedLines;
  const first = file.lineAt(start);
  let value = String(node.value).trim();
  // YAML runs the lines of a list without dashes together.
  if (holdsSeveral(field.kind) && !isEntry && node.type !== 'BLOCK_LITERAL')
    value = typedLines.slice(isPlain ? 0 : 1).join('\n');
  const isOwnLine = file.text.slice(file.text.lastIndexOf('\n', start) + 1, start).trim() === '';

  for (const [index, typed] of typedLines.map((each) => each.trim()).entries()) {
    if (index === 0 && !isPlain) continue;
    const ask = <Key extends string>(about: string, prompt: string, labels: Record<Key, string>) =>
      reading.ask(first + index, `${about} ${start} ${index}`, prompt, labels);
    const keep = { text: partOf(field) };
    const note = /^\|\d?-/.test(opening) ? undefined : NOTE_IN_TEXT.exec(typed)?.[0];
    if (note) {
      const prompt = `${excerpt(note)} would be part of ${field.id}, which players may see. What is it?`;
      if (ask('note', prompt, { note: 'A note to leave out', ...keep }) === 'note')
        value = value.replace(note, '').trim();
    }
    const above = typedLines[index - 1];
    const isJoined =
      isEntry &&
      isPlain &&
      above &&
      typed &&
      (BULLET.test(typed) || (!isWrappedAt(above, typed) && (partsItself(field.kind) || !/^\p{Ll}/u.test(typed))));
    const isCircle = isEntry && field.id === 'circles' && isPlain && joinedCircle(above ? ` ${typed}` : typed);
    if (isJoined || isCircle || ((index > 0 || isOwnLine) && startsField(typed, field, opening))) {
      const prompt = `${excerpt(typed)} would be joined to the text before it. If it is a field or an entry, cancel, and line it up with the others.`;
      ask('joined', prompt, keep);
    }
  }
  const comment = isPlain && takesAnyText(field.kind) && doubtfulComment(file.text, node);
  if (!comment) return value;
  const prompt = `in YAML, # starts a note, so ${excerpt(comment)} would be dropped. What is it?`;
  const labels = { note: 'A note to leave out', text: partOf(field) };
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
export function checkMutedFields(start: number, end: number, { id }: FileField, file: Parsed, reading: Reading): void {
  const column = start - file.text.lastIndexOf('\n', start) - 1;
  for (const found of file.text.slice(start, end).matchAll(/\n( *)#([^:\n]{1,40})(:.*)?(?=\n+ *[^\s#])/g)) {
    const [typed, indent = '', key = '', rest = ''] = found;
    if (indent.length > column || !(fieldCalled(key) || /^: *(?:[|>]-? *)?(?:#|$)/.test(rest))) continue;
    const line = file.lineAt(start + found.index + 1);
    const prompt = `the lines under ${excerpt(typed)} would join ${id}. If they should not, cancel, and start each with # too.`;
    reading.ask(line, `muted ${line}`, prompt, { text: `They are part of ${id}` });
  }
}
