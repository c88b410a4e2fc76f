import { expect, test } from 'vitest';
import { BOX, EVEN } from '../support/artifacts.ts';
import { gcsSheet } from '../support/sheets.ts';
import { expectRefusal, fileText, openTable, text, USERS } from '../support/table.ts';

test('a GURPS evening: a GM, three players, a ruling, a false theory, an injured bystander and an undo', async () => {
  const table = await openTable();
  const { gm, ana, bo, cy, dice } = table;

  const panel = await gm.command('artifact create', { name: 'Glass egg', game: 'gurps' });
  expect(text(await panel.followUp())).toContain(`<@${USERS.gm.id}>`);
  await gm.submit(await gm.click(panel.message, 'Story'), {
    description: 'It is warm.',
    truth: 'A field hospital.',
    primary: 'Heals 2d.',
  });
  await gm.submit(await gm.click(panel.message, 'Discoveries'), {
    clues: 'It leans towards the hurt.',
    'false-theories': 'It leans towards gold.',
  });
  const egg = await (await gm.click(panel.message, 'Reveal')).followUp();
  expect(text(egg)).toContain('It is warm.');

  await table.upload(
    ana,
    'character import',
    gcsSheet({ name: 'Doc', iq: 13, tl: 8, skills: [{ name: 'First Aid', level: 10 }] }),
  );
  const waiting = await ana.submit(await ana.click(egg, 'My turn'), { 'known-skill': 'First Aid' });
  expect(waiting.message.pinged.users).toEqual([USERS.gm.id]);
  expectRefusal(await ana.click(waiting.message, 'Fits'), /Only a GM/);
  await dice(`${EVEN} 3 3 4`);
  const theory = await gm.click(waiting.message, 'Fits');
  expect((await theory.followUp()).pinged.users).toEqual([USERS.ana.id]);
  expect(text(theory)).toContain('> It leans towards gold.');
  expect(text(await gm.click(theory.message, 'GM view'))).toContain('row 10, a false theory');

  const hammering = await bo.command('enigma try', { artifact: 'glass EGG', skill: 'Axe/Mace', level: 10 });
  await dice(`${EVEN} 6 4 4  5 6`);
  expect(text(await gm.click(hammering.message, "Doesn't fit"))).toContain('Doc takes 11 damage');

  await dice(`${EVEN} 1 1 1  6 6 6`);
  const wreck = await cy.command('enigma try', { artifact: 'Glass egg', skill: 'Axe/Mace', level: 10 });
  expect(text(wreck)).toContain('destroyed');
  expectRefusal(await ana.click(theory.message, 'Try again'), /destroyed/);
  const undone = await gm.click((await gm.click(wreck.message, 'GM view')).message, 'Undo');
  expect(text(await undone.followUp())).toContain('The GM took back Cy’s attempt');

  await dice('2 2 2  6 5 5');
  expect(text(await ana.click(theory.message, 'Try again'))).toMatch(/Solved.*A field hospital/s);

  expect(await table.rolls('Glass egg')).toMatchObject([
    { character: 'Doc', row: 10, undone: false },
    { character: 'Bo', row: 4, damage: 11, bystander: 'Doc', undone: false },
    { character: 'Cy', row: 0, damage: 18, undone: true },
    { character: 'Doc', row: 19, minutes: 1, undone: false },
  ]);
  const recap = fileText(await bo.command('artifact history', { artifact: 'Glass egg' }));
  expect(recap).toMatch(/A theory.*It bites.*taken back.*Solved/s);
  expect(recap).not.toMatch(/row \d|false theory|towards the hurt|does not fit/);
});

test('an EXP game by post, in a thread: an activation, a handover, two days away and cumulative damage', async () => {
  const parent = await openTable();
  await parent.gm.command('gm claim');
  const thread = parent.channel({ type: 11, parentId: parent.channelId });
  const { gm, ana, bo, dice } = thread;
  await thread.prepare({ ...BOX, durability: 'fragile', class: 'veterinarian' });

  await dice('2 5  3 5');
  const atE = await ana.command('aid roll', { artifact: 'Box', int: 10, class: 'nomad' });
  parent.discord.age(atE.message, 3 * 24 * 60 * 60 * 1000);
  const activated = await ana.click(atE.message, 'Roll');
  expect(text(activated)).toContain(BOX.activation);

  await dice('5 5');
  await bo.command('aid roll', { artifact: 'Box', int: 10, class: 'veterinarian' });
  await dice('3 5  4 5');
  const atC = await ana.click((await ana.click(activated.message, 'Roll')).message, 'Roll');
  const handedOver = await (await ana.click((await bo.click(atC.message, 'Take over')).message, 'Confirm')).followUp();
  expect(text(handedOver)).toMatch(/Bo carries on from C.*\+2 from activations/s);

  expect(text(await gm.command('gm time', { hours: 48 }))).toMatch(/back at Start.*Bo, at Box/s);
  let card = await bo.choose(
    (await bo.click((await bo.command('artifact show', { artifact: 'Box' })).message, 'My turn')).message,
    'very-rushed',
  );
  await dice('1 5');
  card = await bo.click(card.message, 'Roll');
  expect(text(card)).toMatch(/More than a day.*At A.*Activations \+2/s);

  await dice('4 4  1 4 95  1 4  4 4  1 4 95');
  for (let rolls = 0; rolls < 5; rolls++) card = await bo.click(card.message, 'Roll');
  expect(text(card)).toContain('alarming noise');
  expect(text(await gm.click(card.message, 'GM view'))).toMatch(/Performance: 9%.*critical ×2/s);

  await dice('8 4  8 4  8 4');
  const end = await bo.click(card.message, 'Keep rolling');
  expect(text(end)).toMatch(/Identified.*It regrows a limb/s);
  const { artifact, events } = await thread.history('Box');
  expect(artifact).toMatchObject({ name: 'Box', destroyed: false, performance: 9 });
  expect(events[1]).toMatchObject({
    type: 'aid-roll',
    character: 'Ana',
    from: 'E',
    to: 'activated',
    total: 3,
    minutes: 5,
    undone: false,
  });
  expectRefusal(await parent.ana.command('artifact show', { artifact: 'Box' }), /no artifact called Box/);
});
