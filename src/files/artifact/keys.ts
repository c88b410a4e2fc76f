import { type Field, fieldsOf, GAMES, type Game } from '../../model/fields.ts';
import { choice, flag, type Kind, name, reworded, wordKey } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { isOneTypoAway } from '../../rules/names.ts';
import { excerpt, type Mistake } from './mistakes.ts';

const EDITION = /[\s,(]{0,3}(\d(e|st|nd|rd|th)?|third|fourth|lite)( ?ed(ition|\.)?)?\)?$/i;

/** The fields that every artifact has, beside its game's. */
export const HEADER = {
  name: { kind: name, hint: 'What the players call it.' },
  game: { kind: reworded(choice(GAMES), (typed) => typed.replace(EDITION, '')), hint: 'Whose rules it is played by.' },
  revealed: { kind: flag, hint: 'Whether players can see it at once. Default no.' },
};

export interface FileField {
  id: string;
  kind: Kind<unknown>;
  /** Its id and its label on the panel, as word keys. */
  words: string[];
  isPublic: boolean;
}

function toFileField([id, field]: [string, Pick<Field, 'kind'> & Partial<Field>]): FileField {
  const { kind, label = id, isPublic = id in HEADER } = field;
  return { id, kind, isPublic, words: [id, label].map(wordKey) };
}

const HEADER_FIELDS = Object.entries(HEADER).map(toFileField);
const GAME_FIELDS = new Map(GAMES.map((game) => [game, fieldsOf(game).map(toFileField)]));

/** With no game, the fields of every game. */
const fieldsFor = (game?: Game): FileField[] => [
  ...HEADER_FIELDS,
  ...(game ? [game] : GAMES).flatMap((each) => GAME_FIELDS.get(each) ?? []),
];

export function fieldCalled(key: string, game?: Game): FileField | undefined {
  const word = wordKey(key);
  return fieldsFor(game).find(({ words }) => words.includes(word));
}

function fieldNearlyCalled(key: string, game?: Game): FileField | undefined {
  const word = wordKey(key);
  return fieldsFor(game).find(({ words }) => words.some((each) => each.length > 3 && isOneTypoAway(each, word)));
}

/** The key of a field, if a line of text starts as that field's own line would. */
export function fieldOpening(line: string): string | undefined {
  const key = /^\s*(?:- +)?(\p{L}[\p{L}_ -]{1,30}?) ?(?:[:：=]| [-–—] )/u.exec(line)?.[1];
  return key && isKeyLike(key) ? key : undefined;
}

/** The key of a field that stands with its colon in the middle of a line, as when two lines have been joined. */
export const fieldWithin = (text: string): string | undefined =>
  text.includes(':')
    ? [...text.slice(0, LIMITS.text).matchAll(/(?<=[\s.,;])(?=([\p{L}-]+(?: [\p{L}-]+)?):)/gu)]
        .map(([, key = '']) => key)
        .find((key) => fieldCalled(key))
    : undefined;

export const isKeyLike = (key: string): boolean => Boolean(fieldCalled(key) ?? fieldNearlyCalled(key));

/** What to say about a key that is no field of the artifact's game. */
export function strayKey(key: string, game: Game | undefined): Pick<Mistake, 'advice' | 'footnote'> {
  const fields = fieldsFor(game);
  const word = wordKey(key);
  const problem = `“${excerpt(key)}” is not a field${game ? ` of ${game} artifacts` : ''}.`;

  const other = GAMES.find((each) => fieldCalled(key, each));
  if (other) return { advice: `${problem} It belongs to ${other}: remove it, or change the game.` };
  const parent = fields.find(({ kind }) =>
    Object.keys(kind.schema.properties ?? {}).some((each) => wordKey(each) === word),
  );
  if (parent) return { advice: `“${excerpt(key)}” goes under “${parent.id}:”. Indent it further than that line.` };
  const near =
    fieldNearlyCalled(key, game) ??
    fields.find(({ words }) => word.length > 3 && words.some((each) => each.startsWith(word) || each.endsWith(word)));
  if (near) return { advice: `${problem} Did you mean ${near.id}?` };
  return {
    advice: `${problem} Rename it, or start each of its lines with # to keep it as a note.`,
    footnote: `The fields are ${[...new Set(fields.map(({ id }) => id))].join(', ')}.`,
  };
}
