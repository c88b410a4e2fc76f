import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { openMystery } from '../support/puzzles.ts';
import { stateOfPlay } from '../support/seeds.ts';
import { gcsSheet } from '../support/sheets.ts';
import { eraseData, expectRefusal, exportedData, labels, openForm, openTable, text } from '../support/table.ts';

const GUN = { ...BOX, name: 'Gun', weapon: '2d6', statistics: 'Reaches 30 hexes.', charges: 2 };
const NOT_HELD = /No character of yours holds that/;
const rod = { artifact: 'Rod' };

/** Ana has seen the rod at work, and `road` is a channel with no GM. */
async function openWithRod(fields = {}, row = 15) {
  const table = await openTable();
  const { gm, ana, bo, db } = table;
  await table.prepare({ ...ROD, charges: 2, ...fields });
  await ana.command('character set', { skills: 'Surgery 14, Guns 9' });
  await bo.command('character set', { skills: 'Surgery 12' });
  async function attempt(seat, row, skill = 'Surgery') {
    await gm.command('gm force', { ...rod, character: seat.place.user.name, row });
    return seat.command('enigma try', { ...rod, skill });
  }
  const uses = async () => (await table.history('Rod')).events.filter(({ type }) => type === 'find-use');
  const holder = () =>
    db
      .prepare("SELECT name FROM characters WHERE id IN (SELECT condition ->> 'holderId' FROM artifacts)")
      .pluck()
      .get();
  return { ...table, attempt, uses, holder, road: table.channel(), card: (await attempt(ana, row)).message };
}

async function openHoldingRod(fields = {}, row = 15) {
  const table = await openWithRod(fields, row);
  return { ...table, taken: (await table.ana.click(table.card, 'Take it')).message };
}

test('a GURPS party finds, takes, uses up and passes on an artifact, across two channels', async () => {
  const { gm, ana, bo, road, attempt, uses } = await openWithRod({}, 11);
  expect(labels(await ana.command('artifact show', rod))).not.toContain('Take it');
  const taken = await ana.click((await attempt(ana, 15)).message, 'Take it');
  expect(text(taken)).toContain(`Main function (at −4): ${ROD.primary}`);
  expectRefusal(await bo.command('enigma try', { ...rod, skill: 'Surgery' }), /Ana holds Rod/);
  // She alone may go on, and a skill that teaches nothing is not the one that works it.
  await attempt(ana, 18);
  await attempt(ana, 13, 'Guns');

  const first = await road.ana.command('artifact use', rod);
  expect(first.message.ephemeral).toBe(false);
  expect(text(first)).toContain(ROD.primary);
  const gift = await road.ana.command('artifact give', { ...rod, to: 'Bo' });
  expect(text(gift)).toContain('Main function (at −4)');
  expectRefusal(await road.ana.command('artifact use', rod), NOT_HELD);
  expect(text(await road.bo.command('character show'))).toContain('Rod · 1 charge left');
  expect(text(await ana.command('artifact list'))).toContain('Held by Bo');
  expect(text(await road.ana.command('artifact recap'))).toContain('Rod · held by Bo');

  const last = await road.bo.click(gift.message, 'Use it');
  expect(labels(last)).not.toContain('Use it again');
  expectRefusal(await bo.command('artifact use', rod), /no charges left/);
  await gm.command('gm set', { ...rod, charges: 5 });
  await bo.command('artifact use', { ...rod, modifier: 1 });
  expect(await uses()).toMatchObject([
    { character: 'Ana', charges: 1, skill: { skill: 'Surgery', roll: { level: 14 } } },
    { character: 'Bo', charges: 0, skill: { skill: 'Surgery', roll: { level: 8 } } },
    { character: 'Bo', charges: 4, skill: { roll: { level: 9 } } },
  ]);
  for (const secret of [ROD.truth, ...ROD.secondary])
    expect([first, gift, last].map(text).join()).not.toContain(secret);

  await road.bo.command('artifact give', rod);
  expect(text(await ana.click((await ana.command('artifact show', rod)).message, 'Take it'))).toContain('Ana takes it');
});

test('an EXP party finds, takes, uses up and passes on an artifact, across two channels', async () => {
  const { gm, ana, bo, cy, channel, prepare, dice, history } = await openTable();
  const [gun, road] = [{ artifact: 'Gun' }, channel()];
  await prepare(GUN);
  await bo.command('character set', { int: 10, class: 'nomad' });
  await cy.command('character set', { int: 10, class: 'mercenary' });
  await dice('8 1');
  await ana.click((await ana.command('aid roll', { ...gun, int: 25 })).message, 'Take it');
  expectRefusal(await bo.command('aid roll', gun), /Ana holds Gun/);

  await gm.command('gm set', { ...gun, performance: 60 });
  await road.gm.command('gm claim');
  await road.dice('4 6');
  const shot = text(await road.ana.command('artifact use', gun));
  expect(shot).toMatch(/for 6 damage.*A medical device.*60%.*1 charge left/s);
  const toBo = text(await road.ana.command('artifact give', { ...gun, to: 'Bo' }));
  for (const secret of [GUN.truth, GUN.statistics, GUN.activation]) expect(shot + toBo).not.toContain(secret);

  // A mercenary sees more in a weapon than she is shown.
  await road.bo.command('artifact give', { ...gun, to: 'Cy' });
  expectRefusal(await road.cy.command('artifact use', { ...gun, skill: 'Guns' }), /takes no skill/);
  expect(text(await road.cy.command('artifact use', gun))).toContain(GUN.statistics);
  expectRefusal(await cy.command('artifact use', gun), /no charges left/);
  await gm.command('gm set', { ...gun, performance: 0, charges: 3 });
  expectRefusal(await road.cy.command('artifact use', gun), /Gun is destroyed/);
  expect(text(await cy.command('character show'))).toContain('Gun · Destroyed');
  const kinds = (await history('Gun')).events.flatMap(({ type, how }) =>
    type.startsWith('find') ? (how ?? 'used') : [],
  );
  expect(kinds).toEqual(['taken', 'used', 'given', 'given', 'used']);
});

describe('taking', () => {
  test('of two who take it at once, one gets it and the other is told', async () => {
    const { ana, bo, card, attempt, stored } = await openWithRod();
    expectRefusal(await bo.click(card, 'Take it'), /Bo cannot use Rod yet/);
    const his = (await attempt(bo, 18)).message;
    const answers = await Promise.all([ana.click(card, 'Take it'), bo.click(his, 'Take it')]);
    expect(answers.filter((each) => /already holds Rod/.test(text(each)))).toHaveLength(1);
    expect(stored().actions.filter(({ kind }) => kind === 'taking')).toHaveLength(1);
  });

  test.each([
    ['gm undo', /cannot use Rod yet/],
    ['gm reset', /cannot use Rod yet/],
    ['gm lock', /stopped all rolls/],
  ])('an old button does nothing after /%s', async (command, cause) => {
    const { gm, ana, card, holder } = await openWithRod();
    await gm.command(command, rod);
    expectRefusal(await ana.click(card, 'Take it'), cause);
    expect(holder()).toBeUndefined();
  });

  test('it ends the others’ waits for a ruling, but a GM can still roll for them', async () => {
    const { gm, ana, bo, prepare, dice, rolls } = await openTable();
    await prepare({ ...ROD, 'only-skills': undefined });
    const waiting = await bo.command('enigma try', { ...rod, skill: 'Cooking', level: 10 });
    await gm.command('gm rule', { ...rod, skill: 'Guns', fits: true });
    await dice(`${EVEN} 5 5 5`);
    await ana.click((await ana.command('enigma try', { ...rod, skill: 'Guns', level: 10 })).message, 'Take it');
    await gm.click(waiting.message, 'Fits');
    expect(await rolls('Rod')).toHaveLength(1);
    await gm.command('enigma try', { ...rod, skill: 'Guns', level: 10, character: 'Bo' });
    expect(await rolls('Rod')).toHaveLength(2);
  });

  test('it ends a mystery, and stopping early leaves the −4', async () => {
    const { ana, artifact, right, guess, condition, history, redefine } = await openMystery();
    const taken = await ana.click((await guess(ana, right)).message, 'Take it');
    expect(labels(await taken.followUp())).toEqual(['Another mystery', 'What it could do']);
    expect(condition()).toMatchObject({ opened: true, holderId: expect.any(String) });
    redefine({ 'only-skills': ['Physics', 'Guns'] });
    expect(labels(await ana.command('artifact use', { artifact, skill: 'Cooking', level: 18 }))).toContain('Physics');
    await ana.click((await ana.click(taken.message, 'Use it')).message, 'Guns');
    const uses = (await history(artifact, ana)).events.filter(({ type }) => type === 'find-use');
    expect(uses).toMatchObject([{ skill: { skill: 'Guns', roll: { level: 8 } } }]);
  });

  test('a level that was typed for a skill that does not fit is not given to the one that does', async () => {
    const { ana, artifact, right, guess, redefine } = await openMystery();
    await ana.click((await guess(ana, right)).message, 'Take it');
    redefine({ 'only-skills': ['Physics', 'Guns'] });
    const question = await ana.command('artifact use', { artifact, skill: 'Cooking', level: 18 });
    expect(text(await ana.click(question.message, 'Guns'))).toContain('From 12');
    expect(text(await ana.command('character show'))).toContain('Guns 12');
  });

  test.each(['command', 'button'])('the form that asks a %s for a level takes a sheet too', async (how) => {
    const { ana, discord, artifact, right, guess, redefine } = await openMystery();
    const taken = await ana.click((await guess(ana, right)).message, 'Take it');
    redefine({ 'only-skills': ['Surgery'] });
    const asked = await (how === 'button'
      ? ana.click(taken.message, 'Use it')
      : ana.command('artifact use', { artifact }));
    const sheet = discord.attach('mara.gcs', gcsSheet({ name: 'Mara' }));
    const answer = await (await ana.submit(await ana.click(asked.message, 'Surgery'), { sheet })).settled();
    expectRefusal(answer, /Nothing has been rolled yet.*Mara/s);
  });

  test('a mystery that a GM has renamed keeps its text when that GM is forgotten', async () => {
    const { gm, ana, artifact, right, guess, secrets } = await openMystery('exp');
    await ana.click(await (await guess(ana, right)).followUp(), 'Take it');
    await gm.command('gm claim');
    await gm.submit(await openForm(gm, artifact, 'Story'), { name: 'Rod' });
    await eraseData(gm);
    expect(text(await ana.command('artifact use', rod))).toContain(secrets.statistics);
  });

  test('a mystery that has closed by itself is taken from its closing card, with its statistics', async () => {
    const { ana, artifact, right, guess, secrets } = await openMystery('exp');
    await ana.click(await (await guess(ana, right)).followUp(), 'Take it');
    expect(text(await ana.command('artifact use', { artifact }))).toContain(secrets.statistics);
  });

  test('a GM can change the holder, who is shown nothing', async () => {
    const { gm, ana, bo, card, holder } = await openHoldingRod();
    await gm.command('gm set', { ...rod, holder: 'Bo' });
    expect(holder()).toBe('Bo');
    expect(text(await gm.click(card, 'GM view'))).toContain('Held by Bo · 2 charges left');
    expectRefusal(await bo.command('artifact use', rod), /has yet to work out how/);
    expectRefusal(await ana.command('enigma try', { ...rod, skill: 'Guns' }), /Bo holds Rod/);
  });
});

describe('using', () => {
  test('a lesser function spends no charge, and is passed on at −4 without the others', async () => {
    const { ana, road, uses } = await openHoldingRod({ charges: 0 }, 16);
    await road.ana.command('artifact use', rod);
    await ana.command('artifact give', { ...rod, to: 'Bo' });
    const { choices } = await road.bo.autocomplete('artifact use', 'function', { ...rod, function: '' });
    expect(choices).toEqual([{ name: '1. Seals a wound', value: '1' }]);
    await road.bo.command('artifact use', { ...rod, function: 'wound' });
    expect((await uses()).map(({ words, skill }) => [words, skill.roll.level])).toEqual([
      ['Seals a wound', 14],
      ['Seals a wound', 8],
    ]);
  });

  test('what a GM narrated is passed on', async () => {
    const { gm, ana, card } = await openHoldingRod({ primary: undefined });
    await gm.submit(await gm.click(card, 'Narrate'), { words: 'It slices.' });
    expect(text(await ana.command('artifact give', { ...rod, to: 'Bo' }))).toContain('(at −4): It slices.');
  });

  test('a lesser function that has no words yet is passed on too', async () => {
    const { ana, bo, uses } = await openHoldingRod({ secondary: undefined }, 16);
    await ana.command('artifact give', { ...rod, to: 'Bo' });
    await bo.command('artifact use', rod);
    expect(await uses()).toMatchObject([{ character: 'Bo', skill: { roll: { level: 8 } } }]);
  });

  test('a GM’s secret act does not outdate its button, which would give the act away', async () => {
    const { gm, ana, taken, uses } = await openHoldingRod();
    await gm.command('gm force', { ...rod, character: 'Bo', row: 3 });
    await ana.click(taken, 'Use it');
    expect(await uses()).toHaveLength(1);
  });

  test('an edit to its charges still counts after a GM has set how many are left', async () => {
    const { gm, ana, prepare } = await openHoldingRod();
    await gm.command('gm set', { ...rod, charges: 1 });
    await prepare({ ...ROD, charges: 10 });
    expect(text(await ana.command('character show'))).toContain('9 charges left');
    await prepare(ROD);
    expect(text(await ana.command('character show'))).not.toContain('charge');
  });

  test('it is in the export of a holder who has never played in its channel', async () => {
    const { road } = await openHoldingRod();
    await road.cy.command('character set', { skills: 'Surgery 12' });
    await road.ana.command('artifact give', { ...rod, to: 'Cy' });
    await road.cy.command('artifact use', rod);
    expect((await exportedData(road.cy)).rolls).toMatchObject([{ type: 'find-passed' }, { type: 'find-use' }]);
  });

  test('a double click spends one charge', async () => {
    const { ana, taken, uses } = await openHoldingRod();
    await Promise.all([ana.click(taken, 'Use it'), ana.click(taken, 'Use it')]);
    expect(await uses()).toHaveLength(1);
  });

  test('a question is answered for the find, though another artifact here has its name', async () => {
    const { road, uses } = await openHoldingRod();
    await road.bo.command('aid roll', { ...rod, int: 10 });
    const question = await road.ana.command('artifact use', { ...rod, skill: 'First Aid', modifier: 4 });
    await road.ana.click(question.message, labels(question)[0]);
    expect(await uses()).toMatchObject([{ skill: { skill: 'First Aid' } }]);
  });

  test('its own channel’s pause holds everywhere, and the daily limit counts no use', async () => {
    const { gm, ana, road, attempt, uses } = await openHoldingRod({ charges: undefined });
    await gm.command('gm settings', { 'rolls-per-day': 2, 'pause-on-harm': true });
    for (const seat of [ana, road.ana, ana]) await seat.command('artifact use', rod);
    await attempt(ana, 5);
    await road.ana.command('gm claim');
    expectRefusal(await road.ana.command('artifact use', rod), /paused/);
    expectRefusal(await road.ana.command('artifact give', rod), /paused/);
    await gm.command('gm lock', { ...rod, locked: false });
    await ana.command('artifact use', rod);
    expect(await uses()).toHaveLength(4);
  });
});

describe('ways back', () => {
  test('a giver can take back a gift, and its lesson, until something else happens', async () => {
    const { db, road } = await openHoldingRod();
    const before = stateOfPlay(db);
    const slip = await road.ana.command('artifact give', { ...rod, to: 'Bo' });
    expectRefusal(await road.cy.click(slip.message, 'Take it back'), /Only whoever held it/);
    await road.ana.click(slip.message, 'Take it back');
    expect(stateOfPlay(db)).toEqual(before);

    const gift = await road.ana.command('artifact give', { ...rod, to: 'Bo' });
    await road.bo.command('artifact use', rod);
    for (const { message } of [slip, gift]) expectRefusal(await road.ana.click(message, 'Take it back'), /moved on/);
  });

  test('a GM’s secret act neither stops that, nor is lost by it', async () => {
    const { db, gm, ana, bo, holder, history } = await openHoldingRod();
    const before = stateOfPlay(db);
    const gift = await ana.command('artifact give', { ...rod, to: 'Bo' });
    await gm.command('gm force', { ...rod, character: 'Bo', row: 11 });
    await ana.click(gift.message, 'Take it back');
    expect(holder()).toBe('Ana');
    await gm.command('gm undo');
    expect(stateOfPlay(db)).toEqual(before);
    await gm.command('gm redo');
    await ana.command('artifact give', rod);
    await bo.command('enigma try', { ...rod, skill: 'Surgery' });
    expect((await history('Rod')).events.at(-1).row).toBe(11);
  });

  test('only a GM of its own channel can undo a use, there or from the card', async () => {
    const { db, gm, road } = await openHoldingRod();
    await road.ana.command('gm claim');
    await road.ana.command('gm time', { hours: 1 });
    const before = stateOfPlay(db);
    const used = await road.ana.command('artifact use', rod);
    const after = stateOfPlay(db);
    expectRefusal(await road.ana.click(used.message, 'Undo (GM)'), /Only a GM of the artifact’s own channel/);
    expect(labels(await road.ana.command('gm undo'))).toContain('Take that back');
    await road.gm.click(used.message, 'Undo (GM)');
    expect(stateOfPlay(db)).toEqual(before);
    await gm.command('gm redo');
    expect(stateOfPlay(db)).toEqual(after);
    await gm.command('gm undo');
    expect(stateOfPlay(db)).toEqual(before);
  });
});

describe('what becomes of a find', () => {
  test.each([
    ['deleted', async ({ ana }) => ana.click((await ana.command('character delete')).message, 'Delete')],
    ['reset', ({ gm }) => gm.command('gm reset', { ...rod, character: 'Ana' })],
    ['reset with everyone', ({ gm }) => gm.command('gm reset', rod)],
  ])('it is put down when its holder is %s', async (_, change) => {
    const table = await openHoldingRod();
    await change(table);
    expectRefusal(await table.ana.command('artifact use', rod), NOT_HELD);
    expect(labels(await table.attempt(table.bo, 18))).toContain('Take it');
  });

  test('a reset says when it takes the find away', async () => {
    const { gm, bo, attempt } = await openWithRod();
    await bo.click((await attempt(bo, 15)).message, 'Take it');
    expect(text(await gm.command('gm reset', { ...rod, character: 'Ana' }))).not.toContain('holds');
    expect(text(await gm.command('gm reset', { ...rod, character: 'Bo' }))).toContain('Bo no longer holds it');
  });

  test('once it is moved, its holder is not told who plays there', async () => {
    const { ana, channel } = await openHoldingRod();
    const den = channel();
    await den.gm.command('artifact bring', { ...rod, 'keep-progress': true });
    await den.cy.command('character set', { name: 'Spy' });
    expect(
      text(await den.gm.command('enigma try', { ...rod, character: 'Spy', skill: 'Surgery', level: 12 })),
    ).toContain('Spy');
    expect((await ana.autocomplete('artifact give', 'to', { ...rod, to: '' })).choices).toEqual([]);
  });

  test('while it is hidden it is nowhere, and then it is back', async () => {
    const { gm, ana, road, taken } = await openHoldingRod();
    await gm.click((await gm.command('artifact edit', rod)).message, 'Hide');
    const unknown = text(await road.ana.command('artifact use', { artifact: 'Nothing' }));
    const tries = [
      road.ana.command('artifact use', rod),
      ana.command('artifact give', rod),
      ana.click(taken, 'Use it'),
    ];
    for (const answer of await Promise.all(tries)) expect(text(answer)).toBe(unknown);
    for (const path of ['character show', 'artifact recap']) expect(text(await ana.command(path))).not.toContain('Rod');
    expect((await ana.autocomplete('artifact use', 'artifact', { artifact: '' })).choices).toEqual([]);
    await gm.command('artifact reveal', rod);
    expect(text(await ana.command('character show'))).toContain('Rod');
  });

  test('it stays with its holder when it is moved, and does not work while on hold', async () => {
    const { ana, road } = await openHoldingRod();
    await road.gm.command('artifact bring', { ...rod, 'keep-progress': true });
    expect(text(await ana.command('artifact use', rod))).toContain('1 charge left');
    await road.admin.click((await road.admin.command('gm claim')).message, 'Take over');
    expectRefusal(await ana.command('artifact use', rod), /on hold/);
  });

  test('it stays in its server, and out of sight of other channels’ GMs', async () => {
    const { channel, road } = await openHoldingRod();
    expectRefusal(await channel({}, null).ana.command('artifact use', rod), NOT_HELD);
    await road.cy.command('gm claim');
    await road.ana.command('character use', { name: 'Ana' });
    for (const answer of [road.cy.command('character show', { name: 'Ana' }), road.cy.command('artifact recap')])
      expect(text(await answer)).not.toContain('Rod');
    expectRefusal(await road.cy.command('artifact give', rod), NOT_HELD);
  });

  test('a GM’s unseen character is not suggested as a receiver', async () => {
    const { gm, ana, bo, attempt } = await openWithRod();
    await attempt(bo, 11);
    await gm.command('character set', { name: 'Assassin' });
    await gm.command('gm set', { ...rod, holder: 'Ana' });
    expect((await ana.autocomplete('artifact give', 'to', { ...rod, to: '' })).choices).toEqual([
      { name: 'Bo', value: 'Bo' },
    ]);
  });
});

test('a roll that waits for a modifier is withdrawn when someone else takes the artifact', async () => {
  const { gm, ana, bo, card, rolls } = await openWithRod();
  const asked = await bo.command('enigma try', { ...rod, skill: 'Surgery', modifier: 2, doing: 'Takes care' });
  await ana.click(card, 'Take it');
  await gm.click(asked.message, 'Allow +2');
  expect((await rolls('Rod')).map(({ character }) => character)).toEqual(['Ana']);
  expect(text(await gm.command('gm inbox'))).not.toContain('Takes care');
});
