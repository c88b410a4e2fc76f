import { ButtonStyle } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { playOf } from '../../src/game/games.ts';
import { EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, fileText, inputsOf, labels, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const UNRULED = { ...ROD, 'only-skills': undefined };

async function at(artifact, sheet = {}) {
  const table = await openTable();
  await table.prepare(artifact);
  await table.ana.command('character set', { name: 'Ana', ...sheet });
  async function land(row) {
    await table.gm.command('gm force', { artifact: 'Rod', character: 'Ana', row });
    await table.dice(`${EVEN} 2 2 2`);
    return table.ana.command('enigma try', TRY);
  }
  return { ...table, land, inbox: async () => text(await table.gm.command('gm inbox')) };
}

describe('a gadgeteer', () => {
  const TRACKING = { artifact: 'Rod', skill: 'Tracking', level: 17 };

  test('needs an invention skill, unless the GM rolls it or the artifact is quick', async () => {
    const { ana, gm } = await at(ROD, { gadgeteer: 'yes' });
    expectRefusal(await ana.command('enigma gadgeteer', TRACKING), /not an invention skill.*Engineer/);
    expect(text(await ana.command('enigma gadgeteer', { ...TRACKING, artifact: 'Lamp' }))).toContain('of analysis');
    expect(text(await gm.command('enigma gadgeteer', { ...TRACKING, character: 'Ana' }))).toContain('of analysis');
  });

  test('may use a wildcard that stands for one', async () => {
    const { ana } = await at(ROD, { gadgeteer: 'yes', skills: 'Inventor! 15' });
    const form = await ana.command('enigma gadgeteer', { artifact: 'Rod', skill: 'Inventor!' });
    expectRefusal(await ana.submit(form, { 'stands-for': 'Tracking' }), /not an invention skill/);
    expect(text(await ana.submit(form, { 'stands-for': 'Engineer (Robotics)' }))).toContain(
      'as Engineer (Robotics) 15',
    );
  });
});

test('a misfire with no effect written asks the GM for it, and its 3d is only the fallback', async () => {
  const { land, inbox } = await at(ROD);
  const card = await land(1);
  expect(text(card)).toContain(
    'Ana gets the full effect of its main function. If that cannot affect them, they take 6 damage',
  );
  expect(labels(card)).toContain('Narrate');
  expect(await inbox()).toContain('Narrate what it does to its victim');
});

test('a misfire’s 3d is only the fallback for a new victim too', async () => {
  const { bo, gm, land } = await at(ROD);
  await bo.command('character set', { name: 'Bo' });
  await land(1);
  const card = await (await gm.command('gm set', { artifact: 'Rod', victim: 'Bo' })).followUp();
  expect(text(card)).toContain('for 6 damage if its main function cannot affect them');
});

test('a new victim for a character who has hit nobody does not deny another’s mishap', async () => {
  const { bo, gm, land } = await at(ROD);
  await bo.command('character set', { name: 'Bo' });
  await land(3);
  const refusal = await gm.command('gm set', { artifact: 'Rod', character: 'Bo', victim: 'Bo' });
  expectRefusal(refusal, /No recent attempt by Bo at Rod/);
});

describe('rows 19 and 20 with no texts', () => {
  const BARE = { name: 'Rod', game: 'gurps', 'only-skills': ['Guns'] };
  const TAUGHT = ['what it really is', 'the primary function', 'a secondary function'];

  test.each([
    [19, TAUGHT],
    [20, [...TAUGHT, 'a lucky, unintended use']],
  ])('row %i asks for everything that it teaches', async (row, wanted) => {
    const { land, inbox } = await at(BARE);
    await land(row);
    expect((await inbox()).match(/(?<=Narrate ).*(?=, for)/g).sort()).toEqual(wanted.toSorted());
  });

  test('ask for nothing twice', async () => {
    const { land, inbox } = await at(BARE);
    await land(15);
    await land(19);
    expect(await inbox()).toContain('3 things');
  });
});

describe('solved means solved', () => {
  test('with the power switch, and without Try again', async () => {
    const card = await (await at(ROD)).land(19);
    expect(text(card)).toContain('Power switch: found');
    expect(labels(card)).not.toContain('Try again');
  });

  test('so a further attempt asks first, by any route', async () => {
    const { ana, bo, gm, land, rolls } = await at(ROD, { gadgeteer: 'yes' });
    const { message: old } = await land(11);
    await gm.command('gm identify', { artifact: 'Rod' });
    const questions = [
      await ana.click(old, 'Try again'),
      await ana.click(old, 'Change approach'),
      await ana.command('enigma try', TRY),
      await ana.command('enigma gadgeteer', { artifact: 'Rod', level: 12 }),
      await bo.command('enigma try', TRY),
    ];
    for (const question of questions) expectRefusal(question, /already knows what Rod is/);
    expect(await rolls('Rod')).toHaveLength(1);
    expect(text(await ana.click(questions[0].message, 'Carry on'))).toContain('Attempt 2');
  });
});

describe('/enigma odds', () => {
  test('with no artifact uses the active character, and names what it counted', async () => {
    const { ana, bo } = await at(ROD, { skills: 'Guns 12', 'danger-sense': true, intuition: true });
    const card = await ana.command('enigma odds', { skill: 'Guns' });
    expect(text(card)).toMatch(/^Ana\n.*Guns 12, with Danger Sense \+2, Intuition \+4\./s);
    const byHand = await bo.command('enigma odds', { level: 12, modifier: 6 });
    expect(card.message.embeds[0].fields).toEqual(byHand.message.embeds[0].fields);
    expect(text(await ana.command('enigma odds', { skill: 'Traps' }))).toContain('Traps 5 (default, IQ−5)');
  });

  test('at an artifact weighs a newcomer for a GM who has no character', async () => {
    const { gm } = await at({ ...ROD, complexity: 2 });
    expectRefusal(await gm.command('enigma odds', TRY), /^A newcomer · Rod.*Guns 10, with Complexity \+2.*If it fits/s);
    expectRefusal(await gm.command('enigma odds', { artifact: 'Rod' }), /Add the skill option, or name another/);
    expect(text(await gm.command('character list'))).toContain('no characters');
  });

  test('has bands that add up to its three figures', async () => {
    const card = text(await (await openTable()).ana.command('enigma odds', { level: 12 }));
    const figures = [...card.matchAll(/: ([\d.]+)% \((.*)\)/g)];
    expect(figures).toHaveLength(3);
    for (const [, figure, bands] of figures) {
      const shares = bands.split(' + ').map((band) => Number(new RegExp(`${band} +([\\d.]+)%`).exec(card)[1]));
      expect(Math.abs(shares.reduce((a, b) => a + b) - Number(figure))).toBeLessThan(0.11);
    }
  });
});

describe('a ruling', () => {
  test('on the waiting card puts the result in its place, and pings the player in a new message', async () => {
    const { ana, gm, dice } = await at(UNRULED);
    const { message } = await ana.command('enigma try', TRY);
    await dice(`${EVEN} 3 4 4`);
    const ruled = await gm.click(message, 'Fits');
    expect([ruled.message.id, labels(ruled).slice(0, 2)]).toEqual([message.id, ['Try again', 'Change approach']]);
    expect(await ruled.followUp()).toMatchObject({ ephemeral: false, pinged: { users: [USERS.ana.id] } });
  });

  test('on all the skills of a hunch is one action', async () => {
    const { ana, gm, bo } = await at(UNRULED, { intuition: true });
    const skills = 'Guns, Cooking, Traps, Surgery, Physics, Law';
    const { message } = await ana.command('enigma intuition', { artifact: 'Rod', skills });
    expectRefusal(await bo.click(message, 'Rule on the skills'), /Only a GM/);
    const form = await gm.click(message, 'Rule on the skills');
    const more = await gm.submit(form, Object.fromEntries(inputsOf(form).map((id) => [id, 'no'])));
    const hunch = await gm.submit(await gm.click(more.message, 'Continue'), { 'fits-5': 'yes' });
    expect(text(await gm.click(hunch.message, 'GM view'))).toContain('Fits: Law\nDoesn’t fit: Guns, Cooking');
    await gm.command('gm undo');
    expect(text(await gm.command('gm inbox'))).toContain(`Which of ${skills} fit`);
  });

  async function pausedWithTwoWaiting() {
    const table = await at(UNRULED);
    const { ana, bo, gm, dice } = table;
    await gm.command('gm settings', { 'pause-on-harm': true });
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true });
    await bo.command('enigma try', { ...TRY, skill: 'Physics' });
    await dice(`${EVEN} 2 2 2`);
    await ana.command('enigma try', TRY);
    await gm.command('enigma try', { ...TRY, skill: 'Physics' });
    return { ...table, rule: (fits) => gm.command('gm rule', { artifact: 'Rod', skill: 'Physics', fits }) };
  }

  test('during a pause rolls for the GM’s own character, and not for a player’s', async () => {
    const { dice, rule, rolls } = await pausedWithTwoWaiting();
    await dice(`${EVEN} 3 4 4`);
    expectRefusal(await rule(true), /rolls once you carry on/);
    expect((await rolls('Rod')).map(({ character }) => character)).toEqual(['Ana', 'Gwen']);
  });

  test('during a pause tells a player if the GM’s own character destroys the device', async () => {
    const { gm, dice, rule } = await pausedWithTwoWaiting();
    await dice(`${EVEN} 1 1 1`);
    expect(text(await rule(false))).not.toContain('rolls once');
    const history = await (await gm.command('artifact history', { artifact: 'Rod' })).settled();
    expect(fileText(history)).toMatch(/Bo.*\n*.*It was destroyed before they could roll/);
  });

  test('on a quick artifact promises no secrecy', async () => {
    const { ana, gm } = await at(ROD);
    await ana.command('enigma try', { ...TRY, artifact: 'Lamp' });
    expectRefusal(await gm.command('gm rule', { artifact: 'Lamp', skill: 'Guns', fits: false }), /cards will show it/);
  });

  test('on a hidden artifact keeps the player waiting, and tells the GM so', async () => {
    const { ana, gm } = await at(UNRULED);
    const { message } = await ana.command('enigma try', TRY);
    await gm.click((await gm.command('artifact edit', { artifact: 'Rod' })).message, 'Hide');
    expectRefusal(await gm.click(message, 'Fits'), /rolls once Rod is revealed/);
    expect(text(await gm.command('artifact show', { artifact: 'Rod' }))).toContain('waiting for the GM');
  });
});

test('resuming rolls for those whom a new list settles, but never counts an unexplained name as wrong', async () => {
  const { ana, bo, prepare, rolls } = await at(UNRULED);
  await ana.command('enigma try', TRY);
  await bo.command('enigma try', { ...TRY, skill: 'Firearms' });
  await prepare({ ...ROD, 'only-skills': ['Guns'], indestructible: true });
  expect((await rolls('Rod')).map(({ character }) => character)).toEqual(['Ana']);
});

test('a list’s remarks name the specialities that Curio knows, beside one that it does not', () => {
  const only = ['Driving (Car)', 'Guns (SMG)', 'Hidden Lore (Demons)'];
  expect(playOf({ game: 'gurps' }).remarks({ 'only-skills': only })).toEqual([
    expect.stringMatching(/speciality in Driving \(Car\).*It knows Automobile/),
  ]);
});

test('a list’s remarks name each entry that Curio does not know', () => {
  expect(playOf({ game: 'gurps' }).remarks({ 'only-skills': ['Armory', 'Gnus', 'Xenotech', 'Science!'] })).toEqual([
    expect.stringContaining('does not know the skill Gnus'),
    expect.stringContaining('does not know the skill Xenotech'),
    expect.stringContaining('Science! is a wildcard, so only that wildcard fits.'),
  ]);
});

describe('a card', () => {
  test('shows no margin of 0 and no sum of one die, and says when a total is off the table', async () => {
    const { ana, dice } = await at(ROD);
    await dice(`${EVEN} 1 2 2 2 ${EVEN} 6 6 6`);
    const first = text(await ana.command('enigma try', { ...TRY, artifact: 'Lamp' }));
    expect(first).toContain('That makes row 5');
    expect(first).not.toMatch(/Margin|Damage:/);
    const second = await ana.command('enigma try', { ...TRY, artifact: 'Lamp', modifier: 6 });
    expect(text(second)).toContain('That makes 23, which counts as row 20');
  });

  test('that waits for a ruling says what makes a skill fit', async () => {
    const { ana } = await at({ ...ROD, 'only-skills': undefined });
    expect(text(await ana.command('enigma try', TRY))).toMatch(
      /does Guns fit\? A skill fits if it works some familiar/,
    );
  });

  test('of odds does not say how they were worked out', async () => {
    const { ana } = await at(ROD);
    for (const odds of [await ana.command('enigma odds', { level: 12 }), await ana.command('aid odds', { int: 12 })]) {
      expect(text(odds)).toContain('%');
      expect(text(odds)).not.toMatch(/exact|simulated/i);
    }
  });

  test('of a locked artifact offers no roll', async () => {
    const { ana, gm, land } = await at(ROD);
    const { message } = await land(11);
    await gm.command('gm lock', { artifact: 'Rod' });
    expect(labels(await ana.command('artifact show', { artifact: 'Rod' }))).not.toContain('My turn');
    await gm.command('gm set', { artifact: 'Rod', attempts: 0 });
    expect(labels(await ana.click(message, 'Try again'))).toEqual(['GM view']);
  });
});

test('after a hunch about another skill, the main button changes approach', async () => {
  const { ana, prepare, dice } = await openTable();
  await prepare(ROD);
  await ana.command('character set', { name: 'Ana', iq: 14, intuition: true });
  await dice(`${EVEN} 6 6 6  3 3 3`);
  await ana.command('enigma try', { ...TRY, skill: 'Physics' });
  const { message } = await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Physics, Guns' });
  expect(text(message)).toContain('a feeling about Guns');
  const main = message.components[0].components.filter(({ style }) => style === ButtonStyle.Primary);
  expect(main.map(({ label }) => label)).toEqual(['Change approach']);
});

test('a lesser result puts no −4 on what is already mastered', async () => {
  const { ana, land } = await at(ROD);
  expect(text(await land(17))).toContain('at −4 until');
  await land(18);
  expect(text(await land(15))).toContain('Ana can already use it with no penalty.');
  await land(19);
  expect(text(await ana.click((await land(17)).message, 'Carry on anyway'))).not.toContain('−4 until');
});

test('the odds of an attempt that waits count the level and modifier that it will be rolled with', async () => {
  const { ana, gm } = await at(UNRULED);
  await gm.command('enigma try', { ...TRY, character: 'Ana', modifier: 5 });
  await ana.command('character set', { skills: 'Guns 14' });
  const odds = await gm.command('enigma odds', { artifact: 'Rod', character: 'Ana' });
  expect(text(odds)).toMatch(/Guns 10.*, with Modifier \+5/);
});

test('a hunch’s form says so when one of its answers has been decided otherwise meanwhile', async () => {
  const { ana, gm } = await at(UNRULED, { intuition: true });
  const { message } = await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Guns, Traps' });
  const form = await gm.click(message, 'Rule on the skills');
  await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true });
  const question = await gm.submit(form, { 'fits-0': 'no', 'fits-1': 'no' });
  expectRefusal(question, /By an earlier ruling, Guns fits, and that stands/);
  expect(text(await gm.click(question.message, 'Carry on with that'))).toContain('Weighing Guns, Traps');
});

test.each(['Withdraw', 'a search'])('an attempt that is taken back by %s takes its distance with it', async (way) => {
  const { gm, ana, land } = await at({ ...ROD, 'only-skills': undefined });
  await gm.command('gm rule', { artifact: 'Rod', skill: TRY.skill, fits: true });
  await land(11);
  await ana.command('enigma try', { ...TRY, skill: 'Traps', distance: 'tools' });
  const waiting = await ana.command('enigma try', { ...TRY, skill: 'Physics', distance: 'stick' });
  const asking = way === 'Withdraw' ? waiting : await ana.command('enigma research', { artifact: 'Rod', level: 12 });
  const card = await ana.click(asking.message, 'Withdraw');
  const again = text(await ana.click(card.message, 'Try again'));
  expect(again).toContain('Attempt 2');
  expect(again).not.toContain('Distance');
});

test('a ruling on a wildcard says that it does not settle its attempts', async () => {
  const { gm } = await at(ROD);
  expectRefusal(await gm.command('gm rule', { artifact: 'Rod', skill: 'Science!', fits: false }), /rule on that too/);
});

test('a ruling on any other name that may stand for a skill says so too', async () => {
  const { gm } = await at({ ...ROD, 'only-skills': ['Driving (Automobile)'] });
  const rule = async (skill) => text(await gm.command('gm rule', { artifact: 'Rod', skill, fits: false }));
  for (const skill of ['Firearms', 'Driving (Car)']) expect(await rule(skill)).toContain('rule on that too');
  expect(await rule('Guns')).not.toContain('rule on that too');
});

test('with no list, a ruling says so only of a name that someone uses for another skill', async () => {
  const { gm, ana } = await at({ ...ROD, 'only-skills': undefined });
  const rule = async () => text(await gm.command('gm rule', { artifact: 'Rod', skill: 'firearms', fits: true }));
  expect(await rule()).not.toContain('rule on that too');
  await ana.command('enigma try', { ...TRY, skill: 'Firearms', 'stands-for': 'Guns' });
  expect(await rule()).toContain('rule on that too');
});

test.each([2, 5, 6])('a new victim for row %i leaves open who was hit by an earlier mishap', async (row) => {
  const { gm, bo, land, inbox } = await at(ROD);
  await bo.command('character set', { name: 'Bo' });
  const earlier = await land(4);
  await land(row);
  await gm.command('gm set', { artifact: 'Rod', victim: 'Bo' });
  expect((await inbox()).match(/which bystander/g)).toHaveLength(1);
  expect((await gm.click(earlier.message, 'Narrate')).modal).toBeTruthy();
});

test('a wildcard that is added to a list says that it fits whatever it stands for', async () => {
  const { gm, ana, rolls } = await at(ROD);
  const ruling = await gm.command('gm rule', { artifact: 'Rod', skill: 'Science!', fits: true });
  expectRefusal(ruling, /whatever it stands for/);
  await ana.command('enigma try', { ...TRY, skill: 'Science!', 'stands-for': 'Physics' });
  expect(await rolls('Rod')).toMatchObject([{ appropriate: true }]);
});
