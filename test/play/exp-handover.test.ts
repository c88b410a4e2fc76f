import { expect, test } from 'vitest';
import { atBox, controlIdOf } from '../support/exp.ts';
import { expectRefusal, labels, text, USERS } from '../support/table.ts';

/** Ana is at C, and Bo stands by. */
async function watched(bosPlace = 'start') {
  const table = await atBox();
  await table.place(bosPlace, table.bo);
  return { ...table, card: (await table.rollAt('B', '5 1')).message };
}

async function asked(bosPlace?) {
  const table = await watched(bosPlace);
  return { ...table, request: (await table.bo.click(table.card, 'Take over')).message };
}

function expectSettled(exchange, ending) {
  expect(exchange.type).toBe(7);
  expect(text(exchange)).toMatch(ending);
  expect(labels(exchange)).toEqual([]);
}

test('it needs the current player or a GM to confirm, happens once, and its buttons go', async () => {
  const { gm, ana, bo, request } = await asked();
  expect(request.pinged.users).toEqual([USERS.ana.id]);
  expectRefusal(await bo.click(request, 'Confirm'), /Only Ana’s player or a GM/);
  const [first, second] = await Promise.all([gm.click(request, 'Confirm'), ana.click(request, 'Confirm')]);
  expectSettled(first, /was confirmed/);
  const card = await first.followUp();
  expect(text(card)).toMatch(/Bo carries on from C, and Ana is back at Start/);
  expect(card.pinged.users).toEqual([USERS.bo.id]);
  expectRefusal(second, /no longer open. Ana is at Start/);
});

test('it keeps the higher activation bonus', async () => {
  const table = await asked();
  await table.gm.command('gm set', { artifact: 'Box', character: 'Bo', activations: 3 });
  await table.gm.command('gm set', { artifact: 'Box', character: 'Ana', activations: 1 });
  expect(text(await (await table.ana.click(table.request, 'Confirm')).followUp())).toContain('+6 from activations');
});

test('it is from where the first persona stands when it is confirmed', async () => {
  const table = await asked();
  await table.roll('6 1');
  expect(text(await (await table.ana.click(table.request, 'Confirm')).followUp())).toContain('Bo carries on from D');
});

test.each([
  ['the asker has rolled on', 'start', (table) => table.rollAt('C', '6 1', table.bo), /Bo has moved since asking/],
  ['the first persona has fallen behind the asker', 'B', (table) => table.rollAt('A', '1 1'), /no further on/],
  ['she is back at Start', 'start', (table) => table.gm.command('gm time', { hours: 25 }), /Ana is at Start/],
  ['she has identified it', 'start', (table) => table.rollAt('D', '8 1'), /already identified/],
])('a request lapses, and says so, when %s', async (_, bosPlace, meanwhile, why) => {
  const table = await asked(bosPlace);
  await meanwhile(table);
  const before = text(await table.show());
  const answer = await table.ana.click(table.request, 'Confirm');
  expectSettled(answer, /has lapsed/);
  expect(text(answer)).toMatch(why);
  expect((await answer.followUp()).pinged.users).toEqual([USERS.bo.id]);
  expect(text(await table.show())).toBe(before);
});

test('the first player can decline, and the asker is told', async () => {
  const { ana, bo, request } = await asked();
  expectRefusal(await bo.click(request, 'Decline'), /Only Ana’s player/);
  const answer = await ana.click(request, 'Decline');
  expectSettled(answer, /was declined/);
  expect((await answer.followUp()).pinged.users).toEqual([USERS.bo.id]);
});

test('the asker can withdraw, after which it cannot be confirmed, and can ask again', async () => {
  const { ana, bo, card, request } = await asked();
  expectRefusal(await ana.click(request, 'Withdraw'), /Only Bo’s player/);
  expectSettled(await bo.click(request, 'Withdraw'), /was withdrawn/);
  expectRefusal(await ana.click(request, 'Confirm'), /no longer open/);
  expect(labels(await bo.click(card, 'Take over'))).toContain('Confirm');
});

test('a double click asks once', async () => {
  const { bo, card } = await asked();
  expectRefusal(await bo.click(card, 'Take over'), /already asked/);
});

test('there is nothing to take over from someone at Start, or from oneself', async () => {
  const { gm, ana, bo, card } = await watched('B');
  expectRefusal(await ana.click(card, 'Take over'), /Press Roll/);
  await gm.command('gm time', { hours: 25 });
  expectRefusal(await bo.click(card, 'Take over'), /Ana is at Start/);
});

test('a GM with no character is asked who takes over', async () => {
  const { gm, card } = await watched();
  const question = await gm.click(card, 'Take over');
  expectRefusal(question, /Who takes over from Ana/);
  expect(labels(question)).toEqual(['Bo', 'A new character, Gwen', 'Cancel']);
  expect(text(await gm.click(question.message, 'Bo'))).toContain('Bo carries on from C');
  expect(text(await gm.command('character list'))).not.toContain('Gwen');
});

test.each([
  ['start', /was confirmed/],
  ['D', /has lapsed/],
])('version 1’s Confirm, with the asker at %s', async (bosPlace, ending) => {
  const { ana, db, card } = await watched(bosPlace);
  const bosId = db.prepare("SELECT id FROM characters WHERE name = 'Bo'").pluck().get();
  const oldId = `${controlIdOf(card, 'Take over').replace('take-over', 'vouch')}:${bosId}`;
  expectSettled(await ana.component(card, oldId), ending);
  if (bosPlace === 'start') expectRefusal(await ana.component(card, oldId), /no longer open/);
});

test('a persona who rolls no more is not told to press Roll', async () => {
  const { gm, ana, card } = await watched();
  await gm.command('gm identify', { artifact: 'Box' });
  expectRefusal(await ana.click(card, 'Take over'), /already identified/);
});

test('one that needs no vouching still asks before it costs a better circle', async () => {
  const { ana, card, roll } = await watched();
  await ana.command('character set', { name: 'Doc', int: 10 });
  for (const faces of ['5 1', '5 1', '6 1']) await roll(faces);
  const question = await ana.click(card, 'Take over');
  expectRefusal(question, /Doc would give up circle D/);
  expect(text(await ana.click(question.message, 'Take over anyway'))).toContain('Doc carries on from C');
});

test('a request for a lesser circle holds while the first persona stays on it', async () => {
  const { gm, ana, request } = await asked('D');
  await gm.command('gm set', { artifact: 'Box', character: 'Ana', activations: 2 });
  expectSettled(await ana.click(request, 'Confirm'), /was confirmed/);
});
