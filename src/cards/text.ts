import { type Modifier, sum } from '../rules/dice.ts';

const escaped = (text: string): string =>
  text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/|[\w+-]+:)|&(?=#?\w+;)|@(?=everyone|here)/g, '\\$&')
    .replace(/^([^\S\n]*)([#>+=-])/gm, '$1\\$2')
    .replace(/^([^\S\n]*\d+)([.)])/gm, '$1\\$2');

const RIGHT_TO_LEFT = '[\u05d0-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]';
const RIGHT_TO_LEFT_RUN = new RegExp(`${RIGHT_TO_LEFT}(?:[^A-Za-z·\n]*${RIGHT_TO_LEFT})?`, 'g');

/** Or a right-to-left name would draw the numbers that follow it to its left, in reverse order. */
export const isolated = (text: string): string => text.replace(RIGHT_TO_LEFT_RUN, '\u2067$&\u2069');

/** Makes a user's text show as typed, in Discord's Markdown and in a Markdown file. */
export const plain = (text: string): string => isolated(escaped(text));

/** A span never holds or touches its own mark, so that Discord can pair the marks in only one way. */
const SPANS = [
  /<a?:\w{2,32}:\d{17,20}>/,
  /(?<![\\|])\|\|[^|]+\|\|(?!\|)/,
  /(?<![\\~])~~[^~]+~~(?!~)/,
  /(?<![\\\w*])(?<stars>\*{1,3})(?!\s)[^*\n]+(?<!\s)\k<stars>(?![\w*])/,
  /(?<![\\\w])(?<bars>_{1,2})(?!\s)[^_\n]+(?<!\s)\k<bars>(?!\w)/,
];
const SPAN = new RegExp(SPANS.map(({ source }) => source).join('|'), 'g');

function marked(text: string): string {
  let [shown, end] = ['', 0];
  for (const { 0: span, index } of text.matchAll(SPAN)) {
    const [mark = ''] = /^([*_~|])\1*/.exec(span) ?? [];
    // Each line is closed by itself, since it may go in a quotation or a list.
    const inside = () => span.slice(mark.length, -mark.length).replace(/.+/g, (line) => mark + marked(line) + mark);
    shown += escaped(text.slice(end, index)) + (mark ? inside() : span);
    end = index + span.length;
  }
  return shown + escaped(text.slice(end));
}

/** As `plain`, but emphasis, spoilers and a server's emoji work. A mark that is not closed within it shows as typed. */
export const prose = (text: string): string => isolated(marked(text));

export const bold = (text: string): string => `**${plain(text)}**`;

export const small = (line: string): string => line && `-# ${line}`;

export const quote = (text: string): string => prose(text).replace(/^/gm, '> ');

/** Never cuts through a character or an escape. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/(\\+|\p{Cs})$/u, '')}…`;
}

export type MaybeText = string | false | null | undefined;

export const joinLines = (...lines: MaybeText[]): string =>
  lines
    .filter((line) => typeof line === 'string')
    .join('\n')
    .trim();

export const joinParts = (...parts: MaybeText[]): string => parts.filter(Boolean).join(' · ');

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).replaceAll('-', ' ');

export const numeral = (value: number): string => String(value).replace('-', '−');

export const signed = (value: number): string => (value < 0 ? numeral(value) : `+${value}`);

const MODIFIER_NAMES: Record<string, string> = { int: 'INT', 'danger-sense': 'Danger Sense' };

export const worded = ({ name, value }: Modifier): Modifier => ({
  name: MODIFIER_NAMES[name] ?? capitalised(name),
  value,
});

export const modifierList = (modifiers: Modifier[]): string =>
  modifiers
    .map(worded)
    .map(({ name, value }) => `${name} ${signed(value)}`)
    .join(', ');

export const diceSum = (faces: number[]): string => `${faces.join(' + ')} = **${sum(faces)}**`;

/** Only the impossible shows as 0%, and only the certain as 100%. */
export function percent(chance: number): string {
  if (chance === 0) return '0%';
  if (chance > 1 - 1e-12) return '100%';
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}
