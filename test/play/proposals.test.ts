import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, inputsOf, labels, openTable, text, USERS } from '../support/table.ts';

const REASON = 'Takes an hour over it';

async function prepared() {
  const table = await openTable();
  await table.prepare(ROD, BOX, { name: 'Egg', game: 'gurps' });
  const sheet = { name: 'Ana', int: 10, gadgeteer: 'yes', luck: 'yes', skills: 'Guns 10, Engineer 10' };
  await table.ana.command('character set', sheet);
  const rolled = async (artifact) =>
    (await table.history(artifact)).events.filter(({ type }) => /^(enigma|aid)-/.test(type));
  return { ...table, rolled };
}

const modifierIn = ({ secretModifiers }) => secretModifiers.find(({ name }) => /modifier/i.test(name))?.value;

describe.each([
  ['enigma try', { artifact: 'Rod', skill: 'Guns' }],
  ['enigma gadgeteer', { artifact: 'Rod' }],
  ['aid roll', { artifact: 'Box' }],
])('a player’s modifier on /%s', (command, values) => {
  const { artifact } = values;
  const ask = ({ ana }) => ana.command(command, { ...values, modifier: 2, doing: REASON });

  test.each([
    ['Allow +2', 2],
    ['Roll without it', undefined],
  ])('waits for the GM alone, and %s rolls once', async (answer, counted) => {
    const table = await prepared();
    const { ana, gm, rolled } = table;
    const { message } = await ask(table);
    expect(message.content).toContain(`<@${USERS.gm.id}>`);
    expect(text(message)).toContain(REASON);
    expectRefusal(await ana.click(message, answer), /Only a GM/);
    expect(await rolled(artifact)).toEqual([]);

    const inbox = await gm.command('gm inbox');
    expect(text(inbox)).toContain(REASON);
    const ping = await (await gm.click(message, answer)).followUp();
    expect(ping.content).toContain(`<@${USERS.ana.id}>`);
    await gm.click(inbox.message, '1 · Allow +2');
    expect((await rolled(artifact)).map((roll) => [roll.doing, modifierIn(roll)])).toEqual([[REASON, counted]]);
  });

  test('can be answered from the inbox, and waits again after an undo', async () => {
    const table = await prepared();
    const { gm, rolled } = table;
    await ask(table);
    const result = await gm.click((await gm.command('gm inbox')).message, '1 · Allow +2');
    expect(result.message.ephemeral).toBe(false);
    expect(await rolled(artifact)).toHaveLength(1);
    await gm.command('gm undo');
    expect(labels(await gm.command('gm inbox'))).toEqual(['1 · Allow +2', '1 · Roll without it']);
  });

  test('is asked its reason, and can be withdrawn', async () => {
    const { ana, gm, rolled } = await prepared();
    const form = await ana.command(command, { ...values, modifier: 2 });
    expect(inputsOf(form)).toEqual(['doing']);
    await ana.click((await ana.submit(form, { doing: REASON })).message, 'Withdraw');
    expect(labels(await gm.command('gm inbox'))).toEqual([]);
    expect(await rolled(artifact)).toEqual([]);
  });

  test('gives way to another roll only after a question', async () => {
    const table = await prepared();
    await ask(table);
    const question = await table.ana.command(command, values);
    await table.ana.click(question.message, 'Withdraw that and carry on');
    expect((await table.rolled(artifact)).map((roll) => [roll.doing, modifierIn(roll)])).toEqual([
      [undefined, undefined],
    ]);
  });

  test('rolls nothing at a locked artifact, and lapses once it is identified', async () => {
    const table = await prepared();
    const { gm, rolled } = table;
    const { message } = await ask(table);
    await gm.command('gm lock', { artifact });
    expectRefusal(await gm.click(message, 'Allow +2'), /stopped all rolls/);
    await gm.command('gm lock', { artifact, locked: false });
    await gm.command('gm identify', { artifact });
    await gm.click(message, 'Allow +2');
    expect(await rolled(artifact)).toEqual([]);
    expect(labels(await gm.command('gm inbox'))).toEqual([]);
  });
});

test('an allowed modifier then waits for a new skill, with its Luck and its distance', async () => {
  const { ana, gm, dice, rolled } = await prepared();
  const values = { artifact: 'Egg', skill: 'Guns', modifier: 3, doing: REASON, luck: true, distance: 'tools' };
  const { message } = await ana.command('enigma try', values);
  expectRefusal(await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', luck: true }), /Luck is back/);
  const view = await gm.click(message, 'GM view');
  await dice(`${EVEN} ${'3 3 4 '.repeat(3)}`);
  await gm.click((await gm.click(view.message, 'Allow +3')).message, 'Fits');
  expect(await rolled('Egg')).toMatchObject([{ row: 11, luck: true, doing: REASON }]);
});

test('a sealed artifact refuses a modifier, even in a channel with a GM', async () => {
  const { ana, db } = await prepared();
  await ana.command('artifact discover', { game: 'exp' });
  const artifact = db.prepare("SELECT name FROM artifacts WHERE kind = 'sealed'").pluck().get();
  expectRefusal(await ana.command('aid roll', { artifact, modifier: 2, doing: REASON }), /cannot add a modifier/);
});

test('an INT that is given with a modifier outlasts the form for its reason', async () => {
  const { ana } = await prepared();
  await ana.submit(await ana.command('aid roll', { artifact: 'Box', int: 14, modifier: 2 }), { doing: REASON });
  expect(text(await ana.command('character show'))).toContain('INT 14');
});
