import type { Blueprint } from '../../model/artifact.ts';
import { GAMES, type Game, tidyDefinition } from '../../model/fields.ts';
import { complaint, isBlank, meansNothing, NOTHING, takesAnyText } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { MODELS } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { isCatalogued } from '../../rules/gurps/catalogue.ts';
import { nameKey } from '../../rules/names.ts';
import { circleIn, type FileField, fieldCalled, fieldChoices, fieldWithin, HEADER, partOf, stemOf } from './keys.ts';
import { Exact, entriesIn, partsItself } from './lists.ts';
import { excerpt, type Reading } from './reading.ts';

// Each format comes down to a row of cells for each artifact, and from here on they are all read alike.

export interface Cell {
  key: string;
  line: number;
  /** Text as typed, an `Exact` text, or a list. Which field it is may decide what has to be asked. */
  read(field: FileField): unknown;
}

export const NO_NAME = 'this artifact has no name. Each starts with one, as in “Name: Orb”.';

/** Between skills, and not inside one's brackets. */
const SLASH = / \/ (?![^()]{0,99}\))/g;

const textOf = (value: unknown): unknown => (value instanceof Exact ? value.text : value);

/** A number or a choice is the same in bold, in full-width letters, or with a full stop or a remark after it. */
const bare = (typed: string): string =>
  typed
    .slice(0, LIMITS.text)
    .normalize('NFKC')
    .replace(/\s(?:#.*|\(.*\)\.?)$|(?<=\w)[.^]$|^TL ?(?=\d)|[*`"'“”‘’]/g, '')
    .trim();

/** An entry of its own such as `Guns, Heavy` may be one skill, unless Curio knows each part. */
function skillsIn(entry: string, { kind }: FileField, line: number, reading: Reading): unknown[] {
  const parts = kind.read(entry) as string[] | undefined;
  if (parts?.length && parts.every(isCatalogued)) return parts;
  if (!parts || parts.length < 2) return [entry];
  const labels = { several: `${parts.length} skills`, one: 'One skill' };
  const answer = reading.ask(line, `skills ${entry}`, `is ${excerpt(entry)} one skill, or several?`, labels);
  return answer === 'one' ? [entry] : parts;
}

function rawList(value: unknown, field: FileField, { line }: Cell, reading: Reading): unknown {
  const { kind } = field;
  const entries = typeof value === 'string' ? entriesIn(value, line, kind, reading) : value;
  if (!Array.isArray(entries)) return textOf(entries);
  const [only, another] = entries.filter((entry) => !isBlank(entry));
  // Its bullet is gone by now, so any that is left is part of its text.
  if (typeof only === 'string' && !another && NOTHING.test(only) && meansNothing(only, field)) return [];
  return entries.flatMap((entry) => {
    if (typeof entry !== 'string' || !partsItself(kind)) return [textOf(entry)];
    return typeof value === 'string'
      ? (kind.read(entry.replace(SLASH, ', ')) ?? entry)
      : skillsIn(entry, field, line, reading);
  });
}

function rawValue(field: FileField, cell: Cell, reading: Reading, game?: Game): unknown {
  const { id, kind } = field;
  const value = cell.read(field);
  const typed = textOf(value);
  const isKept = value instanceof Exact && takesAnyText(kind) && kind.schema.type !== 'array';
  if (typeof typed === 'string' && !isKept && meansNothing(typed.trim(), field)) return undefined;

  for (const entry of [value].flat()) {
    const other = typeof entry === 'string' && fieldWithin(entry, field, game);
    const prompt = `“${other}:” is inside ${id}. If it is a field, cancel, and give it a place of its own.`;
    if (other) reading.ask(cell.line, `within ${cell.line} ${id}`, prompt, { text: partOf(field) });
  }
  if (kind.schema.type === 'array') return rawList(value, field, cell, reading);
  if (Array.isArray(value)) return value.length > 0 ? value.map(textOf) : undefined;
  if (typeof typed !== 'string' || takesAnyText(kind)) return typed;
  return [typed, bare(typed)].find((each) => kind.read(each) !== undefined) ?? choiceFor(typed, field, cell, reading);
}

/** Asks which choice was meant, if a word starts as one does: “Vet”, or “yes, in the library”. */
function choiceFor(typed: string, { id, kind }: FileField, { line }: Cell, reading: Reading): string {
  const choices = kind.schema.enum ?? (kind.schema.type === 'boolean' ? ['yes', 'no'] : []);
  const words = bare(typed)
    .toLowerCase()
    .split(/\P{L}+/u);
  if (!choices.some((each) => words.some((word) => word.startsWith(each.slice(0, 2))))) return typed;
  const labels = Object.fromEntries(choices.map((each) => [each, `It is ${each}`]));
  return reading.ask(line, `choice ${id} ${bare(typed)}`, `what does ${excerpt(typed)} mean for ${id}?`, labels);
}

function fieldOf({ key, line }: Cell, game: Game, reading: Reading): FileField | undefined {
  const field = fieldCalled(key, game);
  if (field) return field;
  const prompt = `${excerpt(key)} is not a field of ${MODELS[game].title} artifacts. What is it?`;
  const labels = fieldChoices(key, game, { out: 'Leave it out' });
  return fieldCalled(reading.ask(line, `key ${game} ${stemOf(key)}`, prompt, labels), game);
}

function gameOf(cells: Cell[], line: number, reading: Reading): Game | undefined {
  const field = fieldCalled('game') as FileField;
  const cell = cells.find(({ key }) => fieldCalled(key) === field);
  const raw = cell && rawValue(field, cell, reading);
  if (cell && !isBlank(raw))
    return HEADER.game.kind.read(raw) ?? reading.mistake(cell.line, complaint(field.kind, raw, 'game'));
  const titles = Object.fromEntries(GAMES.map((game) => [game, MODELS[game].title])) as Record<Game, string>;
  return reading.ask(line, 'game', 'which game is this artifact for, and any other that names none?', titles);
}

function toBlueprint(cells: Cell[], line: number, reading: Reading): Blueprint | undefined {
  const game = gameOf(cells, line, reading);
  if (!game) return undefined;
  const values: Record<string, unknown> = {};
  const raws = new Map<string, unknown>();
  for (const cell of cells) {
    const field = fieldOf(cell, game, reading);
    let raw = field && rawValue(field, cell, reading, game);
    if (!field || isBlank(raw)) continue;
    const { id, kind } = field;
    if (circleIn(cell.key)) raw = [{ [cell.key]: raw }];
    // A list may come in parts, as in the columns Clue 1 and Clue 2.
    const earlier = raws.get(id);
    if (Array.isArray(earlier) && Array.isArray(raw)) raw = [...earlier, ...raw];
    else if (earlier) reading.mistake(cell.line, `${id} is there twice. Keep one, or add the next name.`);
    raws.set(id, raw);
    values[id] = kind.read(raw) ?? reading.mistake(cell.line, complaint(kind, raw, id));
  }
  if (!raws.has('name')) reading.mistake(line, NO_NAME);
  if (typeof values.name !== 'string') return undefined;
  return { name: values.name, game, revealed: values.revealed === true, definition: tidyDefinition(game, values) };
}

export function toBlueprints(rows: Cell[][], reading: Reading): Blueprint[] {
  if (rows.length > LIMITS.artifactsInChannel) {
    throw new Refusal(`It has more than the ${LIMITS.artifactsInChannel} artifacts that a channel holds.`);
  }
  const firstLines = new Map<string, number>();
  const blueprints = rows.flatMap((cells) => {
    const line = cells[0]?.line ?? 1;
    const blueprint = toBlueprint(cells, line, reading);
    if (!blueprint) return [];
    const twin = firstLines.get(nameKey(blueprint.name));
    const advice = `${excerpt(blueprint.name)} is also the name on ${reading.unit.toLowerCase()} ${twin}. Rename one.`;
    if (twin) reading.mistake(line, advice);
    else firstLines.set(nameKey(blueprint.name), line);
    return [blueprint];
  });
  reading.check();
  if (blueprints.length > 0) return blueprints;
  throw new Refusal('It has no artifacts. Start each with its name, as in “Name: Orb”, or head a column with “Name”.');
}

/** Parts a run of cells at each name but the first. */
export function partedAtNames(cells: Cell[]): Cell[][] {
  const names = cells.flatMap(({ key }, index) => (stemOf(key) === 'name' ? [index] : []));
  const starts = cells.length > 0 ? [0, ...names.slice(1)] : [];
  return starts.map((start, index) => cells.slice(start, starts[index + 1]));
}
