import { Refusal } from '../../refusal.ts';

export const MOST_MISTAKES = 5;
const LONGEST_EXCERPT = 30;

export interface Mistake {
  line: number;
  /** The name of the artifact, if that is known. */
  artifact?: string;
  /** What is wrong, and what to change. */
  advice: string;
  /** A long aside, which is given once however many mistakes share it. */
  footnote?: string;
}

/** Short enough that five mistakes fit in one message. */
export function excerpt(text: string): string {
  const start = text.trim().slice(0, 4 * LONGEST_EXCERPT);
  const characters = [...start.replace(/\s/g, ' ')];
  return characters.slice(0, LONGEST_EXCERPT).join('') + (characters.length > LONGEST_EXCERPT ? '…' : '');
}

export const putInQuotes = (cause: string): string =>
  `${cause}. Put straight quotes around the whole text, "like this".`;

export const startsWithMark = (mark: string): string =>
  putInQuotes(`the text starts with ${mark}, which has a meaning of its own in these files`);

export const cutAtComma = (start: string): string =>
  `the comma after “${excerpt(start)}” would start a new entry. Put straight quotes around each entry, "like this".`;

export const noteInText = (note: string, inBlock: boolean): string =>
  `“${excerpt(note)}” would be part of the text, which players may see. If it is a note, move it above its field. ` +
  `If not, ${inBlock ? 'open the text with |- in place of | or >' : 'put straight quotes around the whole text'}.`;

export const joinedField = (key: string): string =>
  `if “${key}” is a field, give it a line of its own. If not, put straight quotes around the whole text.`;

export function refusalOf(mistakes: readonly Mistake[]): Refusal {
  const shown = [...mistakes].sort((a, b) => a.line - b.line).slice(0, MOST_MISTAKES);
  const count = mistakes.length > shown.length ? `more than ${shown.length}` : shown.length;
  const parts = [
    shown.length > 1 && `It has ${count} mistakes.`,
    ...shown.map(({ line, artifact, advice }) => `Line ${line}${artifact ? `, ${excerpt(artifact)}` : ''}: ${advice}`),
    shown.find(({ footnote }) => footnote)?.footnote,
  ];
  return new Refusal(parts.filter(Boolean).join('\n'));
}
