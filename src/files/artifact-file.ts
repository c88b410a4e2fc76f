import { Scalar, stringify } from 'yaml';
import { type Blueprint, toFileEntry } from '../model/artifact.ts';
import { type Game, tidyDefinition } from '../model/fields.ts';
import { isRecord, wordKey } from '../model/kinds.ts';
import { LIMITS } from '../model/limits.ts';
import { Refusal } from '../refusal.ts';
import { nameKey } from '../rules/names.ts';
import { slipAt } from './artifact/advice.ts';
import { orphanedLines } from './artifact/indentation.ts';
import { type FileField, fieldCalled, HEADER, strayKey } from './artifact/keys.ts';
import { excerpt, type Mistake, MOST_MISTAKES, refusalOf } from './artifact/mistakes.ts';
import { readOldExport } from './artifact/old-export.ts';
import { needsQuotes, readField, textOf } from './artifact/values.ts';
import { type Mapping, type Part, readYaml } from './artifact/yaml.ts';

export { HEADER };

const LAYOUT = 'An artifact file starts with “artifacts:”, and each artifact under it with “- name:”.';

function refuseOtherFiles(text: string): void {
  const opening = text.trimStart().slice(0, 1000);
  const isJsonSheet = opening.startsWith('{') && /"(profile|attributes)"\s*:/.test(text) && !/"game"\s*:/i.test(text);
  if (isJsonSheet || /^<.*\b(gca5|character)\b/is.test(opening)) {
    throw new Refusal('It is a character sheet, not an artifact file. Upload it with /character import.');
  }
  if (/^(\{\\rtf|<[!?a-z])/i.test(opening)) {
    throw new Refusal('It was saved as a formatted document. Save it as plain text, and upload it again.');
  }
}

const listed = (part: Part): Part[] =>
  (part.is === 'list' ? part.entries : [part]).filter((each) => each.is !== 'text' || each.value !== '');

/** A document is a list under `artifacts`, a bare list, or one artifact. */
function entriesIn(root: Part, mistakes: Mistake[]): Part[] {
  if (root.is !== 'mapping') return listed(root);
  const pairs = root.pairs.filter(({ key }) => textOf(key) !== '$schema');
  const isList = ({ key }: { key: Part }) => wordKey(textOf(key)) === 'artifacts';
  if (!pairs.some(isList) && pairs.some(({ key }) => fieldCalled(textOf(key)))) return [{ ...root, pairs }];

  for (const { key } of pairs.filter((pair) => !isList(pair))) {
    const advice = fieldCalled(textOf(key))
      ? 'is outside any artifact. Indent it to line up with its artifact’s “name”, which starts with “- ”.'
      : `cannot be at the top. ${LAYOUT}`;
    mistakes.push({ line: key.line, advice: `“${excerpt(textOf(key))}” ${advice}` });
  }
  return pairs.filter(isList).flatMap(({ value }) => listed(value));
}

const WHEN_MISSING = {
  name: 'this artifact has no name. Add one, as in “name: Orb”. If the line belongs to the artifact above, remove its dash.',
  game: 'game is missing. Add “game: gurps” or “game: exp”, lined up under “name”.',
};

interface Entry {
  line: number;
  /** Each field that the artifact has, as far as it could be read. */
  values: Map<string, unknown>;
  mistakes: Mistake[];
}

function readEntry({ pairs, line }: Mapping, source: string[]): Entry {
  // The game decides what the other fields are, and the name labels their mistakes, wherever the two stand.
  function peek(id: string): unknown {
    const pair = pairs.find(({ key }) => wordKey(textOf(key)) === id);
    const field = fieldCalled(id);
    return pair && field && readField(field, pair.key, pair.value, []);
  }
  const game = peek('game') as Game | undefined;
  const values = new Map<string, unknown>();
  const mistakes: Mistake[] = [];

  for (const { key, value } of pairs) {
    if (mistakes.length > MOST_MISTAKES) break;
    mistakes.push(...orphanedLines(source, key, value));
    const field = fieldCalled(textOf(key), game);
    if (!field) mistakes.push({ line: key.line, ...strayKey(textOf(key), game) });
    else if (values.has(field.id)) {
      const isNext = field.id in WHEN_MISSING;
      const fix = isNext ? 'Each new artifact starts with a dash, as in “- name:”.' : 'Keep one, or join the two.';
      mistakes.push({ line: key.line, advice: `${field.id} is there twice. ${fix}` });
      // The rest would only repeat the same news.
      if (isNext) break;
    } else values.set(field.id, game || field.id in HEADER ? readField(field, key, value, mistakes) : undefined);
  }
  const artifact = peek('name') as string | undefined;
  return { line, values, mistakes: mistakes.map((mistake) => ({ ...mistake, artifact })) };
}

/** A required field that is absent or blank. Any other mistake may be what hides it, so then it is not reported. */
function lacks({ line, values, mistakes }: Entry): Mistake[] {
  const artifact = values.get('name') as string | undefined;
  const isExplained = (id: string) =>
    mistakes.some(({ advice }) => values.has(id) || advice.includes(`mean ${id}?`) || advice.startsWith(`“${id}”`));
  const missing = Object.entries(WHEN_MISSING).find(([id]) => values.get(id) === undefined && !isExplained(id));
  return missing ? [{ line, artifact, advice: missing[1] }] : [];
}

function twins(entries: Entry[]): Mistake[] {
  const firstLines = new Map<string, number>();
  return entries.flatMap(({ line, values }) => {
    const artifact = values.get('name') as string | undefined;
    if (artifact === undefined) return [];
    const first = firstLines.get(nameKey(artifact));
    firstLines.set(nameKey(artifact), first ?? line);
    return first ? [{ line, artifact, advice: `the artifact on line ${first} has this name too. Rename one.` }] : [];
  });
}

function toBlueprint({ values }: Entry): Blueprint {
  const game = values.get('game') as Game;
  const definition = tidyDefinition(game, Object.fromEntries(values));
  return { name: values.get('name') as string, game, revealed: values.get('revealed') === true, definition };
}

/** The artifacts in a file, or a refusal that gives its first few mistakes by line. */
export function readArtifactFile(text: string): Blueprint[] {
  refuseOtherFiles(text);
  const { roots, slips, source } = readYaml(text);
  const mistakes: Mistake[] = [];
  const parts = roots.flatMap((root) => entriesIn(root, mistakes));
  const mappings = parts.filter((part) => part.is === 'mapping');
  if (mappings.length > LIMITS.artifactsInChannel) {
    throw new Refusal(`It has ${mappings.length} artifacts, and a channel holds ${LIMITS.artifactsInChannel}.`);
  }
  const exported = readOldExport(text);
  if (exported && new Set(exported.map(({ name }) => nameKey(name))).size === exported.length) return exported;

  for (const part of parts.filter(({ is }) => is !== 'mapping').slice(0, MOST_MISTAKES + 1)) {
    const lacksSpace = /^[\p{L} -]{1,30}[:：=]/u.test(textOf(part));
    mistakes.push(
      lacksSpace ? slipAt(source, part.line) : { line: part.line, advice: `this is not an artifact. ${LAYOUT}` },
    );
  }
  const entries: Entry[] = [];
  for (const mapping of mappings) {
    if (entries.flatMap((entry) => entry.mistakes).length <= MOST_MISTAKES) entries.push(readEntry(mapping, source));
  }
  // A field that was lost to a slip, or that strayed out of its artifact, is not missing.
  if (mistakes.length === 0 && slips.length === 0) mistakes.push(...entries.flatMap(lacks));
  mistakes.push(...entries.flatMap((entry) => entry.mistakes), ...twins(entries));

  // What stands on a slip's line is no longer what was typed.
  const slipLines = new Set(slips.map(({ line }) => line));
  const all = [...slips, ...mistakes.filter(({ line }) => !slipLines.has(line))];
  if (all.length > 0) throw refusalOf(all);
  if (entries.length === 0) throw new Refusal(`It is empty. ${LAYOUT}`);
  return entries.map(toBlueprint);
}

/** Quotes each text that the reader would otherwise take for something else. */
function protect(value: unknown, field: FileField | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => protect(entry, field));
  if (isRecord(value)) return mapValues(value, (entry) => protect(entry, field));
  if (typeof value !== 'string' || !field || !needsQuotes(value, field)) return value;
  return Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE });
}

const mapValues = (record: object, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export function writeArtifactFile(blueprints: Blueprint[]): string {
  const artifacts = blueprints.map((blueprint) =>
    mapValues(toFileEntry(blueprint), (value, id) => protect(value, fieldCalled(id, blueprint.game))),
  );
  const yaml = stringify({ artifacts }, { lineWidth: 0, aliasDuplicateObjects: false, doubleQuotedAsJSON: true });
  // The comment tells it from an old export, so that what a GM adds to it is read as typing.
  return `# Exported by Curio. /artifact import reads it back.\n${yaml}`;
}
