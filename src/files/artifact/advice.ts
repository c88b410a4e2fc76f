import { type ErrorCode, parseDocument } from 'yaml';
import { BULLET, wordKey } from '../../model/kinds.ts';
import { isKeyLike } from './keys.ts';
import { excerpt, type Mistake, putInQuotes, startsWithMark } from './mistakes.ts';

// The library says where it lost its way, which is at the slip or just before. These rules say what the slip was.

export interface Slip extends Mistake {
  /** The file's lines with the slip put right. They serve only to find the next mistake, and are never imported. */
  mended?: string[];
}

interface Line {
  index: number;
  text: string;
  indent: number;
  dash: string;
  key: string | undefined;
  value: string;
}

/** The line that the library stopped at, among the others that have content. */
interface Place {
  source: string[];
  line: Line;
  above: Line[];
  below: Line[];
}

function toLine(text: string, index: number): Line {
  const [start = '', spaces = '', dash = '', key] = /^( *)(- +)?(?:([^\s:"'[{][^:]{0,60}):(?:\s+|$))?/.exec(text) ?? [];
  return { index, text, indent: spaces.length, dash, key, value: text.slice(start.length).trim() };
}

/** A line, and the text to try in its place. */
type Change = [Line, string];

const blanked = (line: Line): Change => [line, ''];

const shiftedBy =
  (spaces: number) =>
  (line: Line): Change => [line, ' '.repeat(line.indent + spaces) + line.text.trimStart()];

const keyColumn = ({ indent, dash }: Line): number => indent + dash.length;

function slip({ source }: Place, line: Line, advice: string, changes: Change[] = []): Slip {
  const mended = Object.assign([...source], Object.fromEntries(changes.map(([{ index }, text]) => [index, text])));
  return { line: line.index + 1, advice, mended: changes.length > 0 ? mended : undefined };
}

function takeWhile(lines: Line[], holds: (line: Line) => boolean): Line[] {
  const end = lines.findIndex((line) => !holds(line));
  return end < 0 ? lines : lines.slice(0, end);
}

/** The lines that follow one and are indented under it. */
const linesUnder = ({ line, below }: Place): Line[] =>
  takeWhile(below, ({ indent }) => indent > (line.key ? keyColumn(line) : line.indent));

const opensField = ({ key }: Line): boolean => key !== undefined && (isKeyLike(key) || /^\p{L}$/u.test(key));

/** What chat windows and other languages leave behind, each with what should be there. */
const STRAY_MARKS: [mark: RegExp, replacement: (found: string) => string, advice: string][] = [
  [/^\s*```.*/, () => '', 'remove the ``` lines around the file.'],
  [/^\s*\/\/.*/, () => '', 'remove the lines that start with //. In YAML, a note starts with #.'],
  [
    /^ *\t\s*(?=\S)/,
    (found) => found.replaceAll('\t', '  '),
    'it is indented with a tab. Indent with spaces, here and below.',
  ],
];

function strayMark({ source, line, below }: Place): Slip | undefined {
  for (const [mark, replacement, advice] of STRAY_MARKS) {
    const marked = [line, below[0]].find((each) => each && mark.test(each.text));
    if (marked)
      return { line: marked.index + 1, advice, mended: source.map((text) => text.replace(mark, replacement)) };
  }
  return undefined;
}

function wrongBullet(place: Place): Slip | undefined {
  const { line, below } = place;
  const isWrong = ({ dash, text }: Line) => !dash && BULLET.test(text);
  if (!isWrong(line)) return undefined;
  const mend = (each: Line): Change => [each, each.text.replace(BULLET, `${' '.repeat(each.indent)}- `)];
  const alike = below.filter((each) => each.indent === line.indent && isWrong(each));
  const advice = `start each entry with a plain dash and a space, as in “${excerpt(mend(line)[1])}”.`;
  return slip(place, line, advice, [line, ...alike].map(mend));
}

function missingDash(place: Place): Slip | undefined {
  const { line, above, below } = place;
  const isUnderDash = above.some(({ dash, key, indent }) => dash && key && indent === line.indent);
  if (line.dash || wordKey(line.key ?? '') !== 'name' || !isUnderDash) return undefined;
  const fields =
    below[0]?.indent === line.indent
      ? takeWhile(below, (each) => each.indent > line.indent || (each.indent === line.indent && !each.dash))
      : [];
  const dashed: Change = [line, line.text.replace(/\S/, '- $&')];
  return slip(place, line, 'each artifact starts with a dash, as in “- name:”, and its fields line up under “name”.', [
    dashed,
    ...fields.map(shiftedBy(2)),
  ]);
}

function missingColonOrSpace(place: Place): Slip | undefined {
  const { line } = place;
  const [start, lead, key = '', mark] =
    /^( *(?:- +)?)(\p{L}[\p{L}_ -]{0,30}?) ?(:(?=\S)|[：=;]| [-–—] )/u.exec(line.text) ?? [];
  if (!start || (key.length > 1 && !isKeyLike(key) && wordKey(key) !== 'artifacts')) return undefined;
  const mended = `${lead}${key}: ${line.text.slice(start.length).trim()}`;
  const lack = mark === ':' ? 'a space after the colon' : `a plain colon and a space after “${key}”`;
  return slip(place, line, `put ${lack}, as in “${excerpt(mended)}”.`, [[line, mended]]);
}

/** The earlier lines that a line could line up with: each the latest at its depth, and of the same sort. */
function possibleSiblings(line: Line, above: Line[]): Line[] {
  const open: Line[] = [];
  for (const earlier of [...above].reverse()) {
    if (earlier.indent < (open[0]?.indent ?? Infinity)) open.unshift(earlier);
  }
  return open.filter(({ dash, key }) =>
    line.dash ? dash && Boolean(key) === Boolean(line.key) : key && wordKey(key) !== 'artifacts',
  );
}

function realigned(place: Place, line: Line, column: number, model: Line): Slip {
  const shift = column - line.indent;
  const spaces = Math.abs(shift) === 1 ? 'a space' : `${Math.abs(shift)} spaces`;
  const modelStart = line.dash ? 'the dash' : `“${excerpt(model.key ?? '')}”`;
  const advice =
    `its indentation is wrong. ${shift > 0 ? 'Add' : 'Remove'} ${spaces} at its start, ` +
    `so that it lines up with ${modelStart} on line ${model.index + 1}.`;
  // An artifact's fields may have gone astray along with its dash.
  const carried =
    line.dash && place.below[0]?.indent === keyColumn(line)
      ? takeWhile(place.below, ({ indent }) => indent >= keyColumn(line))
      : [];
  return slip(place, line, advice, [line, ...carried].map(shiftedBy(shift)));
}

function misaligned(place: Place): Slip | undefined {
  const { line, above, below } = place;
  const [beforeThat, previous] = [above.at(-2), above.at(-1)];
  const opensBlock = (parent: Line | undefined, child: Line) =>
    !parent || (parent.value === '' && keyColumn(parent) < keyColumn(child));
  if (!(line.key || line.dash) || opensBlock(previous, line)) return undefined;

  const columnOf = (sibling: Line) => (line.dash ? sibling.indent : keyColumn(sibling));
  const distance = (sibling: Line) => Math.abs(columnOf(sibling) - line.indent);
  const [nearest] = possibleSiblings(line, above).sort((a, b) => distance(a) - distance(b));
  if (!nearest || distance(nearest) === 0) return undefined;

  // Where two lines agree against the first of their block, the first is the odd one.
  const isOutvoted = nearest === previous && opensBlock(beforeThat, nearest) && below[0]?.indent === line.indent;
  return isOutvoted && nearest.dash === line.dash
    ? realigned(place, nearest, line.indent, line)
    : realigned(place, line, columnOf(nearest), nearest);
}

function quoted(place: Place, advice: string): Slip {
  const { line } = place;
  const start = line.text.slice(0, line.text.lastIndexOf(line.value));
  const runOn = takeWhile(linesUnder(place), (each) => !opensField(each));
  return slip(place, line, advice, [[line, `${start}"…"`], ...runOn.map(blanked)]);
}

function awkwardText(place: Place): Slip | undefined {
  const { key, dash, value, text } = place.line;
  if (!(key || dash) || parseDocument(text.trim(), { schema: 'failsafe' }).errors.length === 0) return undefined;
  if (value.startsWith('- ')) return quoted(place, 'start the list on the next line, with one dash before each entry.');
  if (/^["']/.test(value)) {
    return quoted(
      place,
      'the text goes on after its closing quote. Put >- after the colon or dash, and the text on the next line, indented.',
    );
  }
  const mark = /^[*&![\]{}|>@`%,?-]/.exec(value)?.[0];
  return quoted(place, mark ? startsWithMark(mark) : putInQuotes('the text has a colon in it'));
}

/** The library takes a deeper line for more of this one's text, and trips only when that has a colon. */
function deeperColon(place: Place): Slip | undefined {
  const { line, above, below } = place;
  if (line.value === '' || !(line.key || line.dash)) return undefined;
  const culprit = linesUnder(place).find(({ text }) => /:(\s|$)/.test(text));
  if (!culprit) return undefined;
  const at = below.indexOf(culprit);
  const there = { ...place, line: culprit, above: [...above, line], below: below.slice(at + 1) };
  const inText = putInQuotes(`the text that starts here has a colon in it, on line ${culprit.index + 1}`);
  return (opensField(culprit) ? misaligned(there) : undefined) ?? quoted(place, inText);
}

function looseText(place: Place): Slip | undefined {
  const { line } = place;
  if (wordKey(line.text) === 'artifacts') return slip(place, line, 'put a colon after “artifacts”.', [blanked(line)]);
  const words = line.value.split(' ');
  const key = line.key ? undefined : [words.slice(0, 2).join(' '), words[0] ?? ''].find(isKeyLike);
  if (key && (line.dash || line.indent === place.above.map(keyColumn).at(-1))) {
    const mended = line.text.replace(key, () => `${key}:`);
    return slip(place, line, `if “${key}” is a field, put a colon after it. If not, indent the line further.`, [
      [line, mended],
    ]);
  }
  if (line.key || line.dash) return undefined;
  const advice =
    `“${excerpt(line.text)}” belongs to no field. Indent it further if it goes on from the line above, ` +
    'or start it with “- ” if it is in a list, or with # if it is a note.';
  const rest = takeWhile(place.below, ({ key, dash }) => !key && !dash);
  return slip(place, line, advice, [line, ...rest].map(blanked));
}

const RULES = [
  strayMark,
  wrongBullet,
  missingDash,
  missingColonOrSpace,
  misaligned,
  awkwardText,
  deeperColon,
  looseText,
];

/** What the library's tree adds to an error's line: a quote or bracket that was left open, or brackets around it. */
export interface Clues {
  code?: ErrorCode;
  unclosed?: string;
  inBrackets?: boolean;
}

export function slipAt(source: string[], lineNumber: number, { code, unclosed, inBrackets }: Clues = {}): Slip {
  const lines = source.map(toLine).filter(({ text }) => !/^\s*(#|$)/.test(text));
  const next = lines.findIndex(({ index }) => index >= lineNumber - 1);
  const at = next < 0 ? lines.length - 1 : next;
  const line = lines[at] ?? toLine('', 0);
  const place = { source, line, above: lines.slice(0, at), below: lines.slice(at + 1) };

  if (code === 'BAD_DQ_ESCAPE') return slip(place, line, 'between double quotes, write each backslash twice.');
  if (unclosed) {
    const advice = `the ${unclosed} here is never closed. Close it, and indent any further lines of it.`;
    return line.key && !inBrackets ? quoted(place, advice) : slip(place, line, advice);
  }
  if (inBrackets) {
    const advice = 'a comma, quote or bracket is missing or extra, here or on the line above.';
    return (line.text.includes('//') ? strayMark(place) : undefined) ?? slip(place, line, advice);
  }
  for (const rule of RULES) {
    const found = rule(place);
    if (found) return found;
  }
  return slip(
    place,
    line,
    'it does not fit under the line above. Check its indentation, and that a list has no text beside its field’s name.',
  );
}
