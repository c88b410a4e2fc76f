import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../support/files.ts';

const ORB = {
  name: 'Orb',
  game: 'gurps',
  revealed: false,
  description: 'A glass ball.',
  truth: 'A lamp.',
  clues: ['It is warm', 'It hums'],
};
const BOX = { name: 'Box', game: 'exp', revealed: false, tl: 11, circles: { D: 'A lid lifts.', E: 'It ticks.' } };
const NOTES = 'Name: Orb\nGame: GURPS\nDescription: A glass ball.\nTruth: A lamp.\nClues:\n- It is warm\n- It hums\n';
const BOX_NOTES = 'Name: Box\nGame: EXP\nTech level: 11\nCircles:\nD: A lid lifts.\nE: It ticks.\n';
const HEADINGS = 'Name,Game,Description,Truth,Clues';
const CSV = `${HEADINGS},TL,Circles\nOrb,gurps,A glass ball.,A lamp.,"It is warm\nIt hums",,\nBox,exp,,,,11,"D: A lid lifts.\nE: It ticks."\n`;

/** The lines start on line 3. */
const orb = (lines) => `Name: Orb\nGame: gurps\n${lines}`;
const only = (fields) => [{ name: 'Orb', game: 'gurps', revealed: false, ...fields }];
const read = (content, labels?) => {
  const outcome = outcomeOf(content, { labels });
  return outcome.artifacts ?? outcome;
};

describe('is read with no question', () => {
  test.each([
    ['plain notes', NOTES],
    ['a title line', `Loot for Friday\n\n${NOTES}`],
    ['a title that ends in a colon', `Artifacts:\n${NOTES}`],
    ...['* ', '• ', '☐ ', '- [ ] ', '– ', '1. ', '\uf0b7\t', '    ● ', '-', 'o ', 'a) ', '🔹 ', ''].map((bullet) => [
      `“${bullet}” for a bullet`,
      NOTES.replaceAll('- ', bullet),
    ]),
    ['bold names', NOTES.replace(/^(\w+:)/gm, '**$1**')],
    ['bold names before the colon', NOTES.replace(/^(\w+):/gm, '**$1**:')],
    ['each value on the next line', NOTES.replaceAll(': ', ':\n')],
    ['headings', NOTES.replace(/^(\w+): ?/gm, '## $1\n')],
    ['bare headings and double spacing', NOTES.replace(/: ?/g, '\n').replace(/\n+/g, '\n\n')],
    ['an emoji before each name', NOTES.replace(/^(?=\w)/gm, '🔒 ')],
    ['a table of two columns', NOTES.replace(/^(\w+): (.*)/gm, '| $1 | $2 |').replace('\n', '\n|:--|---|\n')],
    ['several fields on a line', NOTES.replace(/\n(?=Game|Desc)/g, ' | ')],
    ['a code fence', `\`\`\`text\n${NOTES}\`\`\``],
    ['a quoted message', NOTES.replace(/^(?=.)/gm, '> ')],
    ...['：', ':', ' : ', ' = ', ' - ', ' – ', '\t', ':\u00a0'].map((mark) => [mark, NOTES.replaceAll(': ', mark)]),
    ['a bullet before each field', NOTES.replaceAll('- ', '  ◦ ').replace(/^(?=\w)/gm, '• ')],
    ['any indentation', NOTES.replace(/^/gm, (_, at) => ' '.repeat(at % 5))],
    ['capitals and CRLF', NOTES.replace(/^\w+:/gm, (key) => key.toUpperCase()).replaceAll('\n', '\r\n')],
    ['numbered clues', NOTES.replace(/Clues.*/s, 'Clue 1: It is warm\nClue 2: It hums')],
    ...['"It is warm", "It hums"', '“It is warm” and “It hums”', '["It is warm", "It hums"]'].map((clues) => [
      clues,
      NOTES.replace(/Clues.*/s, `clues: ${clues}`),
    ]),
  ])('%s', (_, content) => expect(read(content)).toEqual([ORB]));

  test.each([
    ['a blank line between', `${NOTES}\n${BOX_NOTES}`],
    ['nothing between', NOTES + BOX_NOTES],
    ['rules and headings between', `# Loot\n## One\n${NOTES}\n---\n\n## Two\n${BOX_NOTES}***`],
    ['each game above its name', (NOTES + BOX_NOTES).replace(/(Name.*\n)(Game.*\n)/g, '$2$1')],
    ['bold circles', NOTES + BOX_NOTES.replace(/^[DE]:/gm, '- **$&**')],
    ['CSV', CSV],
    ['CSV with a title, and empty rows', `My loot,,,,,,\n,,,,,,\n${CSV},,,,,,\n`],
    [
      'a column for each artifact',
      'Name,Orb,Box\nGame,gurps,exp\nDescription,A glass ball.,\nTruth,A lamp.,\nClues,"It is warm\nIt hums",\nTL,,11\nCircle D,,A lid lifts.\nCircle E,,It ticks.\n',
    ],
    ['semicolons', CSV.replaceAll(',', ';')],
    ['tabs', CSV.replaceAll(',', '\t')],
    [
      'a column for each entry',
      'Name,Game,Description,Truth,Clue 1,Clue 2,TL,Circle D,Circle E\nOrb,GURPS,A glass ball.,A lamp.,It is warm,It hums\nBox,EXP,,,,,11,A lid lifts.,It ticks.',
    ],
  ])('two artifacts, with %s', (_, content) => expect(read(content)).toEqual([ORB, BOX]));

  test.each([
    ['Description: A ball.\n\nIt is cold to the touch.', { description: 'A ball.\n\nIt is cold to the touch.' }],
    ['Truth: "Hello": that is #1 on its list', { truth: '"Hello": that is #1 on its list' }],
    ['Description: A ball.\nThe label says: shake me', { description: 'A ball.\nThe label says: shake me' }],
    ['Truth: *Very* hot, & [REDACTED]', { truth: '*Very* hot, & [REDACTED]' }],
    [
      'Clues:\n- Warning: it is hot\n- It hums, and\nit ticks',
      { clues: ['Warning: it is hot', 'It hums, and it ticks'] },
    ],
    ['Clues: It is red, not blue', { clues: ['It is red, not blue'] }],
    ['Only skills: Guns, Armoury or Engineer.', { 'only-skills': ['Guns', 'Armoury', 'Engineer'] }],
    ['Only skills:\n- Research\n- Guns', { 'only-skills': ['Research', 'Guns'] }],
    ['Complexity: −2 (fiddly)\nTL: **11**\nResearch: Yes.', { complexity: -2, tl: 11, research: true }],
    ['Only skills: Guns / Armoury', { 'only-skills': ['Guns', 'Armoury'] }],
    ['Tech level: TL12^', { tl: 12 }],
    ['Effect: none', {}],
    ['Effect: none\n\n', {}],
    ['Effect: "none"', { effect: 'none' }],
  ])('%j', (lines, fields) => expect(read(orb(lines))).toEqual(only(fields)));

  test('a game that is given once, at the top', () => {
    expect(read('Game: exp\n\nName: Box\nName: Tub').map(({ game }) => game)).toEqual(['exp', 'exp']);
  });
});

describe('is asked about, and read by the answer', () => {
  const ball = { description: 'A ball.' };
  test.each([
    ['Description: A ball.\nTurth: A bomb.', 'It is truth', { ...ball, truth: 'A bomb.' }],
    ['Description: A ball.\nTurth: A bomb.', 'It is part', { description: 'A ball.\nTurth: A bomb.' }],
    ['Description: A ball.\nNote to self: a bomb.\nTell Bo.\nTL: 3', 'Leave', { ...ball, tl: 3 }],
    ['Description: A ball.\nWhat it really is: a bomb.', 'It is truth', { ...ball, truth: 'a bomb.' }],
    ['Description: A ball.\nSecret - a bomb.', 'It is truth', { ...ball, truth: 'a bomb.' }],
    ['Description: A ball.\nTruth a bomb.', 'It is truth', { ...ball, truth: 'a bomb.' }],
    ['Description: A ball.\n\n**GM only**\nA bomb.', 'It is truth', { ...ball, truth: 'A bomb.' }],
    ['Description: A ball.\n---\nGive this one to Bo after the fight.', 'Leave', ball],
    ['Description: A ball.\nGM ONLY\nA bomb.', 'Leave', ball],
    ['Description: A ball.\nDescription (GM): A bomb.', 'Leave', ball],
    ['Description: A ball.\nUse: by May', 'It is part', { description: 'A ball.\nUse: by May' }],
    ['Description: A ball. Truth: none', 'It is part', { description: 'A ball. Truth: none' }],
    ['Clues:\n- Red\nFalse clues:\n- Blue', 'It is false', { clues: ['Red'], 'false-theories': ['Blue'] }],
    ['Clues:\n- Red\n- Effect: Ouch', 'It is part', { clues: ['Red', 'Effect: Ouch'] }],
    ['Clues:\n- Red\n- Name: Zog', 'It is part', { clues: ['Red', 'Name: Zog'] }],
    ['Clues:\n- Red\nTell Bo first', 'Leave', { clues: ['Red'] }],
    ['Clues: Red; Warm', 'Several', { clues: ['Red', 'Warm'] }],
    ['Clues: [1,000 dots, "Red, not blue"]', 'Several', { clues: ['1,000 dots', 'Red, not blue'] }],
    ['Clues: Red, Warm', 'One', { clues: ['Red, Warm'] }],
    ['Clues: • Red • Warm', 'Several', { clues: ['Red', 'Warm'] }],
    ['Description: A ball.\n(GM only: a bomb, so do not tell them)', 'Leave', ball],
    ['Description: A ball.\n||It is a bomb, and will go off at dawn.||', 'Leave', ball],
    ['Description: A ball.  # a bomb', 'Leave', ball],
    ['Truth: It is # 1', 'It is part', { truth: 'It is # 1' }],
    ['Labels: has a manual', 'It is manual', { labels: 'manual' }],
    ['Research: yes, in the library', 'It is yes', { research: true }],
    ['TL9', 'It is tl', { tl: 9 }],
    ['TL: 3\nComplexity 2', 'It is complexity', { tl: 3, complexity: 2 }],
    ['A ball, with no truth in it.', 'It is description', { description: 'A ball, with no truth in it.' }],
  ])('%j: %s', (lines, label, fields) => {
    expect(outcomeOf(orb(lines)).question).toMatch(/^Line [3-5]: /);
    expect(read(orb(lines), [label])).toEqual(only(fields));
  });

  test('one answer does for a word wherever it comes, but not for both a secret text and a public one', () => {
    const twice = 'Name: A\nGame: exp\nTruth: x\nPS: y\nName: B\nGame: exp\nTruth: x\nPS: y\n';
    expect(read(twice, ['It is part']).map(({ truth }) => truth)).toEqual(['x\nPS: y', 'x\nPS: y']);
    expect(read(`${twice}Description: z\nPS: y`, ['It is part']).question).toMatch(/^Line 10/);
  });

  test('a heading for a name, and no game', () => {
    expect(read('# Orb\nTL: 3', ['It is name', 'GURPS'])).toEqual(only({ tl: 3 }));
  });

  test('a name that is called something else, or is well above the first field', () => {
    const expected = only({ tl: 3, truth: 'A lamp.' });
    const fields = 'Game: gurps\nTL: 3\nTruth: A lamp.';
    expect(read(`__**Orb**__\nMade: May\n${fields}`, ['It is name', 'Leave'])).toEqual(expected);
    expect(read('Item,Game,TL,Truth\nOrb,gurps,3,A lamp.', ['It is name'])).toEqual(expected);
  });

  test('a value on a misspelt line is not lost', () => {
    expect(read(orb('Complexty 2'), ['It is complexity']).refusal).toMatch(/^Line 3: complexity must/);
  });

  test('a column that is no field', () => {
    const sheet = 'Name,Game,Secret,Found by\nOrb,gurps,A lamp.,Bo';
    expect(read(sheet, ['It is truth', 'Leave'])).toEqual(only({ truth: 'A lamp.' }));
  });
});

test.each([
  [orb('Complexity: 9\nResearch: maybe'), /2 mistakes.\nLine 3: complexity must.*\nLine 4: research must/],
  [orb('Truth: A lamp.\nTruth: A bomb.'), /^Line 4: truth is there twice/],
  [orb('Name: orb\nGame: exp'), /^Line 3: “orb” is also the name on line 1/],
  ['Game: exp\nTL: 3', /^Line 1: this artifact has no name/],
  ['Orb\nTruth: A lamp.\n\nName: Rod\nGame: exp', /^Line 2: this artifact has no name/],
  ['Dear Bo, see you on Friday.', /no artifacts/],
  [`${HEADINGS}\nOrb,gurps,A ball, cold,A lamp.,`, /^Row 2: it has more cells/],
  [`${HEADINGS}\nOrb,gurps,"A ball,A lamp.,\nRod,gurps,,,`, /^Row 2: .*quotes/],
  ['a\n'.repeat(200_000), /far more lines/],
])('is refused: %#', (content, cause) => expect(outcomeOf(content).refusal).toMatch(cause));
