import { describe, expect, test } from 'vitest';
import { BOX } from '../support/artifacts.ts';
import { atBox } from '../support/exp.ts';
import { expectRefusal, labels, openTable, text, USERS } from '../support/table.ts';

test.each([
  ['its own class learns everything', { class: 'spie' }, 'spie', true],
  ['a mechanic always learns everything', { class: 'spie' }, 'mechanic', true],
  ['another class learns only its use', { class: 'spie' }, 'nomad', false],
  ['with no class it is open to all', {}, 'nomad', true],
  ['a weapon belongs to mercenaries', { weapon: 'Axe' }, 'nomad', false],
])('identified: %s', async (_, changes, personaClass, learnsAll) => {
  const table = await atBox(changes);
  await table.ana.command('character set', { name: 'Ana', class: personaClass });
  const card = text(await table.rollAt('D', '8 1'));
  expect(card).toContain(BOX.use);
  expect(card.includes(BOX.truth)).toBe(learnsAll);
});

test('each circle shows its own line of colour', async () => {
  const card = text(await (await atBox()).rollAt('A', '5 1'));
  expect(card).toContain(BOX.circles.B);
  expect(card).not.toContain(BOX.circles.E);
});

describe('a weapon', () => {
  test('discharges, is not left running, and everyone at it identifies it', async () => {
    const table = await atBox({ weapon: '2d6+2' });
    await table.bo.command('character set', { name: 'Bo', class: 'mercenary' });
    const watching = await table.rollAt('A', '5 1', table.bo);
    const shot = await table.rollAt('E', '1 1 3 4');
    expect(text(shot)).toMatch(/9 damage.*General use/s);
    expect(text(shot)).not.toContain(BOX.truth);
    expect(labels(shot)).not.toContain('Switch it off');
    expect(text(await shot.followUp())).toMatch(/Bo: identified it.*regrows a limb/s);
    expect(text(await table.bo.click(watching.message, 'Roll'))).toContain(BOX.truth);
  });

  test('is identified by those who only watch, once their numbers are known', async () => {
    const table = await atBox({ weapon: 'Axe' });
    await table.bo.command('character set', { name: 'Bo', class: 'mercenary' });
    for (const seat of [table.bo, table.cy]) await seat.command('artifact watch', { artifact: 'Box' });
    await table.rollAt('E', '1 1 3');
    expect(text(await table.show())).toMatch(/Bo: identified it\n- What it is: It regrows a limb.*Watching\nCy\n/s);

    const form = await table.cy.click(await table.show(), 'My turn');
    expect(text(await table.cy.submit(form, { int: '9', class: 'mechanic' }))).toContain(BOX.truth);
    await table.gm.command('gm undo');
    await table.gm.command('gm undo');
    expect(text(await table.show())).toMatch(/Watching\n(Bo, Cy|Cy, Bo)/);
  });

  test('waits for the class of a persona who has taken over and never rolled', async () => {
    const table = await atBox({ weapon: 'Axe' });
    await table.cy.command('artifact watch', { artifact: 'Box' });
    const request = await table.cy.click((await table.roll('6 1')).message, 'Take over');
    await table.ana.click(request.message, 'Confirm');
    await table.rollAt('E', '1 1 3', table.bo);

    const form = await table.cy.click(await table.show(), 'My turn');
    expect(text(await table.cy.submit(form, { int: '9', class: 'mercenary' }))).toContain(BOX.truth);
  });

  test('asks the GM for the words that a witness has earned', async () => {
    const table = await atBox({ weapon: 'Axe', truth: undefined });
    await table.bo.command('character set', { name: 'Bo', class: 'mercenary' });
    await table.rollAt('A', '5 1', table.bo);
    const witnessed = await (await table.rollAt('E', '1 1 3')).followUp();
    expect(witnessed.pinged.users).toEqual([USERS.gm.id]);
    expect(labels(witnessed)).toContain('Narrate');
    expect((await table.bo.command('artifact show', { artifact: 'Box' })).message.pinged.users).toEqual([]);
  });

  test('identifies nobody where the GM has said so', async () => {
    const shot = await (await atBox({ weapon: 'Axe', 'discharge-identifies': false })).rollAt('E', '1 1 10');
    expect(text(shot)).toContain('12 damage');
    expect(text(shot)).not.toContain(BOX.use);
    expect(labels(shot)).toContain('Roll');
  });
});

describe('Damaged', () => {
  test.each([
    [{ durability: 'fragile' }, [90, 81, 72.9]],
    [{}, [100, 90, 81]],
    [{ tl: 13 }, [100, 100, 90]],
    [{ durability: 'indestructible' }, [100, 100, 100]],
  ])('%o leaves %o percent after each landing', async (changes, expected) => {
    const table = await atBox(changes);
    for (const percent of expected) {
      await table.rollAt('F', '1 1 50');
      expect(await table.performance()).toBeCloseTo(percent);
    }
  });

  test('99 destroys it for everyone', async () => {
    const table = await atBox({ durability: 'fragile' });
    expect(text(await table.rollAt('F', '1 1 99'))).toContain('Destroyed');
    expectRefusal(await table.bo.command('aid roll', { artifact: 'Box' }), /destroyed/);
  });

  test('100 waits in the inbox for the referee’s choice, and pings nobody', async () => {
    const table = await atBox({ durability: 'fragile' });
    expect((await table.rollAt('F', '1 1 100')).message.pinged.users).toEqual([]);
    const inbox = await table.gm.command('gm inbox');
    const done = await table.gm.submit(await table.gm.click(inbox.message, '1 · Set performance'), {
      performance: '120',
    });
    expect(await table.performance()).toBe(120);
    expect(done.followUps).toEqual([]);
    expect(text(await table.gm.command('gm inbox'))).toContain('Nothing waits');
  });
});

describe('the theatrical system', () => {
  test.each([
    ['12', /Identified.*regrows/s],
    ['13', /Baffled/],
  ])('with INT 10 and level 2, a %s', async (face, shown) => {
    const table = await atBox({ system: 'theatrical', difficulty: 'tough' });
    await table.dice(face);
    const card = text(await table.ana.command('aid theatrical', { artifact: 'Box', level: 2 }));
    expect(card).toMatch(shown);
    expect(card).not.toMatch(/d50|🎲/);
  });

  test('takes the class, which decides what its one roll teaches', async () => {
    const table = await atBox({ system: 'theatrical', class: 'spie' });
    await table.dice('1');
    const card = await table.cy.command('aid theatrical', { artifact: 'Box', int: 14, class: 'spie' });
    expect(text(card)).toContain(BOX.truth);
  });

  test('allows one try until the GM resets it', async () => {
    const table = await atBox({ system: 'theatrical' });
    await table.dice('30 1');
    await table.ana.command('aid theatrical', { artifact: 'Box' });
    expectRefusal(await table.ana.command('aid theatrical', { artifact: 'Box' }), /one theatrical roll/);
    await table.gm.command('gm reset', { artifact: 'Box', character: 'Ana' });
    expect(text(await table.ana.command('aid theatrical', { artifact: 'Box' }))).toContain('Identified');
  });

  test('leaves the flowchart’s buttons to a persona who is on it', async () => {
    const table = await atBox();
    await table.rollAt('A', '5 1 30');
    expect(labels(await table.gm.command('aid theatrical', { artifact: 'Box', character: 'Ana' }))).toContain('Roll');
  });

  test('has a My turn of its own for the next persona', async () => {
    const table = await atBox({ system: 'theatrical' });
    await table.dice('30 30 1');
    await table.cy.command('aid theatrical', { artifact: 'Box', int: 10 });
    const { message } = await table.ana.command('aid theatrical', { artifact: 'Box' });
    expect(text(await table.bo.click(message, 'My turn'))).toMatch(/Bo · Box.*Identified/s);
  });

  test('shows its die on a quick artifact', async () => {
    const { ana } = await openTable();
    expect(text(await ana.command('aid theatrical', { artifact: 'Jar', int: 9, difficulty: 'easy' }))).toMatch(
      /d10: \d+, needing 9/,
    );
  });
});

test.each([
  [[24], 'C'],
  [[12, 12.5], 'A'],
])('after %o hours of game time, a persona who left off at C rolls from %s', async (spells, from) => {
  const table = await atBox();
  const { message } = await table.rollAt('B', '5 1');
  for (const hours of spells) await table.gm.command('gm time', { hours });
  await table.ana.click(message, 'Roll');
  expect((await table.rolls('Box')).at(-1).from).toBe(from);
});
