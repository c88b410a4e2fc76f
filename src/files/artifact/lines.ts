import { isKeyLike } from './keys.ts';
import type { Mistake } from './mistakes.ts';

// The lines around a place where the library lost its way, which is at a slip or close to it.

/** More than any one artifact takes. */
const LINES_IN_SIGHT = 300;

export interface Slip extends Mistake {
  /** The file's lines with the slip put right. They serve only to find the next mistake, and are never imported. */
  mended?: string[];
}

export interface Line {
  index: number;
  text: string;
  indent: number;
  dash: string;
  key: string | undefined;
  value: string;
}

/** The line that the library stopped at, among the others that have content. */
export interface Spot {
  source: string[];
  lines: Line[];
  line: Line;
  above: Line[];
  below: Line[];
}

export function toLine(text: string, index: number): Line {
  const [start = '', spaces = '', dash = '', key] = /^( *)(- +)?(?:([^\s:"'[{][^:]{0,60}):(?:\s+|$))?/.exec(text) ?? [];
  return { index, text, indent: spaces.length, dash, key, value: text.slice(start.length).trim() };
}

/** A line, and the text to try in its place. */
export type Change = [Line, string];

export const blanked = (line: Line): Change => [line, ''];

export const shiftedBy =
  (spaces: number) =>
  (line: Line): Change => [line, ' '.repeat(Math.max(0, line.indent + spaces)) + line.text.trimStart()];

export const keyColumn = ({ indent, dash }: Line): number => indent + dash.length;

export function slip({ source }: Spot, line: Line, advice: string, changes: Change[] = []): Slip {
  const mended = Object.assign([...source], Object.fromEntries(changes.map(([{ index }, text]) => [index, text])));
  return { line: line.index + 1, advice, mended: changes.length > 0 ? mended : undefined };
}

export function takeWhile(lines: Line[], holds: (line: Line) => boolean): Line[] {
  const end = lines.findIndex((line) => !holds(line));
  return end < 0 ? lines : lines.slice(0, end);
}

/** The lines that follow one and are indented under it. */
export const linesUnder = ({ line, below }: Spot): Line[] =>
  takeWhile(below, ({ indent }) => indent > (line.key ? keyColumn(line) : line.indent));

export const opensField = ({ key }: Line): boolean => key !== undefined && (isKeyLike(key) || /^\p{L}$/u.test(key));

export function spotAt(source: string[], lineNumber: number): Spot {
  const first = Math.max(0, lineNumber - LINES_IN_SIGHT);
  const lines = source
    .slice(first, lineNumber + LINES_IN_SIGHT)
    .map((text, index) => toLine(text, first + index))
    .filter(({ text }) => !/^\s*(#|$)/.test(text));
  const line = lines.find(({ index }) => index >= lineNumber - 1) ?? lines.at(-1) ?? toLine('', 0);
  return {
    source,
    lines,
    line,
    above: lines.filter(({ index }) => index < line.index),
    below: lines.filter(({ index }) => index > line.index),
  };
}
