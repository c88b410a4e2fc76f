import { type Modifier, sum } from '../rules/dice.ts';

/** Makes a user's text show as typed, in Discord's Markdown and in a Markdown file. */
export const plain = (text: string): string =>
  text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/|[\w+-]+:)|&(?=#?\w+;)|@(?=everyone|here)/g, '\\$&')
    .replace(/^([^\S\n]*)([#>+=-])/gm, '$1\\$2')
    .replace(/^([^\S\n]*\d+)([.)])/gm, '$1\\$2');

export const bold = (text: string): string => `**${plain(text)}**`;

export const small = (line: string): string => line && `-# ${line}`;

export const quote = (text: string): string => plain(text).replace(/^/gm, '> ');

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
