import { expect, test } from 'vitest';
import { BOX } from '../support/artifacts.ts';
import { atBox } from '../support/exp.ts';
import { expectRefusal, fileText, labels, openTable, text, USERS } from '../support/table.ts';

const CIRCLES = { B: 'A light blinks.', C: 'A hatch opens.', D: 'A needle glints.', F: 'It smokes.' };
const timesIn = (whole, part) => whole.split(part).length - 1;

test('Keep rolling tells each circle’s line once, on the card and in the history', async () => {
  const table = await atBox({ circles: CIRCLES });
  const first = await table.roll('5 1  5 1  6 1  5 1  8 1');
  expect(timesIn(text(first), CIRCLES.B)).toBe(1);
  const end = text(await table.ana.click(first.message, 'Keep rolling'));
  expect(end).toContain(`On the way:\n> At C: ${CIRCLES.C}\n> At D: ${CIRCLES.D}\n`);
  expect(end).toContain('A run of 4 rolls: B → C → D → D → Identified');

  const history = fileText(await (await table.bo.command('artifact history', { artifact: 'Box' })).settled());
  expect(Object.values(CIRCLES).map((line) => timesIn(history, line))).toEqual([1, 1, 1, 0]);
});

test('a run that began again from Start says why', async () => {
  const table = await atBox();
  await table.rollAt('B', '5 1');
  await table.gm.command('gm time', { hours: 30 });
  await table.dice('5 1  5 1  6 1  8 1');
  const card = await table.ana.click((await table.ana.click(await table.show(), 'My turn')).message, 'Keep rolling');
  expect(text(card)).toMatch(/More than a day.*\n.*A run of 4 rolls: A → B/);
});

test('a line that a long run went past is told, though the trail no longer reaches it', async () => {
  const table = await atBox({ circles: CIRCLES });
  const { message } = await table.roll(`5 1  5 1  6 1  ${'5 1 '.repeat(8)} 8 1`);
  expect(text(await table.ana.click(message, 'Keep rolling'))).toMatch(/A hatch opens.*A run of 11 rolls: … → D/s);
});

test('lines that an undo took back are secret again', async () => {
  const table = await atBox({ circles: CIRCLES });
  await table.ana.click((await table.roll('5 1  5 1  6 1  8 1')).message, 'Keep rolling');
  const card = await (await table.gm.command('gm undo', { artifact: 'Box' })).followUp();
  expect(text(card) + JSON.stringify(await table.history('Box', table.ana))).not.toMatch(/hatch|needle/);
});

test('damage is named in the title for those who may see it', async () => {
  const table = await atBox({ durability: 'fragile' });
  const card = await table.rollAt('F', '1 1 70');
  expect(text(card)).not.toMatch(/major/i);
  expect(text(await table.gm.click(card.message, 'GM view'))).toContain('Major damage');
});

test('a first fumble on a quick artifact says that it did no harm', async () => {
  const { gm, ana, dice } = await openTable();
  await gm.command('gm claim');
  await dice('1 1  4 1  1 1');
  const roll = () => ana.command('aid roll', { artifact: 'Jar', int: 10 });
  await roll();
  await roll();
  expect(text(await roll())).toContain('No harm done');
});

test('Take over is there whenever there is a circle to hand over', async () => {
  const table = await atBox();
  await table.place('B', table.bo);
  expect(labels(await table.roll('1 1'))).toEqual(['Roll', 'Keep rolling', 'Take over', 'My turn', 'GM view']);
  expect(labels(await table.roll('1 1'))).toEqual(['Roll', 'Switch it off', 'Keep rolling', 'My turn', 'GM view']);
});

test('a persona who has failed her theatrical roll is baffled, and not at Start', async () => {
  const { ana, prepare, dice } = await openTable();
  await prepare({ ...BOX, system: 'theatrical' });
  await dice('20');
  expect(text(await ana.command('aid theatrical', { artifact: 'Box', int: 10 }))).toContain('no second');
  expect(text(await ana.command('artifact show', { artifact: 'Box' }))).toContain('Ana: baffled');
});

test('an entered theatrical die is marked where players see it, and nowhere else', async () => {
  const { ana, dice, history } = await atBox({ system: 'theatrical' });
  await dice('3 3');
  expect(text(await ana.command('aid theatrical', { artifact: 'Jar' }))).toContain(
    'd30: 3, needing 10 or less *(entered',
  );
  const secret = text(await ana.command('aid theatrical', { artifact: 'Box' }));
  expect(secret + JSON.stringify(await history('Box', ana))).not.toContain('entered');
});

test('her current card stops saying that it is running once someone else has switched it off', async () => {
  const { ana, bo, rollAt, dice, show } = await atBox();
  expect(text(await rollAt('E', '1 1'))).toContain('is running');
  await dice('1');
  await bo.click(await show(), 'Switch it off');
  expect(text(await ana.click(await show(), 'My turn'))).not.toContain('is running');
});

test('every spent button and menu of an old card changes nothing, and brings the current card', async () => {
  const { ana, bo, roll, rollAt, stored } = await atBox();
  await rollAt('E', '1 1', bo);
  const { message: old } = await roll('5 1');
  await rollAt('C', '6 1');
  const before = stored();
  const answers = [
    ...['Roll', 'Keep rolling', 'Switch it off'].map((label) => ana.click(old, label)),
    ana.choose(old, 'careful'),
    bo.click(old, 'Take over'),
  ];
  for (const answer of await Promise.all(answers)) expectRefusal(answer, /Nothing was rolled.*Circle D/s);
  expect(stored()).toEqual(before);
});

test('a step does not draw over the news that a roll was taken back', async () => {
  const { gm, ana, dice, roll } = await atBox();
  await roll('5 1');
  await roll('5 1');
  const card = await (await gm.command('gm undo')).followUp();
  await dice('5 1');
  expect(text(await ana.click(card, 'Roll'))).toContain('Circle C');
  expect(text(card)).toContain('The GM took back');
});

test('someone else’s card invites nobody to join in where they cannot', async () => {
  const { gm, bo, roll } = await atBox();
  const { message: card } = await roll('5 1');
  expect(labels(await bo.click(card, 'Roll'))).toEqual(['My turn']);
  await gm.command('gm lock', { artifact: 'Box' });
  const refusal = await bo.click(card, 'Roll');
  expectRefusal(refusal, /can use it\.$/);
  expect(labels(refusal)).toEqual([]);
});

const resign = async (gm) =>
  gm.click((await gm.command('gm remove', { who: { user: USERS.gm.id } })).message, 'Remove the last GM');

test('once the last GM has left, no card promises that one will narrate', async () => {
  const { ana, place, dice, show, db } = await atBox({ truth: undefined });
  await place('D');
  await dice('8 1');
  // A GM who stepped down would take the dice along.
  db.exec('DELETE FROM gms');
  for (const card of [await ana.command('aid roll', { artifact: 'Box' }), await show()])
    expect(text(card)).toContain('There is no GM here to narrate');
});

test('nobody is told to ask a GM who has left about a lock', async () => {
  const { gm, ana } = await atBox();
  await gm.command('gm lock', { artifact: 'Box' });
  await resign(gm);
  expectRefusal(await ana.command('aid roll', { artifact: 'Box' }), /for now\.$/);
});

test('an artifact that is running does not start up again', async () => {
  const { bo, rollAt } = await atBox();
  expect(text(await rollAt('E', '1 1'))).toContain('It starts up!');
  expect(text(await rollAt('E', '1 1', bo))).toContain('It was running already');
});

test('a failed try at switching it off does not say that it runs once it is off', async () => {
  const { ana, bo, dice, rollAt, show } = await atBox();
  const activated = await rollAt('E', '1 1');
  await dice('20 1');
  await ana.click(activated.message, 'Switch it off');
  await bo.click(await show(), 'Switch it off');
  const current = text(await ana.click(await show(), 'My turn'));
  expect(current).toMatch(/d20: 20/);
  expect(current).not.toMatch(/running|may try/i);
});

test('its condition does not wait for the choice of a GM who has left', async () => {
  const table = await atBox({ durability: 'fragile' });
  await table.rollAt('F', '1 1 100');
  const { message } = await table.rollAt('D', '8 1');
  const condition = async () => text(await table.ana.click(message, 'Check its condition'));
  expect(await condition()).toContain('The GM has yet to say');
  await resign(table.gm);
  expect(await condition()).toContain('works as well as ever');
});

test('an artifact is not called untried once its only persona has been deleted', async () => {
  const { ana, roll, show } = await atBox();
  const told = async () => text(await show()) + text(await ana.command('artifact list'));
  expect(await told()).toMatch(/Nobody yet.*Untried/s);
  await roll('5 1');
  await ana.click((await ana.command('character delete')).message, 'Delete');
  expect(await told()).toContain('Press My turn to start');
  expect(await told()).not.toMatch(/Nobody yet|Untried/);
});

test('a change of pace or Watch redraws a card, unless it has a line of news', async () => {
  const { gm, ana, bo, cy, roll, show } = await atBox();
  const { message: plain } = await roll('5 1');
  expect([(await ana.choose(plain, 'careful')).type, (await cy.click(await show(), 'Watch')).type]).toEqual([7, 7]);

  const undone = await (await gm.command('gm undo', { artifact: 'Box' })).followUp();
  const locked = await (await gm.command('gm lock', { artifact: 'Box' })).followUp();
  expect((await bo.click(locked, 'Watch')).type).toBe(4);
  await gm.command('gm lock', { artifact: 'Box', locked: false });
  const paced = await ana.choose(undone, 'careful');
  expect([paced.type, paced.message.ephemeral]).toEqual([4, false]);
});

test('a request for words ends when the GM writes that field, and returns if it is cleared', async () => {
  const { gm, ana, rollAt, prepare, show } = await atBox({ truth: undefined });
  await rollAt('D', '8 1');
  const asked = async () => [
    labels(await show()).includes('Narrate'),
    labels(await ana.click(await show(), 'My turn')).includes('Narrate'),
    text(await gm.command('gm inbox')).includes('Narrate'),
  ];
  expect(await asked()).toEqual([true, true, true]);
  await prepare(BOX);
  expect(text(await show())).toContain(BOX.truth);
  expect(await asked()).toEqual([false, false, false]);
  await prepare({ ...BOX, truth: undefined });
  expect(await asked()).toEqual([true, true, true]);
});
