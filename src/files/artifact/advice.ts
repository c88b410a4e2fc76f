import { type ErrorCode, parseDocument } from 'yaml';
import { joinedCircle } from '../../model/circles.ts';
import { BULLET, wordKey } from '../../model/kinds.ts';
import { misaligned, missingDash } from './indentation.ts';
import { fieldWithin, isKeyLike } from './keys.ts';
import {
  blanked,
  type Change,
  keyColumn,
  type Line,
  linesUnder,
  opensField,
  type Slip,
  type Spot,
  slip,
  spotAt,
  takeWhile,
} from './lines.ts';
import { excerpt, joinedField, putInQuotes, startsWithMark } from './mistakes.ts';

// The library says where it lost its way. These rules say what the slip was, in a GM's words.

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

function strayMark({ source, line, below }: Spot): Slip | undefined {
  for (const [mark, replacement, advice] of STRAY_MARKS) {
    const marked = [line, below[0]].find((each) => each && mark.test(each.text));
    if (marked)
      return { line: marked.index + 1, advice, mended: source.map((text) => text.replace(mark, replacement)) };
  }
  return undefined;
}

function wrongBullet(spot: Spot): Slip | undefined {
  const { line, below } = spot;
  const isWrong = ({ dash, text }: Line) => !dash && BULLET.test(text);
  if (!isWrong(line)) return undefined;
  const mend = (each: Line): Change => [each, each.text.replace(BULLET, `${' '.repeat(each.indent)}- `)];
  const alike = below.filter((each) => each.indent === line.indent && isWrong(each));
  const advice = `start each entry with a plain dash and a space, as in “${excerpt(mend(line)[1])}”.`;
  return slip(spot, line, advice, [line, ...alike].map(mend));
}

function missingColonOrSpace(spot: Spot): Slip | undefined {
  const { line } = spot;
  const [start, lead, key = '', mark] =
    /^( *(?:- +)?)(\p{L}[\p{L}_ -]{0,30}?) ?(:(?=\S)|[：=;]| [-–—] )/u.exec(line.text) ?? [];
  if (!start || (key.length > 1 && !isKeyLike(key) && wordKey(key) !== 'artifacts')) return undefined;
  const mended = `${lead}${key}: ${line.text.slice(start.length).trim()}`;
  const lack = mark === ':' ? 'a space after the colon' : `a plain colon and a space after “${key}”`;
  return slip(spot, line, `put ${lack}, as in “${excerpt(mended)}”.`, [[line, mended]]);
}

function quoted(spot: Spot, advice: string): Slip {
  const { line } = spot;
  const start = line.text.slice(0, line.text.lastIndexOf(line.value));
  const runOn = takeWhile(linesUnder(spot), (each) => !opensField(each));
  return slip(spot, line, advice, [[line, `${start}"…"`], ...runOn.map(blanked)]);
}

function awkwardText(spot: Spot): Slip | undefined {
  const { key, dash, value, text } = spot.line;
  if (!(key || dash) || parseDocument(text.trim(), { schema: 'failsafe' }).errors.length === 0) return undefined;
  if (value.startsWith('- ')) return quoted(spot, 'start the list on the next line, with one dash before each entry.');
  if (/^["']/.test(value)) {
    return quoted(
      spot,
      'the text goes on after its closing quote. Put >- after the colon or dash, and the text on the next line, indented.',
    );
  }
  const joined = fieldWithin(value);
  if (joined) return quoted(spot, joinedField(joined));
  const circle = /^([A-F]|circles)$/i.test(key ?? '') && joinedCircle(value);
  if (circle) return quoted(spot, `${circle}.`);
  const mark = /^[*&![\]{}|>@`%,?-]/.exec(value)?.[0];
  return quoted(spot, mark ? startsWithMark(mark) : putInQuotes('the text has a colon in it'));
}

/** The library takes a deeper line for more of this one's text, and trips only when that has a colon. */
function deeperColon(spot: Spot): Slip | undefined {
  const culprit = spot.line.value && linesUnder(spot).find(({ text }) => /:(\s|$)/.test(text));
  if (!culprit) return undefined;
  return quoted(spot, putInQuotes(`the text that starts here has a colon in it, on line ${culprit.index + 1}`));
}

function looseText(spot: Spot): Slip | undefined {
  const { line } = spot;
  if (wordKey(line.text) === 'artifacts') return slip(spot, line, 'put a colon after “artifacts”.', [blanked(line)]);
  const words = line.value.split(' ');
  const key = line.key ? undefined : [words.slice(0, 2).join(' '), words[0] ?? ''].find(isKeyLike);
  if (key && (line.dash || line.indent === spot.above.map(keyColumn).at(-1))) {
    const mended = line.text.replace(key, () => `${key}:`);
    return slip(spot, line, `if “${key}” is a field, put a colon after it. If not, indent the line further.`, [
      [line, mended],
    ]);
  }
  if (line.key || line.dash) return undefined;
  const advice =
    `“${excerpt(line.text)}” belongs to no field. Indent it further if it goes on from the line above, ` +
    'or start it with “- ” if it is in a list, or with # if it is a note.';
  const rest = takeWhile(spot.below, ({ key, dash }) => !key && !dash);
  return slip(spot, line, advice, [line, ...rest].map(blanked));
}

const RULES = [
  strayMark,
  wrongBullet,
  missingDash,
  missingColonOrSpace,
  misaligned,
  awkwardText,
  looseText,
  deeperColon,
];

/** What the library's tree adds to an error's line: a quote or bracket that was left open, or brackets around it. */
export interface Clues {
  code?: ErrorCode;
  unclosed?: string;
  inBrackets?: boolean;
}

export function slipAt(source: string[], lineNumber: number, { code, unclosed, inBrackets }: Clues = {}): Slip {
  const spot = spotAt(source, lineNumber);
  const { line } = spot;
  if (code === 'BAD_DQ_ESCAPE') return slip(spot, line, 'between double quotes, write each backslash twice.');
  if (unclosed) {
    const advice = `the ${unclosed} here is never closed. Close it, and indent any further lines of it.`;
    return line.key && !inBrackets ? quoted(spot, advice) : slip(spot, line, advice);
  }
  if (inBrackets) {
    const advice = 'a comma, quote or bracket is missing or extra, here or on the line above.';
    return (line.text.includes('//') ? strayMark(spot) : undefined) ?? slip(spot, line, advice);
  }
  for (const rule of RULES) {
    const found = rule(spot);
    if (found) return found;
  }
  return slip(
    spot,
    line,
    'it does not fit under the line above. Check its indentation, and that a list has no text beside its field’s name.',
  );
}
