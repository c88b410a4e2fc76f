import { catalog } from '../../commands/index.ts';
import { actionsOf, type Option, type Options } from '../../src/discord/definitions.ts';
import { HEADER } from '../../src/files/artifact/keys.ts';
import { fieldsOf, GAMES, type Game } from '../../src/model/fields.ts';
import { LIMITS } from '../../src/model/limits.ts';

// The reference pages that are made from the definitions themselves. A test keeps the copies in docs/ current.

function valuesOf({ kind, resolved }: Pick<Option, 'kind' | 'resolved'>): string {
  const { type, enum: choices, minimum, maximum } = kind.schema;
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  if (minimum !== undefined) return `${minimum} to ${maximum?.toLocaleString('en')}`;
  if (resolved || type === 'boolean') return kind.expected;
  return { array: 'list', object: 'map' }[type as string] ?? 'text';
}

const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

const OPTION_HEADER = ['Option', 'Values', 'Meaning'];
const USES_OF_A_COMMON_OPTION = 3;

export function commandReference(): string {
  const actions = catalog.commands.flatMap(actionsOf);
  const rowsOf = (options: Options) =>
    Object.entries(options).map(([name, option]) => [`\`${name}\``, valuesOf(option), option.description]);
  const everyRow = actions.flatMap(([, { options }]) => rowsOf(options));
  const isFrequent = (row: string[]) =>
    everyRow.filter((other) => String(other) === String(row)).length >= USES_OF_A_COMMON_OPTION;
  const common = [...new Map(everyRow.filter(isFrequent).map((row) => [row[0], row])).values()];
  const isCommon = (row: string[]) => common.some((other) => String(other) === String(row));

  const sections = actions.flatMap(([route, { description, options }]) => {
    const names = Object.entries(options).map(([name, { required }]) => `\`${name}\`${required ? '*' : ''}`);
    const own = rowsOf(options).filter((row) => !isCommon(row));
    return [
      `## /${route}`,
      `${description}.${names.length > 0 ? ` Takes ${names.join(', ')}.` : ''}`,
      ...(own.length > 0
        ? [
            own
              .map(([name, values, meaning]) => `- ${name}${values === 'text' ? '' : ` (${values})`}: ${meaning}`)
              .join('\n'),
          ]
        : []),
    ];
  });
  const opening = [
    '# Commands',
    'Options marked * are required. Every option that names something has autocomplete, and also takes a typed name. These mean the same wherever a command does not say otherwise:',
    table(OPTION_HEADER, common),
    '<!-- Made from commands/ by `npm run docs`. -->',
  ];
  return `${[...opening, ...sections].join('\n\n')}\n`;
}

const fieldsWithHeader = (game: Game) => [...Object.entries(HEADER), ...fieldsOf(game)];

export function fieldReference(): string {
  const sections = GAMES.flatMap((game) => [
    `## \`game: ${game}\``,
    table(
      ['Field', 'Values', 'Meaning'],
      fieldsWithHeader(game)
        .filter(([id]) => id !== 'game')
        .map(([id, field]) => [`\`${id}\``, valuesOf(field), field.hint]),
    ),
  ]);
  const opening = [
    '# Artifact fields',
    'Only `name` and `game` are required. [Artifact files](artifact-files.md) shows them in use.',
    '<!-- Made from src/model/fields.ts by `npm run docs`. -->',
  ];
  return `${[...opening, ...sections].join('\n\n')}\n`;
}

export function artifactSchema(): string {
  const entryOf = (game: Game) => ({
    type: 'object',
    required: ['name', 'game'],
    additionalProperties: false,
    properties: Object.fromEntries(
      fieldsWithHeader(game).map(([id, { kind, hint }]) => [
        id,
        { description: hint, ...(id === 'game' ? { const: game } : kind.schema) },
      ]),
    ),
  });
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Curio artifact file',
    type: 'object',
    required: ['artifacts'],
    properties: {
      artifacts: { type: 'array', maxItems: LIMITS.artifactsInChannel, items: { oneOf: GAMES.map(entryOf) } },
    },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
