import { describe, expect, test } from 'vitest';
import { BOX } from '../support/artifacts.ts';
import { atBox, controlIdOf } from '../support/exp.ts';
import { expectRefusal, labels, openTable, text, USERS } from '../support/table.ts';

describe('a weapon that has gone off', () => {
  async function goneOff(changes = {}) {
    const table = await atBox({ weapon: 'Axe', ...changes });
    return { ...table, shot: await table.rollAt('E', '1 1 3') };
  }

  test('says so on its card, where everyone can read its general use', async () => {
    const table = await goneOff();
    expect(text(table.shot)).toContain('It has gone off');
    expect(text(await table.show())).toMatch(/Known so far\nGeneral use: A medical device.*It has gone off/s);
    expect(text(await table.show())).not.toContain(BOX.truth);
  });

  test.each([
    ['mercenary', true],
    ['nomad', false],
  ])('is identified with no roll by a %s who comes later', async (personaClass, learnsAll) => {
    const table = await goneOff();
    const form = await table.cy.click(await table.show(), 'My turn');
    const card = text(await table.cy.submit(form, { int: '3', class: personaClass }));
    expect(card).toMatch(/already gone off, so Cy needs no roll.*A medical device/s);
    expect(card.includes(BOX.truth)).toBe(learnsAll);
    expectRefusal(await table.cy.click(await table.show(), 'My turn'), /Nothing was rolled/);
    expect(await table.rolls('Box')).toHaveLength(1);
  });

  test.each(['aid roll', 'aid theatrical'])('is identified by a latecomer’s /%s', async (path) => {
    const { bo } = await goneOff();
    expect(text(await bo.command(path, { artifact: 'Box' }))).toContain('needs no roll');
  });

  test.each([true, false])('is identified by the whole expedition, and seen only if near (%s)', async (near) => {
    const { bo, roll, rollAt, show } = await atBox({ weapon: 'Axe' });
    await roll('5 1', bo);
    await bo.command('artifact watch', { artifact: 'Box', near });
    const shot = await rollAt('E', '1 1 3');
    expect(text(await shot.followUp())).toMatch(/^That gave it away to everyone.*Bo: identified it/s);
    expect(text(await bo.click(await show(), 'My turn'))).toContain(near ? 'Bo saw Ana' : 'Bo needs no roll');
  });

  test('asks the GM for the words that a latecomer has earned', async () => {
    const { bo } = await goneOff({ use: undefined });
    expect(labels(await bo.command('aid roll', { artifact: 'Box' }))).toContain('Narrate');
  });

  test.each([
    [3, 0, false],
    [4, 1, true],
  ])('on a %i does %i damage, so pausing for harm is %s', async (face, damage, pauses) => {
    const table = await atBox({ weapon: '1d4-3' });
    await table.gm.command('gm settings', { 'pause-on-harm': true });
    const shot = text(await table.rollAt('E', `1 1 ${face}`));
    expect(shot).toContain(`for ${damage} damage`);
    expect(shot.includes('Paused')).toBe(pauses);
    expect(text(await table.ana.command('artifact recap'))).toContain(`for ${damage} damage`);
  });

  test('leaves latecomers to roll where the GM has said so', async () => {
    const table = await goneOff({ 'discharge-identifies': false });
    expect(text(await table.roll('5 1', table.bo))).toMatch(/Circle B.*It has gone off/s);
    expect(text(await table.show())).not.toContain(BOX.use);
  });

  test.each(['gm undo', 'gm reset'])('is a mystery again after /%s', async (path) => {
    const table = await goneOff();
    expectRefusal(await table.place('B'), /identified for everyone/);
    await table.gm.command(path, { artifact: 'Box' });
    expect(text(await table.show())).not.toMatch(/gone off|medical/);
    expect(text(await table.roll('5 1', table.bo))).toContain('Circle B');
  });
});

describe('one system for each artifact', () => {
  test('players get only the flowchart by default, and a GM may roll either', async () => {
    const table = await atBox({ difficulty: 'easy' });
    expectRefusal(await table.ana.command('aid theatrical', { artifact: 'Box' }), /on the flowchart/);
    const rolled = await table.gm.command('aid theatrical', { artifact: 'Box', character: 'Ana' });
    expect(text(rolled)).toContain('Identified');
  });

  test('players get only the theatrical roll where the GM chose it, and My turn says what it does', async () => {
    const table = await atBox({ system: 'theatrical' });
    expectRefusal(await table.roll('30'), /one theatrical roll/);
    const card = await table.show();
    expect(labels(card)).toContain('My turn (one roll only)');
    const baffled = await table.ana.click(card, 'My turn');
    expect(text(baffled)).toContain('Baffled');
    expect(labels(baffled)).toEqual(['GM view']);
    expectRefusal(await table.ana.click(card, 'My turn'), /Nothing was rolled.*Baffled/s);
    expect(text(await table.roll('5 1', table.gm, { character: 'Bo' }))).toContain('Circle B');
  });

  test('a persona whom the GM puts on the chart gets no button that the theatrical system refuses', async () => {
    const { ana, bo, place, dice } = await atBox({ system: 'theatrical' });
    await place('B', bo);
    const card = await (await place('C')).followUp();
    expect(labels(card)).toEqual(['My turn (one roll only)', 'GM view']);
    expect(card.components).toHaveLength(1);
    await dice('1');
    expect(text(await ana.click(card, 'My turn'))).toContain('Identified');
  });

  test('buttons from before the change are no way round it, and spend no try unwarned', async () => {
    const table = await atBox();
    const { message } = await table.roll('5 1');
    const card = await table.show();
    await table.prepare({ ...BOX, system: 'theatrical' });
    expectRefusal(await table.ana.click(message, 'Keep rolling'), /one theatrical roll/);
    const question = await table.bo.click(card, 'My turn');
    expectRefusal(question, /no second try/);
    await table.dice('1');
    expect(text(await table.bo.click(question.message, 'Roll it now'))).toContain('Identified');
  });

  test('version 1’s My turn on a theatrical card starts the system that the artifact has', async () => {
    const table = await atBox();
    const card = await table.show();
    const oldId = controlIdOf(card, 'My turn').replace('join-exp', 'theatrical');
    await table.dice('5 1');
    expect(text(await table.ana.component(card, oldId))).toContain('Circle B');
    await table.prepare({ ...BOX, system: 'theatrical' });
    expectRefusal(await table.bo.component(card, oldId), /no second try/);
  });

  test('a quick artifact allows both', async () => {
    const { ana, bo } = await openTable();
    expect(text(await ana.command('aid roll', { artifact: 'Jar', int: 9 }))).toContain('At A');
    expect(text(await bo.command('aid theatrical', { artifact: 'Jar', int: 9 }))).toContain('d30');
  });

  test('the GM’s odds are for the artifact’s system', async () => {
    const { gm, place } = await atBox({ system: 'theatrical', difficulty: 'normal' });
    const odds = /Identified 50.0%, on a d20 of 10 or less/;
    expectRefusal(await gm.click(await (await place('start')).followUp(), 'GM view'), odds);
    expectRefusal(await gm.command('aid odds', { artifact: 'Box', character: 'Ana' }), odds);
  });
});

describe('condition', () => {
  async function identifiedAfter(d100) {
    const table = await atBox({ durability: 'fragile' });
    await table.rollAt('F', `1 1 ${d100}`, table.bo);
    return { ...table, card: (await table.rollAt('D', '8 1')).message };
  }

  test.each([
    [5, /works as well as ever/],
    [70, /is damaged, and works at 60%/],
    [100, /GM has yet to say/],
  ])('a persona who has identified it sees, in private, what a %i did', async (d100, seen) => {
    const { ana, card } = await identifiedAfter(d100);
    expectRefusal(await ana.click(card, 'Check its condition'), seen);
  });

  test('nobody else learns it, from her card or from its button', async () => {
    async function seenByBo(d100) {
      const table = await identifiedAfter(d100);
      await table.ana.click(table.card, 'Check its condition');
      expectRefusal(await table.bo.click(table.card, 'Check its condition'), /Ana’s card/);
      const forHimself = controlIdOf(table.card, 'Check its condition').replace(/[^:]+$/, '');
      expectRefusal(await table.bo.component(table.card, forHimself), /Only a persona who has identified/);
      await table.show();
      return table.discord.messages
        .filter(({ ephemeral, recipientId }) => !ephemeral || recipientId === USERS.bo.id)
        .map((message) => [text(message), message.components]);
    }
    expect(await seenByBo(95)).toEqual(await seenByBo(5));
  });

  test('is hidden again when the identification is taken back', async () => {
    const { gm, ana, card } = await identifiedAfter(70);
    await gm.command('gm undo', { artifact: 'Box' });
    expectRefusal(await ana.click(card, 'Check its condition'), /Only a persona who has identified/);
  });

  test('is open to everyone once the whole table has worked it out', async () => {
    const { gm, cy, show } = await identifiedAfter(95);
    await gm.command('gm identify', { artifact: 'Box' });
    expectRefusal(await cy.click(await show(), 'Check its condition'), /works at 30%/);
  });
});

describe('/aid odds with no artifact', () => {
  test('counts the active character, and names what it counted', async () => {
    const { ana } = await openTable();
    await ana.command('character set', { name: 'Doc', int: 13 });
    expect(text(await ana.command('aid odds'))).toMatch(/^Doc\n.*INT 13 on a d8.*Normal +59.3%/s);
    await ana.command('character set', { name: 'Doc', class: 'mechanic', 'skill-bonus': 2 });
    expect(text(await ana.command('aid odds', { int: 9 }))).toMatch(/INT 9 on a mechanic’s d10.*Skill \+2/s);
  });

  test('says when it had to assume an INT', async () => {
    expect(text(await (await openTable()).ana.command('aid odds'))).toMatch(/INT 10 \(assumed\).*Normal +15.0%/s);
  });
});

test.each([
  ['hamer', 'Hammer'],
  ['long swrod', 'Sword, long'],
  ['crowbra', 'crowbar'],
])('/aid weapon suggests for %s, in its refusal and as it is typed', async (name, meant) => {
  const { ana } = await openTable();
  expectRefusal(await ana.command('aid weapon', { name }), `Did you mean ${meant}?`);
  expect((await ana.autocomplete('aid weapon', 'name', { name })).choices).toMatchObject([{ value: meant }]);
});

test('a GM’s numbers for a player’s persona hold for one roll, unless she has no INT yet', async () => {
  const { gm, ana, cy, roll } = await atBox();
  const forAna = await roll('5 1', gm, { character: 'Ana', int: 12, class: 'mechanic' });
  expect(text(forAna)).toMatch(/d10: 5.*INT \+1/s);
  expect(text(await ana.command('character show'))).toMatch(/INT 10\n/);

  await cy.command('character set', { name: 'Cy' });
  await roll('5 1', gm, { character: 'Cy', int: 12 });
  expect(text(await cy.command('character show'))).toContain('INT 12');
});

test.each([true, false])('/artifact watch near:%s for a second character leaves the first one active', async (near) => {
  const { ana, roll } = await atBox();
  await ana.command('character set', { name: 'Mule', int: 3 });
  await ana.command('artifact watch', { artifact: 'Box', near: !near });
  await ana.command('character set', { name: 'Ana' });
  await ana.command('artifact watch', { artifact: 'Box', character: 'Mule', near });
  expect(text(await roll('5 1'))).toContain('Ana · Box');
});

test('a persona who is put back on the chart is neither owed its truth nor left knowing it', async () => {
  const { gm, place, rollAt, show } = await atBox({ truth: undefined });
  const { message } = await rollAt('D', '8 1');
  await place('B');
  expect(labels(await show())).not.toContain('Narrate');
  expectRefusal(await gm.command('gm inbox'), /Nothing waits/);

  await gm.command('gm undo');
  await gm.submit(await gm.click(message, 'Narrate'), { words: 'A toaster.' });
  expect(text(await show())).toContain('A toaster.');
  await place('B');
  expect(text(await show())).not.toContain('A toaster.');
});

test('/aid odds at an artifact weighs a newcomer for a GM who has no character', async () => {
  const { gm } = await atBox();
  expectRefusal(await gm.command('aid odds', { artifact: 'Box', int: 13 }), /^A newcomer · Box.*59\.3%/s);
});

test('a GM who gives a persona her first INT replaces nothing else on her sheet', async () => {
  const { gm, cy, roll } = await atBox();
  await cy.command('character set', { name: 'Cy', class: 'mechanic' });
  expect(text(await roll('5 1', gm, { character: 'Cy', int: 12, class: 'nomad' }))).toContain('d8: 5');
  expect(text(await cy.command('character show'))).toContain('INT 12 · Mechanic');
});

test('a form that asked for one persona’s INT does not replace another’s', async () => {
  const { ana, show } = await atBox();
  await ana.command('character set', { name: 'Mule' });
  const form = await ana.click(await show(), 'My turn');
  await ana.command('character set', { name: 'Ana' });
  expect(text(await ana.submit(form, { int: '3' }))).toContain('Mule · Box');
  expect(text(await ana.command('character show', { name: 'Ana' }))).toContain('INT 10');
});

test.each(['cy', 'gm'])('a class chosen while %s has the INT form open is kept, and rolled with', async (who) => {
  const table = await atBox();
  const { cy } = table;
  await cy.command('character set', { name: 'Cy', class: 'nomad' });
  await cy.command('artifact watch', { artifact: 'Box' });
  const form = await table[who].command('aid roll', { artifact: 'Box', character: 'Cy' });
  await cy.command('character set', { class: 'mechanic' });
  expect(text(await table[who].submit(form, { int: '12' }))).toContain('d10');
  expect(text(await cy.command('character show'))).toContain('INT 12 · Mechanic');
});

test.each([12, 9])('a class typed with a roll outlasts the INT form, when INT ends up as %i', async (int) => {
  const { gm, cy, roll } = await atBox();
  await cy.command('character set', { name: 'Cy' });
  const form = await cy.command('aid roll', { artifact: 'Box', class: 'mechanic' });
  if (int === 9) await roll('5 1', gm, { character: 'Cy', int });
  expect(text(await cy.submit(form, { int: '12' }))).toContain('d10');
  expect(text(await cy.command('character show'))).toContain(`INT ${int} · Mechanic`);
});

test('agreeing to one persona’s only roll does not spend another’s', async () => {
  const { ana, bo, dice, show } = await atBox({ system: 'theatrical' });
  await dice('30');
  const { message: card } = await bo.command('aid theatrical', { artifact: 'Box' });
  const question = await ana.component(card, controlIdOf(await show(), 'My turn').replace(':once', ''));
  await ana.command('character set', { name: 'Mule', int: 3 });
  expect(text(await ana.click(question.message, 'Roll it now'))).toContain('Ana · Box');
});

test('someone with no character is asked only once about their only roll', async () => {
  const { cy, bo, dice, show } = await atBox({ system: 'theatrical' });
  await dice('30');
  const { message: card } = await bo.command('aid theatrical', { artifact: 'Box' });
  const question = await cy.component(card, controlIdOf(await show(), 'My turn').replace(':once', ''));
  expect(text(await cy.submit(await cy.click(question.message, 'Roll it now'), { int: '9' }))).toContain('Cy · Box');
});
