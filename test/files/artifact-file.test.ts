import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readArtifactFile, writeArtifactFile } from '../../src/files/artifact-file.ts';
import { decodeText } from '../../src/files/text.ts';
import { toFileEntry } from '../../src/model/artifact.ts';
import { fieldsOf, GAMES, tidyDefinition } from '../../src/model/fields.ts';
import { meansNothing, name, readTyped, toTyped } from '../../src/model/kinds.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { Refusal } from '../../src/refusal.ts';
import { nameKey } from '../../src/rules/names.ts';

const CLEAN = `artifacts:
  - name: Chrome rod
    game: gurps
    revealed: true
    truth: |
      A scalpel.
      It is sharp.
    clues: [It is fine work., It smells clean.]
    only-skills:
      - Surgery
      - Guns (Pistol, Rifle)
    complexity: 2
    labels: manual
  - name: Humming box
    game: exp
    circles: {D: A lid lifts., E: A countdown starts.}
    weapon: 2d6+2
    discharge-identifies: false
`;

const EXPECTED = [
  {
    name: 'Chrome rod',
    game: 'gurps',
    revealed: true,
    definition: {
      truth: 'A scalpel.\nIt is sharp.',
      clues: ['It is fine work.', 'It smells clean.'],
      'only-skills': ['Surgery', 'Guns (Pistol, Rifle)'],
      complexity: 2,
      labels: 'manual',
    },
  },
  {
    name: 'Humming box',
    game: 'exp',
    revealed: false,
    definition: {
      circles: { D: 'A lid lifts.', E: 'A countdown starts.' },
      weapon: '2d6+2',
      'discharge-identifies': false,
    },
  },
];

const read = (content) => readArtifactFile(decodeText(Buffer.from(content)));

test.each([
  ['clean', CLEAN],
  ['with a byte-order mark', `\ufeff${CLEAN}`],
  ['with non-breaking spaces', CLEAN.replace(/(?<=^[ \w-]+): /gm, ':\u00a0')],
  ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['with lone CRs', CLEAN.replaceAll('\n', '\r')],
  ['with keys in capitals', CLEAN.replace(/[a-z-]+:/g, (key) => key.toUpperCase())],
  [
    'with choices in other cases',
    CLEAN.replace('gurps', 'GURPS').replace('manual', 'Manual').replace('true', 'Yes').replace('{D', '{d'),
  ],
  ['with other separators in keys', CLEAN.replace('only-skills', 'Only Skills').replace('discharge-', 'discharge_')],
  ['with blank lines and comments', `# Mine\n\n${CLEAN.replaceAll('\n    game', '\n\n    game')}\n\n`],
  [
    'with empty values',
    `${CLEAN.replace('    labels', '    effect:\n    controls: []\n    tl: ""\n    language: null\n    labels')}  -\n`,
  ],
  ['with a signed or quoted number', CLEAN.replace(': 2\n', ': "+2"\n')],
  ['with skills on one line', CLEAN.replace(/only-skills:\n.*\n.*/, 'only-skills: Surgery, Guns (Pistol, Rifle)')],
  [
    'as JSON',
    JSON.stringify(
      { artifacts: EXPECTED.map(({ definition, ...header }) => ({ ...header, ...definition })) },
      null,
      '\t',
    ),
  ],
])('a file reads the same %s', (_, content) => {
  expect(read(content)).toEqual(EXPECTED);
});

test('names that YAML would take for numbers or booleans stay as typed', () => {
  expect(read('- {name: 007, game: exp}\n- {name: No, game: exp}').map((each) => each.name)).toEqual(['007', 'No']);
});

describe('a mistake names the artifact, the field and what was expected', () => {
  const rod = (lines) => `artifacts:\n  - name: Rod\n    game: gurps\n${lines.replace(/^/gm, '    ')}\n`;

  test.each([
    [rod('complexty: 2'), /Rod: “complexty” is not a field.*Did you mean complexity/],
    [rod('colour: red'), /Rod: “colour” is not a field.*\nThe fields are name, game/],
    [rod('weapon: 2d6'), /Rod: “weapon” is not a field of gurps artifacts. It belongs to exp/],
    [rod('complexity: 6'), /Rod: complexity must be a whole number from -5 to 5, but it is “6”/],
    [rod('labels: some'), /Rod: labels must be one of none, labels, manual/],
    [rod('research: maybe'), /Rod: research must be true or false/],
    [rod(`truth: ${'x'.repeat(1001)}`), /Rod: truth must be text of at most 1,000 characters, but it is 1001/],
    [rod(`clues: [${'a,'.repeat(21)}]`), /Rod: clues must be a list of at most 20 entries.*it has 21/],
    [rod('clues:\n  - Fine\n  - It says: hello'), /Rod: clues .* entry 2 .*put quotes/],
    [rod('truth: It says: hello'), /Line 4: .* Put straight quotes/],
    [rod('truth: a\nTruth: b'), /Line 5, Rod: truth is there twice/],
    ['- {name: Box, game: exp, weapon: 101d6}', /Box: weapon must be dice .*100d1000/],
    ['- {name: Box, game: exp, circles: {G: Boom}}', /Box: circles .* one circle is “G”/],
    ['- {name: Box}', /Box: game is missing. Add/],
    ['- {game: exp}', /Line 1: this artifact has no name/],
    [`- {name: ${'x'.repeat(81)}, game: exp}`, /Line 1: name must be a name of 1 to 80/],
    ['- {name: Zoë, game: exp}\n- {name: zoe, game: exp}', /Line 2, zoe: the artifact on line 1 has this name/],
    ['artefacts: []', /“artefacts” cannot be at the top/],
    ['', /is empty/],
    [CLEAN.replaceAll('  ', '\t'), /Indent with spaces/],
    [`\`\`\`yaml\n${CLEAN}\`\`\``, /remove the ``` lines/],
    ['// Mine\n{\n"artifacts": []\n}', /start with \/\//],
    ['artifacts:\n\t- name: Rod', /Line 2: .*a tab/],
    [Buffer.from(CLEAN, 'utf16le').toString('latin1').replace(/^/, '\xff\xfe'), /UTF-8/],
  ])('%#', (content, message) => {
    const bytes = content.startsWith('\xff') ? Buffer.from(content, 'latin1') : content;
    expect(() => read(bytes)).toThrow(message);
  });
});

const awkward = fc.constantFrom(
  'null',
  '~',
  'true',
  '007',
  '- a',
  'a: b',
  '#',
  '"',
  "'",
  '|',
  '&a',
  '*a',
  '[',
  '{',
  '\n',
  '\t',
  ' ',
  '\u0085',
  '\u2028',
  '\ufeff',
  '---',
  ...['Null', '\\', '"none"', '"- a"', '1. ', '* ', '+ ', '1,5', ' B: ', ' c) ', 'etc'],
  ...['none', 'any', 'No', 'all skills', ' #7', '“', '”', '“Hi”', ', ', 'Sword, Two-Handed', ' or ', '.', '\u00a0'],
  ...[
    '\n• ',
    '• a',
    '\n- ',
    '-a',
    '\ntruth: ',
    'name:x',
    ' truth:x',
    'D: ',
    'A line that is long enough to be written over several. ',
  ],
);
const typed = fc
  .array(fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 6 })), { maxLength: 4 })
  .map((parts) => parts.join(''));

function rawValue({ type, enum: choices, minimum, maximum, properties }) {
  if (choices) return fc.constantFrom(...choices);
  if (type === 'integer') return fc.integer({ min: minimum, max: maximum });
  if (type === 'array') return fc.array(typed, { maxLength: 4 });
  if (type === 'object') return fc.dictionary(fc.constantFrom(...Object.keys(properties)), typed);
  return type === 'boolean' ? fc.boolean() : fc.oneof(typed, fc.constantFrom('2d6+2', 'Axe'));
}

const blueprint = fc.constantFrom(...GAMES).chain((game) => {
  const fields = fieldsOf(game).map(([id, { kind }]) => [id, rawValue(kind.schema).map(kind.read)]);
  return fc.record({
    name: typed.map(name.read).filter(Boolean),
    game: fc.constant(game),
    revealed: fc.boolean(),
    definition: fc
      .record(Object.fromEntries(fields), { requiredKeys: [] })
      .map((values) => tidyDefinition(game, values)),
  });
});

const writeAsFirstRelease = (blueprints) =>
  stringify({ artifacts: blueprints.map(toFileEntry) }, { lineWidth: 0, aliasDuplicateObjects: false });

const isUnlikeTyping = ({ game, definition }) =>
  fieldsOf(game).every(([id, { kind, isPublic }]) => {
    const value = String(definition[id]);
    const holdsNames = (kind.schema.items ?? kind.schema).maxLength === LIMITS.name;
    return !(holdsNames && meansNothing(value, { id, kind })) && !(isPublic && /\n\s*(- +)?truth/.test(value));
  });

test.each([
  ['this version', writeArtifactFile, blueprint],
  ['version 0.1.0', writeAsFirstRelease, blueprint.filter(isUnlikeTyping)],
])('an export of %s imports as the same artifacts', { timeout: 30_000 }, (_, write, one) => {
  const blueprints = fc.uniqueArray(one, { minLength: 1, maxLength: 4, selector: (each) => nameKey(each.name) });
  fc.assert(
    fc.property(blueprints, (artifacts) => {
      expect(read(write(artifacts))).toEqual(artifacts);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('what a form shows is read back as the same value, and so is each line of a list', { timeout: 30_000 }, () => {
  fc.assert(
    fc.property(blueprint, ({ game, definition }) => {
      for (const [id, { kind }] of fieldsOf(game)) {
        const [field, value] = [{ id, kind }, definition[id]];
        const shown = toTyped(field, value);
        expect(readTyped(field, shown, id)).toEqual(value);
        if (!Array.isArray(value)) continue;
        const alone = shown.split('\n').flatMap((line) => readTyped(field, line, id));
        expect(alone).toEqual(value);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

describe('an export of version 0.1.0', () => {
  const orb = (definition, name = 'Orb') => ({ name, game: 'gurps', revealed: false, definition });

  test.each([
    { effect: 'None.', clues: ['No'] },
    { description: '“Do not open”' },
    { 'only-skills': ['Sleight or Slight', 'Guns, Heavy'] },
    { description: 'A crate, stencilled:\nUse: by May\n\u3000Keep dry' },
  ])('keeps %j, with either line end', (definition) => {
    const file = writeAsFirstRelease([orb(definition)]);
    for (const end of ['\n', '\r\n']) expect(read(file.replaceAll('\n', end))).toEqual([orb(definition)]);
  });

  test('leaves out a language or a skill that means nothing, as a typed file that looks like it would', () => {
    expect(read(writeAsFirstRelease([orb({ 'only-skills': ['any'], language: 'none' })]))).toEqual([orb({})]);
  });

  test('is refused if a secret may have slipped into a public text', () => {
    const file = writeAsFirstRelease([orb({ description: 'A ball.\ntruth: It is a bomb.' })]);
    expect(() => read(file)).toThrow(/Line 7, Orb: “truth” is indented so far/);
  });

  test('is refused if two of its names now count as one', () => {
    expect(() => read(writeAsFirstRelease([orb({}, 'Mk--2'), orb({}, 'Mk—2')]))).toThrow(/has this name too/);
  });

  test('is not confused with a later one that a GM has added to', () => {
    expect(read(`${writeArtifactFile([orb({})])}    language: none\n`)).toEqual([orb({})]);
  });
});

test('a mangled file gives artifacts or a refusal, never a crash', { timeout: 30_000 }, () => {
  fc.assert(
    fc.property(fc.nat(CLEAN.length), fc.nat(20), typed, (at, cut, put) => {
      try {
        expect(read(CLEAN.slice(0, at) + put + CLEAN.slice(at + cut)).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
