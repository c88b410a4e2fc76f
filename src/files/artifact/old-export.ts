import { parse, stringify } from 'yaml';
import { type Blueprint, toFileEntry } from '../../model/artifact.ts';
import { fieldsOf, tidyDefinition } from '../../model/fields.ts';
import { meansNothing, readValue } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { skillList } from '../../model/skill-list.ts';
import { isCatalogued } from '../../rules/gurps/catalogue.ts';
import { fieldCalled, fieldOpening, HEADER } from './keys.ts';

// Version 0.1.0 quoted only what YAML needs, so its exports hold texts such as none that must not be read as typing.
// They carry no mark, and are known by being, to the letter, what it would have written.

const OPENING = /^artifacts:\n {2}- name: .*\n {4}game: \w+\n {4}revealed: /;

function toBlueprint(entry: Record<string, unknown>): Blueprint | undefined {
  const name = HEADER.name.kind.read(entry.name);
  const game = HEADER.game.kind.read(entry.game);
  if (!name || !game) return undefined;
  const values = Object.fromEntries(fieldsOf(game).map(([id, { kind }]) => [id, readValue(kind, entry[id], id)]));
  return { name, game, revealed: entry.revealed === true, definition: tidyDefinition(game, values) };
}

// A typed or edited file can be to the letter too. Where a wrong guess would harm play, it is read as typing.

/** Whether a public text has a line that could be a secret field, indented too far. */
function maySwallowSecret({ game, definition }: Blueprint): boolean {
  const opensSecret = (line: string) => fieldCalled(fieldOpening(line) ?? '', game)?.isPublic === false;
  return Object.entries(definition).some(
    ([id, value]) => fieldCalled(id, game)?.isPublic && String(value).split('\n').slice(1).some(opensSecret),
  );
}

/** Whether one entry names several skills that Curio knows, which would not fit if it were kept whole. */
function joinsSkills({ game, definition }: Blueprint): boolean {
  const values: Record<string, unknown> = definition;
  return fieldsOf(game)
    .flatMap(([id, { kind }]) => (kind === skillList && values[id]) || [])
    .map((entry) => skillList.read(entry) ?? [])
    .some((skills) => skills.filter(isCatalogued).length > 1);
}

/** Nobody means a language called None, or a skill called Any. */
function withoutCleared({ game, definition, ...header }: Blueprint): Blueprint {
  const values: Record<string, unknown> = definition;
  const cleared = fieldsOf(game).filter(
    ([id, { kind }]) =>
      (kind.schema.items ?? kind.schema).maxLength === LIMITS.name && meansNothing(String(values[id]), { id, kind }),
  );
  const blanks = Object.fromEntries(cleared.map(([id]) => [id, undefined]));
  return { ...header, game, definition: tidyDefinition(game, { ...values, ...blanks }) };
}

/** Undefined for any other file. It has no limits of its own, so it is for text that `readYaml` has taken. */
export function readOldExport(saved: string): Blueprint[] | undefined {
  const text = saved.replaceAll('\r\n', '\n');
  if (!OPENING.test(text)) return undefined;
  try {
    const { artifacts } = parse(text, { maxAliasCount: 0, uniqueKeys: false, logLevel: 'error' });
    const blueprints: Blueprint[] = artifacts.flatMap((entry: never) => toBlueprint(entry) ?? []);
    const isToTheLetter = stringify({ artifacts: blueprints.map(toFileEntry) }, { lineWidth: 0 }) === text;
    const looksTyped = blueprints.some((each) => maySwallowSecret(each) || joinsSkills(each));
    return isToTheLetter && !looksTyped ? blueprints.map(withoutCleared) : undefined;
  } catch {
    return undefined;
  }
}
