import { expect, test, vi } from 'vitest';
import { EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, labels, openTable, text } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };

async function underWay(artifact = ROD) {
  const table = await openTable();
  await table.prepare(artifact);
  const warnings = () => table.log.filter(({ level }) => level === 40).length;
  /** Discord never takes the answer to this act. */
  async function lose(act) {
    const before = warnings();
    table.discord.failNext('expired');
    await act();
    await vi.waitUntil(() => warnings() > before, { timeout: 10_000 });
  }
  return { ...table, lose };
}

test('a repeated undo shows what the first took, and takes no second roll until it is repeated again', async () => {
  const { gm, ana, dice, lose, rolls } = await underWay();
  await dice(`${EVEN} 4 4 4  ${EVEN} 4 4 4`);
  for (let made = 0; made < 2; made++) await ana.command('enigma try', TRY);
  const undone = async () => (await rolls('Rod')).map((roll) => roll.undone);
  await lose(() => gm.command('gm undo'));
  const again = await gm.command('gm undo');
  expectRefusal(again, /Nothing new was done.*Took back Ana’s attempt/s);
  expect(text(await again.followUp())).toMatch(/took back Ana’s attempt.*Attempt 1/s);
  expect(await undone()).toEqual([false, true]);
  await gm.command('gm undo');
  expect(await undone()).toEqual([true, true]);
});

test('repeated time passes once', async () => {
  const { gm, lose, stored } = await underWay();
  await lose(() => gm.command('gm time', { hours: 2 }));
  expect(text(await gm.command('gm time', { hours: 2 }))).toContain('2 h of game time goes by');
  expect(stored().artifacts).toMatchObject([{ clock: 120 }]);
});

test('a repeated inbox still shows the harm', async () => {
  const { gm, ana, dice, lose } = await underWay();
  await dice(`${EVEN} 1 1 1  3 3`);
  await ana.command('enigma try', TRY);
  await lose(() => gm.command('gm inbox'));
  expectRefusal(await gm.command('gm inbox'), /Ana takes 6 damage/);
});

test.each([
  ['its answer', ({ gm }, question) => gm.click(question.message, 'Delete')],
  ['its command', ({ gm }) => gm.command('artifact delete', { artifact: 'Rod' })],
])('an act that asked a question is repeated by %s', async (_, repeat) => {
  const table = await underWay();
  const question = await table.gm.command('artifact delete', { artifact: 'Rod' });
  await table.lose(() => table.gm.click(question.message, 'Delete'));
  expectRefusal(await repeat(table, question), /Nothing new was done.*Rod is deleted/s);
});

async function afterALostRuling() {
  const table = await underWay({ ...ROD, 'only-skills': undefined });
  const { message: card } = await table.ana.command('enigma try', TRY);
  await table.bo.command('enigma try', TRY);
  await table.dice(`${EVEN} 4 4 4  ${EVEN} 4 4 4`);
  await table.lose(() => table.gm.click(card, 'Fits'));
  return { ...table, card };
}

test('a repeated ruling posts the rolls that it made', async () => {
  const { gm, card, rolls } = await afterALostRuling();
  const again = await gm.click(card, 'Fits');
  expect([text(again), text(await again.followUp())]).toEqual(
    ROD.controls.map((each) => expect.stringContaining(each)),
  );
  expect(await rolls('Rod')).toHaveLength(2);
  expectRefusal(await gm.command('gm inbox'), /^Nothing waits/);
});

test('results that were never posted are in the inbox, even after a restart, and each is posted once', async () => {
  const { close, databasePath, channelId, guild } = await afterALostRuling();
  await close();
  const { gm } = (await openTable({ databasePath })).channel({ id: channelId }, guild.id);
  const inbox = await gm.command('gm inbox');
  expect(labels(inbox)).toEqual(['1 · Post it', '2 · Post it']);
  const posted = await gm.click(inbox.message, '1 · Post it');
  expect([posted.message.ephemeral, text(posted)]).toEqual([false, expect.stringContaining('A hidden control')]);
  expect((await gm.click(inbox.message, '1 · Post it')).message.ephemeral).toBe(true);
  expect(labels(await gm.command('gm inbox'))).toEqual(['1 · Post it']);
});

test('a card that Discord refuses, whole and in short, is shown privately with the cure, and play goes on', async () => {
  const { ana, discord, dice, rolls } = await underWay();
  await dice(`${EVEN} 4 4 4`);
  discord.failNext(400);
  discord.failNext(400, 1, 'followUp');
  const shown = await (await (await ana.command('enigma try', TRY)).settled()).followUp();
  expectRefusal({ message: shown }, /AutoMod.*character rename.*A turning ring/s);
  await ana.command('enigma try', TRY);
  expect(await rolls('Rod')).toHaveLength(2);
});
