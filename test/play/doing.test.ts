import { expect, test } from 'vitest';
import { BOX, ROD } from '../support/artifacts.ts';
import { expectRefusal, fileText, openTable, text } from '../support/table.ts';

const doing = 'I point it at the *wall*';

test.each([
  ['enigma try', { skill: 'Guns' }],
  ['enigma intuition', { skills: 'Guns, Surgery' }],
  ['enigma research', { level: 14 }],
  ['enigma gadgeteer', { level: 14 }],
  ['aid roll', {}],
  ['aid theatrical', {}],
])('/%s carries what the character does, on its card and in the history', async (path, values) => {
  const { ana, history } = await openTable();
  await ana.command('character set', { name: 'Ana', skills: 'Guns 12', int: 10, intuition: true, gadgeteer: 'yes' });
  expect(text(await ana.command(path, { artifact: 'Orb', doing, ...values }))).toContain(doing);
  expect((await history('Orb', ana)).events).toMatchObject([{ doing }]);
  const file = fileText(await (await ana.command('artifact history', { artifact: 'Orb' })).settled());
  expect(file).toContain('I point it at the \\*wall\\*');
});

test('it goes with one roll only', async () => {
  const { ana, prepare, rolls } = await openTable();
  await prepare(BOX);
  await ana.click((await ana.command('aid roll', { artifact: 'Box', int: 10, doing })).message, 'Roll');
  expect((await rolls('Box')).map((roll) => roll.doing)).toEqual([doing, undefined]);
  expectRefusal(await ana.command('aid roll', { artifact: 'Box', doing: 'x'.repeat(201) }), /at most 200/);
});

test('the GM reads it when ruling, and it waits for the roll unless that is withdrawn', async () => {
  const { gm, ana, prepare, rolls, dice } = await openTable();
  await prepare({ ...ROD, 'only-skills': undefined });
  await dice('4 4 4  4 4 4');
  const attempt = { artifact: 'Rod', skill: 'Guns', level: 12 };
  const waiting = await ana.command('enigma try', { ...attempt, doing });
  expect(text(waiting)).toContain(doing);
  expect(text(await gm.command('gm inbox'))).toContain(doing);
  await gm.click(waiting.message, 'Fits');
  await ana.click((await ana.command('enigma try', { ...attempt, skill: 'Surgery', doing })).message, 'Withdraw');
  await ana.command('enigma try', attempt);
  expect((await rolls('Rod')).map((roll) => roll.doing)).toEqual([doing, undefined]);
});

test('with a GM, the approach form asks for it too', async () => {
  const { ana, prepare, rolls } = await openTable();
  await prepare(ROD);
  const { message } = await ana.command('artifact show', { artifact: 'Rod' });
  await ana.submit(await ana.click(message, 'My turn'), { skill: 'Guns 12', doing });
  expect(await rolls('Rod')).toMatchObject([{ doing }]);
});
