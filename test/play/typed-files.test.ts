import { expect, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.ts';
import { foundrySheet, gcsSheet } from '../support/sheets.ts';
import { expectRefusal, openForm, openTable, text } from '../support/table.ts';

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

test('three mistakes are named at once, and the secret is stored nowhere', async () => {
  const table = await openTable();
  const before = table.stored();
  const file = 'name: Specimen #7\ngame: exp\ndescription: A box\n  truth:a secret\ntl:11\n';
  expectRefusal(await table.upload(table.gm, 'artifact import', file), /3 mistakes.\nLine 1.*\nLine 4.*\nLine 5/);
  expect(table.stored()).toEqual(before);
});

test('a file that YAML would cut or run together is refused by its cause, and “Null” is a word', async () => {
  const { gm, upload, history } = await openTable();
  const file =
    '- name: Orb\n  game: gurps\n  clues: [It is 1,5 m long]\n- name: Box\n  game: exp\n  circles: A - Up, B - Down';
  expectRefusal(
    await upload(gm, 'artifact import', file),
    /Line 3: the comma after.*\nLine 6.*“B” seems to start another/,
  );
  await upload(gm, 'artifact import', 'name: Orb\ngame: gurps\nclues: [Null, Void]');
  expect((await history('Orb')).artifact.clues).toEqual(['Null', 'Void']);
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
  expectRefusal(refusal, /Line 1: the text starts with &.*\nLine 2: the text starts with \*/);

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
