import { expect, test } from 'vitest';
import { BOX } from '../support/artifacts.ts';
import { atBox } from '../support/exp.ts';
import { expectRefusal, fileText, inputsOf, labels, openTable, text } from '../support/table.ts';

const in2026 = (changes = {}) => atBox({ edition: 2026, ...changes });

async function editionsIn({ gm }) {
  const file = fileText(await (await gm.command('artifact export')).settled());
  return file.match(/name: .*|edition: .*/g).map((line) => line.replace(/^\w+: |['"]/g, ''));
}

test('a channel’s edition goes to its new artifacts and its threads’, and changes none that is there', async () => {
  const table = await openTable();
  await table.prepare(BOX);
  expect(text(await table.gm.command('gm settings', { edition: '2026' }))).toContain('EXP edition: 2026');
  await table.prepare({ ...BOX, name: 'Can' }, { ...BOX, name: 'Old', edition: 'classic' });
  await table.prepare({ name: 'Rod', game: 'gurps' });
  await table.ana.command('aid roll', { artifact: 'Quick', class: 'spie' });
  const thread = table.channel({ parentId: table.channelId, type: 11 });
  expect(text(await thread.ana.command('aid roll', { artifact: 'Tin' }))).toContain('d10');

  await table.gm.command('gm settings', { edition: 'classic' });
  await table.prepare(BOX, { ...BOX, name: 'Can' });
  expect(await editionsIn(table)).toEqual(['Box', 'Can', '2026', 'Old', 'classic', 'Quick', '2026', 'Rod']);
});

test('2026 asks once for a class, and for INT only when a roll uses it', async () => {
  const table = await openTable();
  const { ana } = table;
  const form = await ana.command('aid roll', { artifact: 'Tin', edition: '2026' });
  expect(inputsOf(form)).toEqual(['class']);
  await table.gm.command('gm claim');
  await table.dice('1 1 1 1');
  await ana.submit(form, {});
  const { message } = await ana.command('aid roll', { artifact: 'Tin' });
  expect((await table.rolls('Tin')).map(({ to }) => to)).toEqual(['E', 'activated']);
  expect(inputsOf(await ana.click(message, 'Switch it off'))).toContain('int');
});

test('a prepared artifact’s edition is not set with a roll', async () => {
  const { roll, ana } = await atBox();
  expectRefusal(await roll('5 1', ana, { edition: '2026' }), /not a quick artifact/);
});

test('in 2026 the dice are a d10 and a d12, and INT and skill add nothing', async () => {
  const { roll, ana, bo, rolls } = await in2026();
  await roll('10 1', ana, { int: 20 });
  await roll('12 1', bo, { class: 'mechanic', 'skill-bonus': 5 });
  expect(await rolls('Box')).toMatchObject([
    { sides: 10, total: 10, to: 'B' },
    { sides: 12, total: 12, to: 'B' },
  ]);
});

test('in 2026 the first landing on Damaged does harm, and adds 1 to later rolls', async () => {
  const { rollAt, roll, performance, rolls } = await in2026({ tl: 12, durability: 'sturdy' });
  expect(text(await rollAt('F', '1 1 99'))).toContain('a further +1');
  expect(await performance()).toBe(30);
  await roll('4 1');
  expect((await rolls('Box')).at(-1)).toMatchObject({ total: 5, to: 'B' });
});

test('under 10% it stops and cannot go off, yet can be identified; under 1% it is destroyed', async () => {
  const table = await in2026();
  const { rollAt, ana, bo, history } = table;
  await rollAt('E', '1 1', bo);
  await rollAt('F', '1 1 100');
  expect((await history('Box')).artifact).toMatchObject({ performance: 1, destroyed: false, running: false });
  await rollAt('E', '1 1');
  expect((await history('Box')).artifact.running).toBe(false);
  const { message } = await rollAt('D', '9 1');
  expect(text(await ana.click(message, 'Check its condition'))).toContain('too damaged to work');
  await table.gm.command('gm set', { artifact: 'Box', character: 'Bo', activations: 0 });
  await rollAt('F', '1 1 11', bo);
  expect((await history('Box')).artifact).toMatchObject({ performance: 0, destroyed: true });
});

test.each([
  ['2026', { class: 'nomad' }, 'nomad', 'everything', undefined],
  ['2026', { class: 'nomad' }, 'spie', undefined, undefined],
  ['2026', {}, 'mechanic', 'everything', undefined],
  ['2026', {}, 'nomad', undefined, undefined],
  ['2026', { weapon: '1d6' }, 'mercenary', 'everything', undefined],
  ['2026', { weapon: '1d6' }, 'nomad', undefined, undefined],
  ['2026', { weapon: '1d6', 'discharge-identifies': true }, 'nomad', 'use', 'use'],
  ['classic', { class: 'nomad' }, 'mechanic', undefined, undefined],
  ['classic', { weapon: '1d6' }, 'nomad', 'use', 'use'],
])('%s: activating %j teaches a %s %s, and an onlooker %s', async (edition, fields, personaClass, hers, onlookers) => {
  const table = await atBox({ edition, ...fields });
  await table.ana.command('character set', { class: personaClass });
  await table.place('B', table.bo);
  await table.rollAt('E', '1 1');
  expect([table.stateOf('Ana').insight, table.stateOf('Bo').insight]).toEqual([hers, onlookers]);
});

test('the odds take the edition from the option, the artifact or the channel', async () => {
  const { gm } = await in2026();
  const odds = async (values?) => text(await gm.command('aid odds', values)).match(/Normal +([\d.]+)/)[1];
  expect([await odds(), await odds({ edition: '2026' }), await odds({ artifact: 'Box' })]).toEqual([
    '15.0',
    '55.7',
    '55.7',
  ]);
  await gm.command('gm settings', { edition: '2026' });
  expect([await odds({ int: 20 }), await odds({ edition: 'classic' })]).toEqual(['55.7', '15.0']);
});

test.each(['discover', 'invent'])(
  '/artifact %s takes the edition that is named, or else the channel’s',
  async (verb) => {
    const { gm, db } = await openTable();
    await gm.command('gm claim');
    const make = (values) => gm.command(`artifact ${verb}`, { game: 'exp', ...values });
    await make({});
    await make({ edition: '2026' });
    await gm.command('gm settings', { edition: '2026' });
    await make({});
    await make({ edition: 'classic' });
    expectRefusal(await make({ game: 'gurps', edition: '2026' }), /one edition of GURPS/);
    const editions = db.prepare("SELECT fields ->> 'edition' FROM definitions ORDER BY rowid").pluck().all();
    expect(editions).toEqual([null, '2026', '2026', 'classic']);
  },
);

test('a mystery can be played as a team, whose rolls earn its experiments', async () => {
  const { ana, bo, db, gm, dice } = await openTable();
  await gm.command('gm claim');
  for (const seat of [ana, bo]) await seat.command('character set', { class: 'nomad' });
  await ana.command('artifact discover', { game: 'exp', edition: '2026' });
  const artifact = db.prepare('SELECT name FROM artifacts').pluck().get();
  await dice('9 1 9 9 1');
  const { message } = await bo.click((await ana.command('aid roll', { artifact })).message, 'Join');
  expect(labels(message).length).toBeLessThanOrEqual(5);
  expect(text(await ana.click(message, 'Roll'))).toContain('d10: 9, d10: 9, average 9');
  expect(db.prepare("SELECT condition ->> 'earned' FROM artifacts").pluck().get()).toBe(2);
});
