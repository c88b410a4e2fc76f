import { type Field, fieldsOf, GAMES, type Game } from '../../model/fields.ts';
import { choice, flag, type Kind, name, reworded, wordKey } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { isWithinSlips } from '../../rules/names.ts';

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
  /** The stems of its id and of its label on the panel. */
  stems: string[];
  isPublic: boolean;
}

/** `Clue` and `clues` name one field. */
export const stemOf = (key: string): string =>
  wordKey(key.slice(0, LIMITS.name).normalize('NFKC')).replace(/(?:ies|[sy])?[?:]?$/, '');

/** The letter in a key such as `Circle D`. */
export const circleIn = (key: string): string | undefined => /^circle[ _-]?([a-f])$/i.exec(key)?.[1];

function toFileField([id, field]: [string, Pick<Field, 'kind'> & Partial<Field>]): FileField {
  const { kind, label = id, isPublic = id in HEADER } = field;
  return { id, kind, isPublic, stems: [id, label].map(stemOf) };
}

const fieldsIn = (games: readonly Game[]) => [...Object.entries(HEADER), ...games.flatMap(fieldsOf)].map(toFileField);
const EVERY_FIELD = fieldsIn(GAMES);
const GAME_FIELDS = new Map(GAMES.map((game) => [game, fieldsIn([game])]));

/** With no game, the fields of every game. */
const fieldsFor = (game?: Game): FileField[] => (game && GAME_FIELDS.get(game)) ?? EVERY_FIELD;

/** A part of a list, such as `Clue 2` or `Circle D`, names the list. */
export function fieldCalled(key: string, game?: Game): FileField | undefined {
  const stem = stemOf(circleIn(key) ? 'circles' : key);
  const unnumbered = stemOf(stem.replace(/#?\d\d?$/, ''));
  return fieldsFor(game).find(
    ({ stems, kind }) => stems.includes(stem) || (kind.schema.items && stems.includes(unnumbered)),
  );
}

/** Those that a key could be a slip for, or a shorter or longer name of. */
export function fieldsLike(key: string, game?: Game): FileField[] {
  const stem = stemOf(key);
  const words = key
    .slice(0, LIMITS.name)
    .split(/\P{L}+/u)
    .map(stemOf);
  const isLike = (other: string) =>
    words.includes(other) ||
    (stem.length > 2 && other.length > 2 && isWithinSlips(other, stem, other.length > 7 ? 2 : 1)) ||
    (stem.length > 3 && (other.startsWith(stem) || other.endsWith(stem)));
  return fieldsFor(game).filter(({ stems }) => stems.some(isLike));
}

/** The answers to a question about a key that is no field: the likely fields, then `others`, then any field. */
export function fieldChoices(key: string, game: Game | undefined, others: object): Record<string, string> {
  const labelled = (fields: FileField[]) => Object.fromEntries(fields.map(({ id }) => [id, `It is ${id}`]));
  const likely = fieldsLike(key, game);
  const isSlip = likely.length > 0 && !key.includes(' ');
  const rest = isSlip ? [] : fieldsFor(game).filter(({ id }) => id === 'name' || !(id in HEADER));
  return { ...labelled(likely), ...others, ...labelled(rest) };
}

const KEY = /(?=(\p{L}[\p{L}-]*(?: [\p{L}-]+)?)\**[:：](?!\/))/u.source;
const KEY_ANYWHERE = new RegExp(`(?<=[\\s.,;(*[])${KEY}`, 'gu');
const KEY_AFTER_SENTENCE = new RegExp(`(?<=[.!?] | {2}|\\n| (?=\\S+$))${KEY}`, 'gu');

/** The key of a field that stands with its colon inside another's text, as when two lines have been joined. */
export const fieldWithin = (text: string, { isPublic }: FileField, game?: Game): string | undefined =>
  [...text.slice(0, LIMITS.text).matchAll(isPublic ? KEY_ANYWHERE : KEY_AFTER_SENTENCE)]
    .map(([, key = '']) => key)
    .find((key) => fieldCalled(key, game));

const LABELLED =
  /^[*_\p{So}\p{Cf}\p{VS} ]{0,9}(\p{L}[^:：=\t.!,;"“]{0,40}?)[*_]{0,3} ?([:：](?!\/\/)|=|\t|\s[-–—]\s|—)(?:[*_]{1,3}(?=\s|$))?/u;

/** Parts `**Truth:** A lamp` into its key, the mark after that, and the rest. */
export function labelOf(line: string): { key: string; mark: string; rest: string } | undefined {
  const [start, key = '', mark = ''] = LABELLED.exec(line) ?? [];
  return start ? { key: key.trim(), mark, rest: line.slice(start.length).trim() } : undefined;
}

/** The answer that leaves a text in the field where it stands. */
export const partOf = ({ id, isPublic }: FileField): string =>
  `It is part of ${id}${isPublic ? ', which players see' : ''}`;
