import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { notice } from '../../src/cards/message.ts';
import { readArtifactFile } from '../../src/files/artifact-file.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { Refusal } from '../../src/refusal.ts';
import { foundrySheet, gcaSheet, gcsSheet } from '../support/sheets.ts';

/** The given lines start on line 4. */
const fileOf = (game) => (lines) => `artifacts:\n  - name: Orb\n    game: ${game}\n${lines.replace(/^/gm, '    ')}\n`;
const [orb, box] = [fileOf('gurps'), fileOf('exp')];

function refusal(content) {
  try {
    return `Imported ${JSON.stringify(readArtifactFile(content))}`;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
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
    [fileOf('“GURPS (4th Edition)”')('truth: “It’s a lamp.”'), { truth: 'It’s a lamp.' }],
    [orb('truth: “Hi” and “Bye”'), { truth: '“Hi” and “Bye”' }],
    [orb('truth:\n  It is a lamp\n  from Mars.'), { truth: 'It is a lamp from Mars.' }],
    [box('circles:\n  - D: A lid lifts.\n  - E: It ticks.'), CIRCLES],
    [box('circles:\n  - D - A lid lifts.\n  - Circle E) It ticks.'), CIRCLES],
    [box('circles:\n  D:A lid lifts.\n  E:It ticks.'), CIRCLES],
    [box('circles: [u, v, w, x, y, z]'), { circles: { A: 'u', B: 'v', C: 'w', D: 'x', E: 'y', F: 'z' } }],
    [orb('clues:\n  - It is red\n  - It hums').replace(/(?<=^ *|:|-) /gm, '\u00a0'), CLUES],
  ])('%j', (content, definition) => {
    expect(readArtifactFile(content).map((each) => [each.name, each.definition])).toEqual([['Orb', definition]]);
  });

  test.each(['', '---\n'])('two files pasted together, with %j between', (between) => {
    const both = readArtifactFile(`${orb('tl: 3')}${between}${box('tl: 4').replace('Orb', 'None')}${between}`);
    expect(both.map(({ name }) => name)).toEqual(['Orb', 'None']);
  });
});

test.each([
  { truth: 'A scalpel.\nEffect: cuts steel\nUse - press it' },
  { description: 'A box.\nGlass: cracked\nName: Zog' },
  { 'only-skills': ['Search and Rescue', 'Lock & Key'] },
])('an export of version 0.1.0 is read unchanged: %j', (definition) => {
  const exported = stringify({ artifacts: [{ name: 'Orb', game: 'gurps', ...definition }] }, { lineWidth: 0 });
  expect(readArtifactFile(exported)[0].definition).toEqual(definition);
});

describe('is refused once, with its line and the fix', () => {
  const next = (lines) => `${orb('tl: 3')}${lines}\n`;

  test.each([
    ['name: Specimen #7\ngame: exp', 1, /“#7” would be dropped.*quotes/],
    [orb('truth: #1 fan\ntl: 3'), 4, /“#1 fan” would be dropped/],
    [orb('suggested-skills:\n  - Guns\n#notes:\n  - The duke did it'), 6, /would join suggested-skills/],
    [orb('clues:\n- It is red\n# false-theories:\n- It is blue'), 6, /would join clues/],
    ...['# only-skills', '# only-skills:  # best first'].map((note) => [
      orb(`suggested-skills:\n  - Guns\n${note}\n  - Surgery`),
      6,
      /would join suggested-skills/,
    ]),
    [orb('description:\n# truth: It is\n  a bomb'), 5, /would join description/],
    [orb('description:\n# truth: |\n  It is a bomb'), 5, /would join description/],
    [orb('description: >\n  A brick.  # really a bomb'), 5, /“# really a bomb” would be part of the text/],
    [orb('description: |\n  A brick.\n  # It ticks.'), 6, /“# It ticks.” would be part of the text/],
    [orb('clues: |\n  #for later\n  It hums'), 5, /would be part of the text/],
    ...[' \u00a0', '\u00a0', '\u3000'].map((gap) => [
      orb(`description: A brick.${gap}# really a bomb`),
      4,
      /“# really a bomb” would be part of the text/,
    ]),
    [orb('clues:\n  - It hums \u00a0# the true one'), 5, /“# the true one” would be part of the text/],
    ...['// "It cuts.",\n"It hums."', '"It hums.", /* the true one */'].map((clues) => [
      `{"name": "Orb", "game": "gurps", "clues": [\n${clues}\n]}`,
      2,
      /would be read as text, since JSON has no comments/,
    ]),
    [orb('truth: Press the # key'), 4, /“# key” would be dropped/],
    [orb('truth: It hums.  #1 fan'), 4, /would be dropped/],
    [orb('truth: It is marked\n  #7 on the lid\ntl: 3'), 4, /would be dropped/],
    [orb('clues:\n  - Fine\n  - #1 on the dial'), 6, /would be dropped/],
    [box('circles:\n  D: Light #2 comes on'), 5, /would be dropped/],
    [
      orb('clues:\n  It was made a very long time ago, and at vast cost, for the last\n  Emperor of Mars'),
      5,
      /unclear where each entry/,
    ],
    [orb('clues:\n  • It is red\n  It hums'), 5, /dash and a space/],
    [orb('clues:\n-It is red\n-It hums\ntl: 3'), 5, /plain dash and a space/],
    [orb('clues:\n  * It is red\n  * It hums'), 5, /plain dash and a space/],
    [orb('clues:\n  - It is red\n  -It hums'), 6, /plain dash and a space/],
    [orb('clues:\n  - It is red\n   - It hums'), 6, /joined to the entry above/],
    [orb('clues:\n   - It is red\n  - It hums\n  - It ticks'), 5, /Remove a space/],
    [orb('clues:\n  - It is red\n  It hums'), 6, /belongs to no field/],
    [orb('clues: It is red, It hums'), 4, /unclear where each entry/],
    [orb('clues: • It is red • It hums'), 4, /unclear where each entry/],
    [orb('clues: [It weighs 1,000 lb]'), 4, /comma after/],
    [orb('clues: [1,5]'), 4, /comma after “1”/],
    ['{name: Orb, game: exp, truth: It is 1,5 m long}', 1, /comma after “It is 1”/],
    [orb('clues:\n  - Void\n  - null'), 6, /“null” would be dropped.*quotes/],
    ...[
      ' A: Up B: Down',
      ' A - Up, B - Down',
      ' a) Up b) Down',
      ' "A: Up; B: Down"',
      '\n  A: Up B: Down',
      '\n  A: Up B:Down',
      '\n  - A. Up B. Down',
      '\n  A: Up\n    B - Down',
    ].map((typed) => [box(`circles:${typed}`), typed.includes('\n  A') ? 5 : 4, /“B” seems to start another circle/i]),
    [orb('clues: [red, not blue]'), 4, /comma after/],
    [orb('description: A box truth:a bomb'), 4, /“truth” is a field, give it a line/],
    [orb('description: A box. truth: a bomb'), 4, /“truth” is a field, give it a line/],
    [orb('description: A box.truth:a bomb'), 4, /“truth” is a field, give it a line/],
    [orb('description: A box. Lucky use:a bomb'), 4, /“Lucky use” is a field, give it a line/],
    [orb('description: |-\n  A box\n  Truth: a secret'), 6, /indented so far/],
    [orb('truth: |-\n  A lamp\n  effect: Ouch'), 6, /indented so far/],
    [orb('clues: “It is red”, “It hums”'), 4, /unclear where each entry/],
    [orb('only-skills: [Guns (Pistol, Rifle), Traps]'), 4, /comma after “Guns \(Pistol”/],
    [orb('clues: - It is red'), 4, /next line/],
    [orb('only-skills:\n  - Guns\n    Armoury'), 6, /joined to the entry above/],
    [orb('only-skills: [Guns\n  Armoury]'), 5, /Put a comma/],
    [orb('clues: [“It is red, not blue”]'), 4, /comma after .* straight quotes/],
    [orb('clues: [It is red, not blue]'), 4, /comma after/],
    [orb('clues: [a, b\ntl: 3'), 4, /\[ here is never closed/],
    [orb('description: A box\n  truth:a secret'), 5, /“truth” is indented so far/],
    [orb('description: A box\n  secret:a bomb'), 5, /“secret” is indented so far/],
    [orb('description: A box\n  Truth - a secret'), 5, /indented so far/],
    [orb('description: |\n  A box\n  truth: a secret'), 6, /indented so far/],
    [orb('description: >-\n  A box\n  Primary function: It kills'), 6, /indented so far/],
    [orb('description:\n  truth: a secret'), 5, /indented so far/],
    [orb('description: A box\n  truth: a secret'), 5, /Remove 2 spaces/],
    [box('circles:\n  D: A lid lifts\n    E:It ticks'), 6, /indented so far/],
    [orb(' truth: A lamp\ntl: 3'), 4, /indentation is wrong. Remove a space .* “name” on line 2/],
    [orb('truth: "A lamp"\n tl: 3'), 5, /Remove a space/],
    [orb('clues:\n  - Red\n tl: 3'), 6, /Remove a space/],
    [next('   truth: A lamp\n    effect: Ouch'), 5, /Add a space/],
    [next('truth: A lamp'), 5, /outside any artifact/],
    [next('   - name: Box\n     game: exp\n     tl: 4'), 5, /Remove a space/],
    [next('  -name: Box\n    game: exp'), 5, /plain dash and a space/],
    [next('    name: Box\n    game: exp\n    tl: 4'), 5, /name is there twice.*dash/],
    [next('  name: Box\n  game: exp'), 5, /dash/],
    [next('  - truth: A lamp'), 5, /no name.*remove its dash/],
    [' name: Orb\ngame: exp\ntl: 3', 1, /Remove a space/],
    [box('circles:\nD: A lid lifts.'), 5, /goes under “circles:”/],
    [box('circles:\n  - A lid lifts.'), 4, /does not start with its letter/],
    [box('circles:\n  D: Up\n  D: Down'), 6, /twice/],
    ['artifacts:\n  - name:Orb\n    game: exp', 2, /space after the colon, as in “- name: Orb”/],
    ['name:Orb\ngame:exp', 1, /space after the colon/],
    [orb('truth = A lamp\ntl: 3'), 4, /plain colon/],
    [orb('truth：A lamp'), 4, /plain colon/],
    [orb('complexity 2\ntl: 3'), 4, /put a colon after it/],
    [orb('truth: It is a lamp\nfrom Mars.\ntl: 3'), 5, /Indent it further/],
    [orb('truth: It is a lamp\n  and it says: hello\ntl: 3'), 4, /colon in it, on line 5/],
    [`My artifacts\n${orb('tl: 3')}`, 1, /# if it is a note/],
    [orb('tl: 3').replace('artifacts:', 'artifacts'), 1, /colon/],
    ...[
      '*Very* hot',
      '*Hot*',
      '!Hot stuff',
      '!!! Hot',
      '[Hot] stuff',
      '[REDACTED]',
      '&c and so on',
      '@home',
      '> 5 kg',
      '{x}',
    ].map((text) => [orb(`truth: ${text}\ntl: 3`), 4, new RegExp(`starts with \\${text[0]}.*quotes`)]),
    [orb('truth: "Hello" is all it says'), 4, /after its closing quote/],
    [orb("truth: 'It's a lamp'"), 4, /after its closing quote/],
    [orb('truth: "A lamp\ntl: 3\neffect: Ouch'), 4, /" here is never closed/],
    [orb('truth: "In C:\\Docs"'), 4, /backslash/],
    [orb('truth:\n  - One\n  - Two'), 4, /one text, not a list/],
    [orb('skills: Guns'), 4, /Did you mean only-skills/],
    [box('discharge-identifies: none'), 4, /true or false/],
    ['name: Orb\ntruth: A lamp', 1, /game is missing. Add “game: gurps”/],
    ['name: Orb\ngame:\ntl: 3', 1, /game is missing/],
    ['name: Orb\ngmae: exp', 2, /Did you mean game/],
    ['name: Orb\ngame: D&D\ntl: 3', 2, /one of gurps, exp/],
    ['Orb:\n  game: exp', 1, /cannot be at the top/],
    ['{"artifacts": [\n{"name": "Orb"\n"game": "exp"}\n]}', 3, /comma/],
  ])('%j', (content, line, fix) => {
    const message = refusal(content);
    expect(message.match(/^Line \d+/gm), message).toEqual([`Line ${line}`]);
    expect(message).toMatch(fix);
  });
});

test('a slip on any line of a sound file is named by that line, or changes nothing', () => {
  const sound = [
    orb('truth: A lamp.\nclues: [Red, Warm]\ntl: 3'),
    box('tl: 4\ncircles:\n  D: Up\n  E: Down').replace(/.*\n(.*)Orb/, '$1Box'),
  ].join('');
  const lines = sound.trimEnd().split('\n');
  const slips = [
    [/^/, ' '],
    [/^/, '  '],
    [/^ /, ''],
    [/^ +/, ''],
    [/^ +/, '\t'],
    [': ', ':'],
    ['- ', '-'],
    ['- ', '• '],
    ['- ', ''],
  ];
  for (const [at, line] of [...lines.entries()].slice(1)) {
    for (const [from, to] of slips) {
      const content = lines.with(at, line.replace(from, to)).join('\n');
      const outcome = refusal(content);
      if (outcome !== refusal(sound)) expect(outcome.match(/^Line \d+/gm), content).toEqual([`Line ${at + 1}`]);
    }
  }
});

describe('several mistakes', () => {
  const linesNamed = (content) =>
    refusal(content)
      .match(/(?<=^Line )\d+/gm)
      .map(Number);

  test('come in one refusal, whether of layout or of value', () => {
    const content = orb('complexity: 9\ntruth:A lamp\neffect: *Zap* it goes\n tl: 3\ncolour: red');
    expect(linesNamed(content)).toEqual([4, 5, 6, 7, 8]);
  });

  test('are found in every artifact', () => {
    expect(linesNamed('- {name: A, game: exp, tl: 99}\n- {name: B}\n- {name: a, game: exp}')).toEqual([1, 2, 3]);
  });

  test.each(['*'.repeat(60).concat(': 1'), `circles: ${'*'.repeat(40)}`, 'truth: a #'.padEnd(99, '*')])(
    'stop at five, which fit in a message: %s',
    (line) => {
      const typed = line.replace(/^\*+|(?<=circles: ).*/, '"$&"');
      const content = [...'abcdefg']
        .map((each) => `- name: ${each.padEnd(80, '_')}\n  game: exp\n  ${typed}\n`)
        .join('');
      expect(linesNamed(content)).toHaveLength(5);
      expect(refusal(content)).toContain('more than 5');
      expect(notice(refusal(content)).content.length).toBeLessThan(1950);
    },
  );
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
    [many(25_000, (index) => `- &a${index} x`).join('\n'), /over 5,000 anchors/],
    [many(201, (index) => `- {name: N${index}, game: exp}`).join('\n'), /201 artifacts, and a channel holds 200/],
    [JSON.stringify({ name: 'Orb', game: 'exp', truth: 'x'.repeat(7_000_000) }), /Line 1: .* over 1,000 characters/],
    ['---\n'.repeat(1000), /“---” lines/],
  ])('a limit is stated: %#', (content, limit) => expect(refusal(content)).toMatch(limit));
});
