import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.ts';
import { foundrySheet, gcsSheet } from '../support/sheets.ts';
import { expectRefusal, fileText, openForm, openTable, text } from '../support/table.ts';

test('a file typed without a care for YAML imports as it was meant', async () => {
  const table = await openTable();
  const file = [
    'Name: “Orb”',
    'Game: GURPS 4e',
    'Tech level: TL 11  # a guess',
    'Effect: none',
    'Only skills: Guns, Armoury or Engineer.',
    'Clues:',
    '  • It is red, not blue',
    '  • It hums',
  ];
  await table.upload(table.gm, 'artifact import', file.join('\r\n'));
  const { artifact } = await table.history('Orb');
  expect(artifact).toMatchObject({
    tl: 11,
    'only-skills': ['Guns', 'Armoury', 'Engineer'],
    clues: ['It is red, not blue', 'It hums'],
  });
  expect(artifact.effect).toBeUndefined();
});

test('skills on one line all fit, though the file is laid out as 0.1.0 would have exported it', async () => {
  const { gm, ana, upload, dice, rolls } = await openTable();
  const header = 'artifacts:\n  - name: Rod\n    game: gurps\n    revealed: true\n';
  await upload(gm, 'artifact import', `${header}    only-skills:\n      - Guns, Armoury or Engineer\n`);
  await dice('3 3 4, 2 2 2');
  await ana.command('enigma try', { artifact: 'Rod', skill: 'Armoury', level: 10 });
  expect(await rolls('Rod')).toMatchObject([{ appropriate: true, row: 6 }]);
});

const send = async ({ gm, discord }, content, filename = 'notes.txt') =>
  (await gm.command('artifact import', { file: discord.attach(filename, content) })).settled();
const answer = async ({ gm }, question, label) => (await gm.click(question.message, label)).settled();

test('misspelt fields are asked about one by one, and nothing is stored until the last answer', async () => {
  const table = await openTable();
  const first = await send(table, 'Name: Orb\nGame: exp\nDescription: A ball.\nTurth: A bomb.\nActivaton: tell Bo');
  const second = await answer(table, first, 'It is truth');
  expect(table.stored().artifacts).toEqual([]);
  await answer(table, second, 'Leave it out, down to the next field');
  expect((await table.history('Orb')).artifact).toMatchObject({ description: 'A ball.', truth: 'A bomb.' });
});

test('mistakes are named at once, and the secret is stored nowhere', async () => {
  const table = await openTable();
  const before = table.stored();
  const file = 'Name,Game,TL,Truth\nOrb,exp,99,A bomb.\nRod,chess,3,';
  expectRefusal(await send(table, file, 'loot.csv'), /2 mistakes.\nRow 2.*\nRow 3/);
  expect(table.stored()).toEqual(before);
});

test('a file’s name can say that it is YAML', async () => {
  const table = await openTable();
  await send(table, 'name: Orb\ngame: exp\ntruth: A lamp.  # tell Bo', 'orb.yml');
  expect((await table.history('Orb')).artifact.truth).toBe('A lamp.');
});

describe('what the players will see', () => {
  const DESCRIPTION = 'A ball. (Remember that it is a bomb.)';
  const notes = (revealed, description = DESCRIPTION, truth = 'A lamp.') =>
    `Name: Orb\nGame: gurps\nRevealed: ${revealed}\nDescription: ${description}\nTruth: ${truth}`;

  test('follows the import of a hidden artifact, in private', async () => {
    const table = await openTable();
    const preview = await (await send(table, notes('no'))).followUp();
    expect(text(preview)).toContain(DESCRIPTION);
    expect(text(preview)).not.toContain('A lamp.');
    expectRefusal({ message: preview }, /players will see/);
  });

  test('comes before the import of a revealed one, which can be cancelled', async () => {
    const table = await openTable();
    const question = await send(table, notes('yes'));
    expect(text(question)).toContain(DESCRIPTION);
    await table.gm.click(question.message, 'Cancel');
    expect(table.stored().artifacts).toEqual([]);
  });

  test('comes before a public text in play changes, but not a secret one', async () => {
    const table = await openTable();
    const stored = async () => (await table.history('Orb')).artifact;
    await answer(table, await send(table, notes('yes', 'A ball.')), 'Import');
    await send(table, notes('no', 'A ball.', 'A torch.'));
    const question = await send(table, notes('no'));
    expect(await stored()).toMatchObject({ description: 'A ball.', truth: 'A torch.' });
    await answer(table, question, 'Import');
    expect(await stored()).toMatchObject({ description: DESCRIPTION });
  });

  test.each([4, 9])('is never cut, for %i long descriptions', async (length) => {
    const table = await openTable();
    const files = Array.from({ length }, (_, at) =>
      notes('yes', `${'word '.repeat(195)}end${at}`).replace('Orb', `N${at}`),
    );
    const question = await send(table, files.join('\n'));
    expect((length > 4 ? fileText(question) : text(question)).match(/end\d/g)).toHaveLength(length);
  });
});

test.each([
  ['https://drive.google.com/file/d/abc/view?usp=sharing', /Google page/],
  ['https://imgur.com/a/abc', /Imgur page/],
  ['https://cdn.discordapp.com/ephemeral-attachments/1/2/a.png?ex=1', /will expire/],
  ['https://files.example.com/a.png?X-Amz-Expires=300', /will expire/],
  ['https://i.imgur.com/abc.png', /^[^⚠]*$/],
  ['https://cdn.discordapp.com/attachments/1/2/a.png?ex=1', /^[^⚠]*$/],
])('a GM is told if %s will give no picture, on import and on the panel', async (image, remark) => {
  const table = await openTable();
  expect(text(await send(table, `Name: Orb\nGame: exp\nPicture: ${image}`))).toMatch(remark);
  expect(text(await table.gm.command('artifact edit', { artifact: 'Orb' }))).toMatch(remark);
});

test('circles on one line of a form are refused, unless quotes make them one text', async () => {
  const { gm, prepare, history } = await openTable();
  await prepare({ name: 'Box', game: 'exp' });
  const refusal = await gm.submit(await openForm(gm, 'Box', 'Dangers'), { circles: 'A: Plan B: run' });
  expectRefusal(refusal, /“B” seems to start another circle/);
  await gm.submit(await gm.click(refusal.message, 'Back to the form'), { circles: 'A: "Plan B: run"' });
  expect((await history('Box')).artifact.circles).toEqual({ A: 'Plan B: run' });
});

test('an alias copies its anchor, and a text that only looks like either is refused', async () => {
  const { gm, upload, history } = await openTable();
  const file = (first, second) => `- {name: Orb, game: gurps, ${first}}\n- {name: Rod, game: gurps, ${second}}`;
  const refusal = await upload(gm, 'artifact import', file('truth: &c and so on', 'truth: *Hot*'));
  expectRefusal(refusal, /Line 1: the text starts with a mark.*\nLine 2: the text starts with a mark/);

  await upload(gm, 'artifact import', file('clues: &both [It is red, It hums]', 'clues: *both'));
  await gm.submit(await openForm(gm, 'Orb', 'Discoveries'), { clues: 'It ticks' });
  expect((await history('Orb')).artifact.clues).toEqual(['It ticks']);
  expect((await history('Rod')).artifact.clues).toEqual(['It is red', 'It hums']);
});

test('a sheet sent to the wrong command is pointed to the right one', async () => {
  const table = await openTable();
  expectRefusal(await table.upload(table.gm, 'artifact import', gcsSheet()), /\/character import/);
});

test('a Foundry actor imports, though one skill is broken', async () => {
  const table = await openTable();
  const skills = [
    { name: 'Guns', specialization: 'Rifle', tl: 8, level: 13 },
    { name: 'Law', level: 922337203685477 },
  ];
  const card = text(await table.upload(table.ana, 'character import', foundrySheet({ name: 'Zoë', skills })));
  expect(card).toMatch(/Zoë.*Guns \(Rifle\)\W+13/s);
});

test('a JSON file of nearly 8 MiB imports', { timeout: 30_000 }, async () => {
  const table = await openTable();
  const entries = Array(LIMITS.list).fill('It hums. '.repeat(111));
  const artifact = (_, index) => ({ name: `N${index}`, game: 'gurps', clues: entries, controls: entries });
  const file = JSON.stringify({ artifacts: Array.from({ length: LIMITS.artifactsInChannel }, artifact) });
  expect(file.length / LIMITS.uploadBytes).toBeGreaterThan(0.95);
  expect(text(await table.upload(table.gm, 'artifact import', file))).toContain('Imported 200 artifacts');
});
