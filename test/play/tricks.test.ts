import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EVEN, ROD } from '../support/artifacts.ts';
import { gcsSheet } from '../support/sheets.ts';
import { expectRefusal, inputsOf, labels, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns' };
const LUCKY = { ...TRY, luck: true };

async function tableWith(sheet, ...artifacts) {
  const table = await openTable();
  await table.prepare(...(artifacts.length > 0 ? artifacts : [ROD, { name: 'Egg', game: 'gurps' }]));
  await table.ana.command('character set', { name: 'Ana', skills: 'Guns 10', ...sheet });
  return table;
}

const approach = async (seat, artifact = 'Rod') =>
  seat.click((await seat.command('artifact show', { artifact })).message, 'My turn');

const offered = ({ modal }) =>
  modal.components
    .find(({ component }) => component?.custom_id === 'trick')
    ?.component.options.map(({ value }) => value) ?? [];

describe('Luck', () => {
  test('makes three table rolls, each with its own rerolls, and the highest row stands', async () => {
    const { ana, dice, rolls } = await tableWith({ luck: 'yes' });
    await dice(`${EVEN} 4 4 3  ${EVEN} 1 1 2  4 4 4  5 5 4  2 2 2`);
    await ana.command('enigma try', TRY);
    const card = await ana.command('enigma try', LUCKY);
    expect((await rolls('Rod'))[1]).toMatchObject({ luck: true, row: 13, passedOver: [3, 5], damage: 0 });
    expect(text(card)).toContain('Luck');
    expect(text(card)).not.toMatch(/row/);
  });

  test.each([
    ['yes', 60],
    ['extraordinary', 30],
    ['ridiculous', 10],
  ])('%s is back after %i minutes, at any artifact', async (luck, minutes) => {
    const { ana, dice, stored, rolls } = await tableWith({ luck });
    await dice(`${EVEN} ${'4 4 3 '.repeat(3)}`);
    await ana.command('enigma try', LUCKY);
    const before = stored();
    expectRefusal(await ana.command('enigma try', { ...LUCKY, artifact: 'Cog' }), /Luck is back in/);
    expect(stored()).toEqual(before);

    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + (minutes - 1) * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expectRefusal(await ana.command('enigma try', LUCKY), /Luck is back in 1 min/);
    vi.setSystemTime(Date.now() + 60_000);
    await ana.command('enigma try', LUCKY);
    expect(await rolls('Rod')).toMatchObject([{ luck: true }, { luck: true }]);
  });

  test('is held by an attempt that waits, and comes back with a withdrawal or an undo', async () => {
    const { ana, gm, rolls } = await tableWith({ luck: 'yes' });
    await ana.command('enigma try', { ...LUCKY, artifact: 'Egg' });
    const restated = await ana.command('enigma try', { ...LUCKY, artifact: 'Egg' });
    expectRefusal(await ana.command('enigma try', LUCKY), /Luck is back in/);
    await ana.click(restated.message, 'Withdraw');
    await ana.command('enigma try', LUCKY);
    await gm.command('gm undo');
    await gm.click((await ana.command('enigma try', { ...LUCKY, artifact: 'Egg' })).message, 'Fits');
    expect(await rolls('Egg')).toMatchObject([{ luck: true }]);
    expectRefusal(await ana.command('enigma try', LUCKY), /Luck is back in/);
  });

  test('is refused to a character without it, and is not repeated by Try again', async () => {
    const { ana, dice, rolls } = await tableWith({});
    expectRefusal(await ana.command('enigma try', LUCKY), /does not have Luck.*luck:yes/);
    await ana.command('character set', { luck: 'yes' });
    await dice(`${EVEN} ${'4 4 3 '.repeat(3)}`);
    await ana.click((await ana.command('enigma try', LUCKY)).message, 'Try again');
    expect((await rolls('Rod')).map(({ luck }) => luck)).toEqual([true, undefined]);
  });

  test('counts in the odds of an attempt that waits', async () => {
    const { ana, gm } = await tableWith({ luck: 'yes' });
    await ana.command('enigma try', { ...LUCKY, artifact: 'Egg' });
    const usable = async (values) =>
      text(await gm.command('enigma odds', values)).match(/becomes usable: ([\d.]+)%/)[1];
    const waiting = await usable({ artifact: 'Egg', character: 'Ana' });
    expect(waiting).toBe(await usable({ level: 10, luck: true }));
    expect(Number(waiting)).toBeGreaterThan(Number(await usable({ level: 10 })));
  });
});

describe('the approach form', () => {
  const GIFTED = { luck: 'yes', intuition: true, gadgeteer: 'yes', skills: 'Guns 10, Research 12, Engineer 10' };

  test('offers each trick until it is used', async () => {
    const { ana, dice, history } = await tableWith(GIFTED);
    const left = ['luck', 'intuition', 'gadgeteer', 'research'];
    async function use(trick, answers = {}) {
      const form = await approach(ana);
      expect(offered(form)).toEqual(left);
      left.splice(left.indexOf(trick), 1);
      return ana.submit(form, { trick, ...answers });
    }
    await dice(`${'6 6 5 '.repeat(3)} 1 ${EVEN} ${'2 2 3 '.repeat(3)}`);
    await use('research');
    await ana.submit(await ana.click((await use('intuition')).message, 'Continue'), {});
    await use('gadgeteer');
    const card = await use('luck', { skill: 'Guns' });
    expect((await history('Rod')).events).toMatchObject([
      { type: 'enigma-research' },
      { type: 'enigma-intuition', skills: ['Research', 'Guns', 'Engineer'] },
      { type: 'enigma-gadgeteer', skill: 'Engineer' },
      { type: 'enigma-attempt', luck: true },
    ]);
    expect(offered(await ana.click(card.message, 'Change approach'))).toEqual([]);
  });

  test('is the same whether or not there is a manual to find', async () => {
    const { ana } = await tableWith(GIFTED, { ...ROD, research: true }, { ...ROD, name: 'Egg', invention: 'amazing' });
    expect((await approach(ana)).modal.components).toEqual((await approach(ana, 'Egg')).modal.components);
  });

  test('offers no search that could not be rolled', async () => {
    const { ana } = await tableWith({});
    expect(inputsOf(await approach(ana))).not.toContain('trick');
  });
});

describe('the form that asks for a level', () => {
  const SHEET = gcsSheet({ name: 'Mira', iq: 12, tl: 8, skills: [{ name: 'Surgery', level: 14 }] });

  test('takes a sheet in its place, and leads back to the artifact', async () => {
    const { bo, discord, rolls } = await tableWith({});
    const question = await bo.submit(await approach(bo), { skill: 'Guns' });
    const form = await bo.click(question.message, 'Enter a level');
    const sheet = await (await bo.submit(form, { sheet: discord.attach('mira.gcs', SHEET) })).settled();
    expect(await rolls('Rod')).toEqual([]);
    await bo.submit(await bo.click(sheet.message, 'My turn'), { 'known-skill': 'Surgery' });
    expect(await rolls('Rod')).toMatchObject([{ character: 'Mira', roll: { level: 14 } }]);
  });

  test('does so after a command, and changes nothing for a file that is no sheet', async () => {
    const { bo, discord, db } = await tableWith({});
    const send = async (content) => {
      const form = await bo.command('enigma try', { ...TRY, skill: 'Surgery' });
      return (await bo.submit(form, { sheet: discord.attach('mira.gcs', content) })).settled();
    };
    const names = db.prepare('SELECT name FROM characters WHERE user_id = ?').pluck();
    expect((await send('{}')).message.ephemeral).toBe(true);
    expect(names.all(USERS.bo.id)).toEqual([]);
    expect(labels(await send(SHEET))).toEqual([]);
    expect(names.all(USERS.bo.id)).toEqual(['Mira']);
  });

  test('takes no sheet from a GM who rolls for a player', async () => {
    const { gm } = await tableWith({});
    expect(inputsOf(await gm.command('enigma try', { ...TRY, skill: 'Surgery', character: 'Ana' }))).toEqual(['level']);
  });
});

test('entered dice that block a player call the GM, and name no face', async () => {
  const { ana, gm, dice, stored } = await tableWith({});
  await dice('9 9 9');
  const before = stored();
  const { message } = await ana.command('enigma try', TRY);
  expect(message.ephemeral).toBe(false);
  expect(message.content).toContain(`<@${USERS.gm.id}>`);
  expect(text(message)).not.toContain('9');
  expect(stored()).toEqual(before);
  expectRefusal(await gm.command('enigma try', { ...TRY, character: 'Ana' }), /do not fit/);
});
