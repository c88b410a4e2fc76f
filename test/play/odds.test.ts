import { expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, openTable, text } from '../support/table.ts';

test('/enigma odds charts the outcomes, and says the three stakes in words', async () => {
  const card = text(await (await openTable()).ana.command('enigma odds', { level: 12 }));
  expect(card).toMatch(/Disaster +0.2%.*Solved +6.1% █/s);
  expect(card).toMatch(/injured.*: 9.6%.*\nThe device is destroyed: 0.2%.*\nIts main function becomes usable: 17.0%/);
});

test('on an artifact it counts the used rows and the earlier attempts', async () => {
  const table = await openTable();
  await table.prepare({ ...ROD, complexity: 4 });
  await table.dice(`${EVEN} 3 3 1`);
  await table.ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
  expectRefusal(
    await table.gm.command('enigma odds', { artifact: 'Rod', character: 'Ana' }),
    /Guns 10, with Complexity \+4, Earlier attempts −1.*Nothing +0%/s,
  );
});

test('a forced row stays out of a quick artifact’s public odds', async () => {
  const { gm, ana } = await openTable();
  await gm.command('gm claim');
  await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns', level: 16 });
  const before = text(await ana.command('enigma odds', { artifact: 'Orb' }));
  await gm.command('gm force', { artifact: 'Orb', character: 'Ana', row: 0 });
  expect(text(await ana.command('enigma odds', { artifact: 'Orb' }))).toBe(before);
});

test('/aid odds sets the five paces side by side, in lines that fit a phone', async () => {
  const { message } = await (await openTable()).ana.command('aid odds', { int: 10, class: 'nomad' });
  expect(text(message)).toMatch(
    /Very careful +100% +0% +0%\nCareful.*\nNormal +15.0% 69.6% 15.5%\nRushed.*\nVery rushed/,
  );
  expect(text(message)).toMatch(/Very careful +78.4 21 h 33 min/);
  for (const line of message.embeds[0].fields.flatMap(({ value }) => value.split('\n')))
    expect(line.length).toBeLessThanOrEqual(32);
});

test('/aid odds on an artifact starts from where the persona stands', async () => {
  const table = await openTable();
  await table.prepare(BOX);
  await table.dice('1 1');
  await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  expectRefusal(
    await table.gm.command('aid odds', { artifact: 'Box', character: 'Ana' }),
    /from circle E.*Activated 37.5% · F 25.0% · A 37.5%/s,
  );
});

test('a level typed after the skill needs no character, and gives way to the level option', async () => {
  const { ana } = await openTable();
  expect(text(await ana.command('enigma odds', { skill: 'Guns 12' }))).toMatch(/\nGuns 12, with.*usable: 17.0%/s);
  expect(text(await ana.command('enigma odds', { skill: 'Guns 12', level: 14 }))).toContain('\nGuns 14, with');
  expectRefusal(await ana.command('enigma odds', { skill: 'Guns' }), /Give a level/);
});

test('a destroyed artifact has no odds', async () => {
  const { gm, ana, dice } = await openTable();
  await gm.command('gm claim');
  await dice(`${EVEN} 1 1 1`);
  await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns', level: 10, appropriate: false });
  expectRefusal(await ana.command('enigma odds', { artifact: 'Orb' }), /Orb is destroyed/);
});

test.each([
  ['enigma odds', { skill: 'Traps' }],
  ['enigma odds', { skill: 'Traps', artifact: 'Orb' }],
  ['aid odds', {}],
])('a GM’s /%s for a player’s character keeps their numbers private (%o)', async (command, options) => {
  const { gm, ana } = await openTable();
  await gm.command('gm claim');
  await ana.command('character set', { skills: 'Guns 12, Traps 17', int: 14 });
  await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns' });
  expectRefusal(await gm.command(command, { ...options, character: 'Ana' }), /📊/);
  expect((await ana.command(command, options)).message.ephemeral).toBe(false);
});
