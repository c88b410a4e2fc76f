import { stringify } from 'yaml';
import { type Blueprint, toFileEntry } from '../model/artifact.ts';
import { fieldsOf, GAMES, type Game, tidyDefinition } from '../model/fields.ts';
import { choice, describeValue, flag, isBlank, isRecord, type Kind, name, readValue, wordKey } from '../model/kinds.ts';
import { LIMITS } from '../model/limits.ts';
import { Refusal } from '../refusal.ts';
import { isOneTypoAway, nameKey } from '../rules/names.ts';
import { parseYaml } from './yaml.ts';

/** The fields that every artifact has, beside its game's. */
export const HEADER = {
  name: { kind: name, hint: 'What the players call it.' },
  game: { kind: choice(GAMES), hint: 'Whose rules it is played by.' },
  revealed: { kind: flag, hint: 'Whether players can see it at once. Default no.' },
};

function entriesIn(content: unknown): unknown[] {
  if (Array.isArray(content)) return content;
  const expected = 'An artifact file starts with “artifacts:”, followed by a list.';
  if (!isRecord(content)) throw new Refusal(`It ${isBlank(content) ? 'is empty' : 'holds no artifacts'}. ${expected}`);
  const keys = Object.keys(content).filter((key) => key !== '$schema');
  if (keys.some((key) => wordKey(key) === 'game')) return [content];

  const stray = keys.find((key) => wordKey(key) !== 'artifacts');
  if (stray !== undefined) throw new Refusal(`It has ${describeValue(stray)} at the top. ${expected}`);
  const listed = content[keys[0] ?? ''];
  return isRecord(listed) ? [listed] : Array.isArray(listed) ? listed : [];
}

function refuseField(where: string, key: string, game: Game, known: string[]): never {
  const other = GAMES.find((each) => fieldsOf(each).some(([id]) => wordKey(id) === wordKey(key)));
  const near = known.find((id) => isOneTypoAway(wordKey(id), wordKey(key)));
  const hint = other
    ? `It belongs to ${other}.`
    : near
      ? `Did you mean ${near}?`
      : `Expected one of ${known.join(', ')}.`;
  throw new Refusal(`${where}: ${describeValue(key)} is not a field of a ${game} artifact. ${hint}`);
}

function readEntry(entry: unknown, index: number): Blueprint {
  let where = `Artifact ${index + 1}`;
  if (!isRecord(entry)) throw new Refusal(`${where} must have a name and a game, but it is ${describeValue(entry)}.`);
  const values = new Map(Object.entries(entry).map(([key, value]) => [wordKey(key), value]));
  const read = <T>(id: string, kind: Kind<T>) => readValue(kind, values.get(wordKey(id)), `${where}: ${id}`);
  const readRequired = <T>(id: string, kind: Kind<T>): T => {
    const value = read(id, kind);
    if (value === undefined) throw new Refusal(`${where}: ${id} is missing. Expected ${kind.expected}.`);
    return value;
  };

  where = readRequired('name', HEADER.name.kind);
  const game = readRequired('game', HEADER.game.kind);
  const fields = fieldsOf(game);
  const known = [...Object.keys(HEADER), ...fields.map(([id]) => id)];
  const stray = Object.keys(entry).find((key) => !known.some((id) => wordKey(id) === wordKey(key)));
  if (stray !== undefined) refuseField(where, stray, game, known);

  const definition = tidyDefinition(game, Object.fromEntries(fields.map(([id, { kind }]) => [id, read(id, kind)])));
  return { name: where, game, revealed: read('revealed', HEADER.revealed.kind) ?? false, definition };
}

export function readArtifactFile(text: string): Blueprint[] {
  const entries = entriesIn(parseYaml(text)).filter((entry) => !isBlank(entry));
  if (entries.length === 0) throw new Refusal('Its list of artifacts is empty.');
  if (entries.length > LIMITS.artifactsInChannel) {
    throw new Refusal(`It has ${entries.length} artifacts, and a channel holds ${LIMITS.artifactsInChannel}.`);
  }
  const blueprints = entries.map(readEntry);
  const keys = blueprints.map((each) => nameKey(each.name));
  const twin = blueprints.find((_, index) => keys.indexOf(keys[index] ?? '') < index);
  if (twin) throw new Refusal(`${twin.name}: name must be different for each artifact, but it is there twice.`);
  return blueprints;
}

export const writeArtifactFile = (blueprints: Blueprint[]): string =>
  stringify({ artifacts: blueprints.map(toFileEntry) }, { lineWidth: 0, aliasDuplicateObjects: false });
