import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { notice } from '../../src/cards/message.ts';
import { readArtifactFile } from '../../src/files/artifact-file.ts';
import { library } from '../../src/files/library.ts';
import { toFileEntry } from '../../src/model/artifact.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { outcomeOf } from '../support/files.ts';
import { foundrySheet, gcaSheet, gcsSheet } from '../support/sheets.ts';

/** The given lines start on line 4. */
const fileOf = (game) => (lines) => `artifacts:\n  - name: Orb\n    game: ${game}\n${lines.replace(/^/gm, '    ')}\n`;
const [orb, box] = [fileOf('gurps'), fileOf('exp')];

const refusal = (content) => outcomeOf(content, { filename: 'orb.yaml' }).refusal;

function definitionsIn(content, labels?) {
  const outcome = outcomeOf(content, { filename: 'orb.yaml', labels });
  return outcome.blueprints?.map(({ name, definition }) => [name, definition]) ?? outcome;
}

const SKILLS = { 'only-skills': ['Guns', 'Armoury', 'Engineer'] };
const CLUES = { clues: ['It is red', 'It hums'] };
const CIRCLES = { circles: { D: 'A lid lifts.', E: 'It ticks.' } };

describe('is read as it was meant', () => {
  test.each([
    [orb('tl: 11  # a comment'), { tl: 11 }],
    [orb('tl: 11 #guess\nlabels: manual # in Latin'), { tl: 11, labels: 'manual' }],
    [
      orb('truth: A lamp.  # tell Bo\n# effect: Ouch\nprimary: Plays in C#'),
      { truth: 'A lamp.', primary: 'Plays in C#' },
    ],
    [orb('truth: "#1 fan" # quoted'), { truth: '#1 fan' }],
    [orb('clues: # two\n  - It is red\n  # - It is blue\n  - It hums'), CLUES],
    [orb('clues:\n  - It is red\n  # Later:\n  - It hums\n# notes:\n#   - The duke did it'), CLUES],
    [box('weapon: 2d6 # a laser'), { weapon: '2d6' }],
    ['{"name": "Orb", "game": "gurps", "only-skills": null, "clues": null}', {}],
    [orb('only-skills: ~\nsecondary: null'), {}],
    [box('circles: null'), {}],
    ...['', '-', '• ', '– ', '— ', '1. ', '\uf0b7\t'].map((mark) => [
      orb(`only-skills:\n  ${mark}Guns\n  ${mark}Armoury\n  ${mark}Engineer`),
      SKILLS,
    ]),
    [orb('clues:\n  It is red\n  It hums'), CLUES],
    [orb('truth: |  # a note\n  Press the # key of\n  #7'), { truth: 'Press the # key of\n#7' }],
    [orb('truth: |-\n  It says\n  # STOP'), { truth: 'It says\n# STOP' }],
    [orb('clues: >\n  • It is red\n  • It hums'), CLUES],
    [orb('clues: |\n  - It is red\n  - It hums'), CLUES],
    [orb('clues: [“It is red”, ‘It hums’]'), CLUES],
    [
      orb('clues:\n  - It is red, not blue\n  - It hums, and\n    it ticks'),
      { clues: ['It is red, not blue', 'It hums, and it ticks'] },
    ],
    [orb('clues: It is red, not blue'), { clues: ['It is red, not blue'] }],
    [
      orb('clues: [Null, Dial 1, 2 lights, "1,5"]\ntruth: NULL'),
      { truth: 'NULL', clues: ['Null', 'Dial 1', '2 lights', '1,5'] },
    ],
    ['{"name": "Orb", "game": "gurps", "clues": ["It is red", null, "It hums"]}', CLUES],
    [
      box('circles:\n  A: "Plan B: run"\n  B: Vitamin C. Lots'),
      { circles: { A: 'Plan B: run', B: 'Vitamin C. Lots' } },
    ],
    [orb('clues: -5 to all rolls'), { clues: ['-5 to all rolls'] }],
    [orb('only-skills:\n  - Guns, Armoury, Engineer'), SKILLS],
    [orb('only-skills:\n  - Guns and Armoury\n  - Engineer.'), SKILLS],
    [orb('only-skills: Guns, Armoury or Engineer.'), SKILLS],
    [orb('only-skills: Guns, Armoury, Engineer, etc.'), SKILLS],
    [orb('only-skills: Guns; Armoury, and Engineer'), SKILLS],
    [orb('only-skills: Guns，Armoury、Engineer'), SKILLS],
    [orb('only-skills: [“Guns”, “Armoury”, “Engineer”]'), SKILLS],
    [orb('only-skills: “Guns”, “Armoury”, “Engineer”'), SKILLS],
    [orb('only-skills: [Guns, armoury]'), { 'only-skills': ['Guns', 'armoury'] }],
    [orb('only-skills: Guns (Pistol or Rifle), Axe/Mace'), { 'only-skills': ['Guns (Pistol or Rifle)', 'Axe/Mace'] }],
    [
      orb('only-skills:\n  - Sword, Two-Handed\n  - "Search and Rescue"'),
      { 'only-skills': ['Sword, Two-Handed', 'Search and Rescue'] },
    ],
    [orb('only-skills: Guns + Armoury & Engineer'), SKILLS],
    [orb('only-skills: Guns, Armoury and Xenotech'), { 'only-skills': ['Guns', 'Armoury', 'Xenotech'] }],
    [orb('only-skills: Guns, Lock & Key, Traps'), { 'only-skills': ['Guns', 'Lock & Key', 'Traps'] }],
    [orb('only-skills:\n  - Guns\n  - Search and Rescue'), { 'only-skills': ['Guns', 'Search and Rescue'] }],
    [orb('only-skills: any\nlanguage: none\neffect: None.\nlabels: no\ntl: n/a\nclues: [none]'), {}],
    [orb('only-skills: Any skill\nlanguage: —'), {}],
    [orb('only-skills: All\nsecondary: nothing\nclues:\n  • none'), { secondary: ['nothing'] }],
    [box('weapon: no\nclass: any\ncircles: none'), {}],
    ['{"name": "Orb", "game": "gurps", "only-skills": "any", "effect": "none", "labels": false}', {}],
    [
      orb('effect: "none"\ntruth: Nothing.\nlabels: none\nresearch: no'),
      { truth: 'Nothing.', effect: 'none', labels: 'none', research: false },
    ],
    [box('image: https://example.com/a.'), { image: 'https://example.com/a.' }],
    [orb('truth: All\nonly-skills: anything\nlanguage: nil'), { truth: 'All' }],
    [box('weapon: no weapon\nclass: any class\ncircles:\n  A: It shows C:\\>'), { circles: { A: 'It shows C:\\>' } }],
    [box('class: nothing'), { class: 'nothing' }],
    [box('class: Nothing.'), { class: 'nothing' }],
    [fileOf('ｇｕｒｐｓ')('tl: 11.\nresearch: Yes.'), { tl: 11, research: true }],
    [orb('tl: TL 11'), { tl: 11 }],
    [box('Tech level: TL11^'), { tl: 11 }],
    [orb('Lucky use: A doorstop.\nlabels: yes'), { serendipity: 'A doorstop.', labels: 'labels' }],
    [box('labels: Yes\nweapon: 3d'), { labels: 'some', weapon: '3d6' }],
    [box('weapon: 2d+1'), { weapon: '2d6+1' }],
    [fileOf('GURPS 4e')('tl: 3'), { tl: 3 }],
    [fileOf('“GURPS (4th Edition)”')('truth: “It’s a lamp.”'), { truth: '“It’s a lamp.”' }],
    [orb('truth: “Hi” and “Bye”'), { truth: '“Hi” and “Bye”' }],
    [orb('truth:\n  It is a lamp\n  from Mars.'), { truth: 'It is a lamp from Mars.' }],
    [box('circles:\n  - D: A lid lifts.\n  - E: It ticks.'), CIRCLES],
    [box('circles:\n  - D - A lid lifts.\n  - Circle E) It ticks.'), CIRCLES],
    [box('circles:\n  D:A lid lifts.\n  E:It ticks.'), CIRCLES],
    [box('circles: [u, v, w, x, y, z]'), { circles: { A: 'u', B: 'v', C: 'w', D: 'x', E: 'y', F: 'z' } }],
    [orb('clues:\n  - It is red\n  - It hums').replace(/(?<=^ *|:|-) /gm, '\u00a0'), CLUES],
  ])('%j', (content, definition) => {
    expect(definitionsIn(content)).toEqual([['Orb', definition]]);
  });

  test.each(['', '---\n'])('two files pasted together, with %j between', (between) => {
    const both = outcomeOf(`${orb('tl: 3')}${between}${box('tl: 4').replace('Orb', 'None')}${between}`).artifacts;
    expect(both.map(({ name }) => name)).toEqual(['Orb', 'None']);
  });
});

test('the library reads the same when the yaml package writes it again', () => {
  const file = stringify({ artifacts: library().map(toFileEntry) });
  expect(outcomeOf(file).artifacts).toEqual(library().map(toFileEntry));
});

test('a merge key copies the fields that an artifact lacks', () => {
  const file = '- &orb {name: Orb, game: exp, tl: 3}\n- {<<: *orb, name: Rod}';
  expect(definitionsIn(file)).toEqual([
    ['Orb', { tl: 3 }],
    ['Rod', { tl: 3 }],
  ]);
});

test('two artifacts need only a blank line between them', () => {
  expect(definitionsIn('name: Orb\ngame: exp\n\nname: Rod\ngame: gurps')).toEqual([
    ['Orb', {}],
    ['Rod', {}],
  ]);
});

describe('text that YAML would drop or join is asked about, by its line', () => {
  const KEEP = 'It is part';
  test.each([
    [orb('truth: Specimen #7'), 4, KEEP, { truth: 'Specimen #7' }],
    [orb('truth: A lamp # or so'), 4, 'A note', { truth: 'A lamp' }],
    [orb('truth: #1 fan'), 4, KEEP, { truth: '#1 fan' }],
    [orb('truth: It is marked\n  #7 on the lid\ntl: 3'), 4, KEEP, { truth: 'It is marked #7 on the lid', tl: 3 }],
    [orb('clues:\n  - Fine\n  - #1 on the dial'), 6, KEEP, { clues: ['Fine', '#1 on the dial'] }],
    [box('circles:\n  D: Light #2 is on'), 5, KEEP, { circles: { D: 'Light #2 is on' } }],
    [orb('description: >\n  A brick.  # really a bomb'), 5, 'A note', { description: 'A brick.' }],
    [orb('description: |\n  A brick.\n  # It ticks.'), 6, 'A note', { description: 'A brick.' }],
    [orb('description: A brick.\u00a0# really a bomb'), 4, 'A note', { description: 'A brick.' }],
    [orb('clues:\n- Red\n# false-theories:\n- Blue'), 6, 'They are', { clues: ['Red', 'Blue'] }],
    [orb('description:\n# truth: It is\n  a bomb'), 5, 'They are', { description: 'a bomb' }],
    [orb('description: |-\n  A box\n  Truth: none'), 6, KEEP, { description: 'A box\nTruth: none' }],
    [orb('description: |\n  A box\n  turth: none'), 6, KEEP, { description: 'A box\nturth: none' }],
    [orb('description: A box\n  secret:a bomb'), 5, KEEP, { description: 'A box secret:a bomb' }],
    [orb('description: A box.truth:a bomb'), 4, KEEP, { description: 'A box.truth:a bomb' }],
    [orb('clues:\n  - Red\n   - Warm'), 6, KEEP, { clues: ['Red - Warm'] }],
    [box('circles:\n  A: Up B:Down'), 5, KEEP, { circles: { A: 'Up B:Down' } }],
    [orb('clues: [It weighs 1,000 lb]'), 4, 'No', { clues: ['It weighs 1,000 lb'] }],
    [orb('clues: [It is red, not blue]'), 4, 'No', { clues: ['It is red, not blue'] }],
    [orb('clues: It is red, It hums'), 4, 'Several', CLUES],
    [orb('only-skills: [Guns (Pistol, Rifle)]'), 4, 'No', { 'only-skills': ['Guns (Pistol, Rifle)'] }],
    [orb('only-skills:\n  - Guns, Heavy'), 5, 'One', { 'only-skills': ['Guns, Heavy'] }],
    [orb('complexty: 2'), 4, 'It is complexity', { complexity: 2 }],
    [orb('weapon: 2d6'), 4, 'Leave', {}],
  ])('%j', (content, line, label, definition) => {
    const { question } = outcomeOf(content);
    expect(Math.abs(line - Number(/^Line (\d+)/.exec(question)?.[1])), question).toBeLessThanOrEqual(1);
    expect(definitionsIn(content, [label])).toEqual([['Orb', definition]]);
  });
});

describe('a syntax error gets its line and a hint, and the file can be read as notes', () => {
  test.each([
    [orb('clues: "It is red", "It hums"'), /^Line 4: start each entry on a new line/, CLUES],
    [orb('clues:\n  * It is red\n  * It hums'), /^Line 5: start each entry/, CLUES],
    [orb('truth: It says: hello'), /^Line 4: the text has a colon/, { truth: 'It says: hello' }],
    [orb('truth: "Hi" is all'), /^Line 4: close the quote/, { truth: '"Hi" is all' }],
    [orb('truth: @home'), /^Line 4: the text starts with a mark/, { truth: '@home' }],
    [orb('truth：A lamp\ntl: 3'), /^Line 4: put a plain colon/, { truth: 'A lamp', tl: 3 }],
    [orb(' truth: A lamp'), /^Line 3: this line or the next/, { truth: 'A lamp' }],
    [orb('tl: 3').replaceAll('  ', '\t'), /^Line 2: indent with spaces/, { tl: 3 }],
    [`My artifacts\n${orb('tl: 3')}`, /^Line 1: /, { tl: 3 }],
  ])('%j', (content, hint, definition) => {
    expect(outcomeOf(content).question).toMatch(hint);
    expect(definitionsIn(content, ['Read it as notes'])).toEqual([['Orb', definition]]);
  });

  test('a comment is then asked about', () => {
    const content = orb('truth: It says: hello\neffect: Ouch  # tell Bo');
    const definition = { truth: 'It says: hello', effect: 'Ouch' };
    expect(definitionsIn(content, ['Read it as notes', 'Leave it out'])).toEqual([['Orb', definition]]);
  });
});

test.each([
  ['{"artifacts": [\n{"name": "Orb"\n"game": "exp"}\n]}', /^Line 3: a comma/],
  ['{"name": "Orb", "game": "gurps", "clues": [\n// "It cuts.",\n"It hums."\n]}', /^Line 2: remove the comment/],
  ...['*Hot*', '!Hot stuff', '&c and so on', '[REDACTED]'].map((text) => [orb(`truth: ${text}`), /^Line 4: .*quotes/]),
  [orb('description:\n  truth: a secret'), /^Line 5: description is one value/],
  [box('circles:\n  D: Up\n  truth: a secret'), /Line 6: “truth” is indented so far/],
  [box('circles:\n  D: Up\n  D: Down'), /^Line 4: .*D is there twice/],
  [box('circles: A - Up, B - Down'), /^Line 4: .*“B” seems to start another circle/],
  [`${orb('tl: 3')}truth: A lamp`, /^Line 5: this is outside any artifact/],
  [orb('labels: some'), /^Line 4: labels must be one of none, labels, manual/],
  [orb(`clues: [${'a,'.repeat(21)}]`), /^Line 4: clues must be a list of at most 20 entries.*it has 21/],
  [orb('clues:\n  - Fine\n  - It says: hello'), /^Line 4: clues .* entry 2 .*put quotes/],
  ['name: Orb\ngame: D&D', /^Line 2: game must be one of gurps, exp/],
  ['', /no artifacts/],
])('is refused: %j', (content, cause) => expect(refusal(content)).toMatch(cause));

test('mistakes stop at five, which fit in a message', () => {
  const content = [...'abcdefg'].map((name) => `- {name: ${name}, game: exp, circles: "${'*'.repeat(40)}"}`).join('\n');
  expect(refusal(content).match(/^Line \d+/gm)).toHaveLength(5);
  expect(notice(refusal(content)).content.length).toBeLessThan(1950);
});

test.each([gcsSheet, gcaSheet, foundrySheet])('a character sheet is sent to its own command: %o', (sheet) => {
  expect(refusal(sheet({ name: 'Zoë' }))).toContain('/character import');
});

test('rich text is named as such', () => expect(refusal('{\\rtf1\\ansi name: Orb}')).toContain('plain text'));

describe('aliases and size', () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const sharing = (entries, fields) =>
    many(LIMITS.artifactsInChannel, (index) => {
      const lists = fields.map((id) => `${id}: ${index ? `*${id}` : `&${id} [${entries}]`}`);
      return `- {name: N${index}, game: gurps, ${lists.join(', ')}}`;
    }).join('\n');

  test('a short list may be shared by a whole channel', () => {
    expect(readArtifactFile(sharing(CLUES.clues, ['clues'])).map(({ definition }) => definition)).toEqual(
      many(LIMITS.artifactsInChannel, () => CLUES),
    );
  });

  test.each([
    [
      sharing(
        many(20, () => 'x'.repeat(1000)),
        ['clues', 'controls', 'secondary'],
      ),
      /written out it is over 8 MiB/,
    ],
    [many(201, (index) => `- {name: N${index}, game: exp}`).join('\n'), /more than the 200 artifacts/],
    [JSON.stringify({ name: 'Orb', game: 'exp', truth: 'x'.repeat(7_000_000) }), /Line 1: .* far too long/],
  ])('a limit is stated: %#', (content, limit) => expect(refusal(content)).toMatch(limit));
});
