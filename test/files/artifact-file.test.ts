import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readArtifactFile, writeArtifactEntry } from '../../src/files/artifact-file.ts';
import { decodeText } from '../../src/files/text.ts';
import { fieldsOf, GAMES, tidyDefinition } from '../../src/model/fields.ts';
import { name, readTyped, toTyped } from '../../src/model/kinds.ts';
import { nameKey } from '../../src/rules/names.ts';
import { outcomeOf } from '../support/files.ts';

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

test('a file in a code fence reads the same', () => expect(read(`\`\`\`yaml\n${CLEAN}\`\`\``)).toEqual(EXPECTED));

test('a file that is not UTF-8 is refused', () => {
  expect(() => read(Buffer.from(`\ufeff${CLEAN}`, 'utf16le'))).toThrow(/UTF-8/);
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

const blueprints = fc.uniqueArray(blueprint, { minLength: 1, maxLength: 4, selector: (each) => nameKey(each.name) });

test('an export imports as the same artifacts, with no question', () => {
  fc.assert(
    fc.property(blueprints, (artifacts) => {
      expect(read(`artifacts:\n${artifacts.map(writeArtifactEntry).join('')}`)).toEqual(artifacts);
    }),
    { seed: 1, numRuns: 500 },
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

describe('an export of an earlier release', () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/exports/${name}`, import.meta.url), 'utf8');
  const artifacts = JSON.parse(fixture('artifacts.json'));

  test.each(['\n', '\r\n'])('0.2.0 imports unchanged, with %j', (end) => {
    expect(outcomeOf(fixture('0.2.0.yaml').replaceAll('\n', end)).artifacts).toEqual(artifacts);
  });

  test('0.3.0 keeps the fields that it added', () => {
    expect(read(fixture('0.3.0.yaml')).map(({ definition }) => definition)).toMatchObject([
      { edition: '2026', statistics: 'Heals 2d6.' },
      { charges: 3, setting: 'horror', mishaps: ['It bites.'] },
    ]);
  });

  test.each(['☐ -', '■ none', '➢ n/a', '(1) no'])('0.2.0 keeps the lone clue %s, which it did not quote', (clue) => {
    const [orb] = read(`artifacts:\n  - name: Orb\n    game: gurps\n    clues:\n      - ${clue}\n`);
    expect(orb.definition.clues).toEqual([clue]);
  });

  test.each(['', '\n'])('0.1.0 imports unchanged but for a lone “none”, with %j after it', (end) => {
    const [{ effect, ...first }, ...rest] = artifacts;
    expect(effect).toBe('none');
    const labels = ['It is part', 'One skill'];
    expect(outcomeOf(fixture('0.1.0.yaml').trimEnd() + end, { labels }).artifacts).toEqual([first, ...rest]);
  });
});

test('a mangled file gives artifacts, a question or a refusal, never a crash', () => {
  const sound = fc.constantFrom(CLEAN, CLEAN.replace(/^artifacts:|^[ -]+/gm, ''), 'name,game,clues\nOrb,gurps,"a\nb"');
  fc.assert(
    fc.property(sound, fc.nat(CLEAN.length), fc.nat(20), typed, (file, at, cut, put) => {
      const { artifacts, question, refusal } = outcomeOf(file.slice(0, at) + put + file.slice(at + cut));
      expect((artifacts ?? question ?? refusal).length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe('a slip never drops a text, or moves it to another field', () => {
  // Each word is marked with the field that it belongs to.
  const NOTES = ['Orb', 'Rod'].map((name) =>
    [
      `name: ${name}`,
      'game: gurps',
      'description: Pa0 pb0.',
      'truth: Ta0 tb0.',
      'impression: |',
      '  Ia0 ib0.',
      'effect: Ea0 eb0.',
      'suggested-skills:',
      '  - Sa0',
      'only-skills:',
      '  - Oa0',
      'clues:',
      '  - Ca0 cb0.',
      '  - Cc0 cd0.',
      'false-theories:',
      '  - Fa0 fb0.',
    ].map((line) => line.replaceAll('0', name === 'Orb' ? '1' : '2')),
  );
  const FILES = {
    notes: NOTES.flat(),
    yaml: ['artifacts:', ...NOTES.flat().map((line) => (line.startsWith('name') ? '  - ' : '    ') + line)],
  };
  const places = (artifacts) =>
    artifacts.flatMap((artifact, index) =>
      Object.entries(artifact).flatMap(([id, value]) =>
        (String(value).match(/[a-z]{2}[12]/gi) ?? []).map((word) => `${index} ${id} ${word}`),
      ),
    );
  const SLIPS = [
    [/^/, ' '],
    [/^/, '  '],
    [/^/, '    '],
    [/^ /, ''],
    [/^ +/, ''],
    [/^ +/, '\t'],
    [': ', ':'],
    [':', ''],
    [':', ';'],
    [':', '：'],
    [':', ' -'],
    ['- ', '-'],
    ['- ', '• '],
    ['- ', ''],
    [/(\w)(\w)(?=\w*:)/, '$2$1'],
    [/\w(?=:)/, ''],
    [/\w(?=:)/, '$&$&x'],
    [/ (?=\w+\.$)/, ' #'],
    [/: (?=\w+\d)/, ': &'],
    [/: (?=\w+\d)/, ': !'],
    [/: (?=\w+\d)/, ': "'],
    [/\n/, ' '],
    [/\n/, '\n\n'],
  ];

  test.each(Object.entries(FILES))('in %s', (_, lines) => {
    const expected = places(outcomeOf(lines.join('\n')).artifacts);
    expect(expected).toHaveLength(32);
    const slipped = (slips) => {
      const typed = lines.map((line) => `${line}\n`);
      for (const [at, [from, to]] of slips) typed[at] = typed[at].replace(from, to);
      return typed.join('');
    };
    const holds = (slips) => {
      const { artifacts } = outcomeOf(slipped(slips));
      if (artifacts) expect(places(artifacts), slipped(slips)).toEqual(expected);
    };
    for (const at of lines.keys()) for (const slip of SLIPS) holds([[at, slip]]);
    const slip = fc.tuple(fc.nat(lines.length - 1), fc.constantFrom(...SLIPS));
    const apart = fc.uniqueArray(slip, { minLength: 2, maxLength: 3, selector: ([at]) => at >> 2 });
    fc.assert(fc.property(apart, holds), { seed: 1, numRuns: 500 });
  });
});
