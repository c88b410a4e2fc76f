import { expect, test } from 'vitest';
import { atBox, controlIdOf } from '../support/exp.ts';
import { eraseData, expectRefusal, inputsOf, labels, text, USERS } from '../support/table.ts';

/** Ana is at B, and Bo, a mechanic, has joined her. */
async function withTeam(changes = {}) {
  const table = await atBox({ edition: '2026', ...changes });
  await table.bo.command('character set', { class: 'mechanic' });
  const alone = (await table.roll('5 1')).message;
  const { message: card } = await table.bo.click(alone, 'Join');
  /** The dice of a roll that keeps her on the chart. */
  async function diceOf(seat = table.ana) {
    await table.roll('5 5 5 5', seat);
    const { team, sides } = (await table.rolls('Box')).at(-1);
    return team?.map((die) => die.sides) ?? [sides];
  }
  return { ...table, alone, card, diceOf };
}

test('the classic edition has no teams, even through an old card', async () => {
  const { card, cy, prepare, diceOf, roll } = await withTeam();
  await prepare({ name: 'Box', game: 'exp', edition: 'classic' });
  expectRefusal(await cy.click(card, 'Join'), /no teams/);
  expect(await diceOf()).toEqual([8]);
  expect(labels(await roll('5 1'))).not.toContain('Join');
});

test('each member rolls a die, the card shows them, and the average moves the team', async () => {
  const { card, ana, dice, rolls, show } = await withTeam();
  await dice('1 8 3');
  expect(text(await ana.click(card, 'Roll'))).toMatch(/d10: 1, d12: 8, average 5.*The team: Ana, Bo/s);
  expect((await rolls('Box')).at(-1)).toMatchObject({ from: 'B', to: 'C', total: 5, minutes: 3 });
  expect(text(await show())).toContain('Bo: in Ana’s team');
});

test('all of them learn the answer, each by class, and an onlooker does not', async () => {
  const table = await withTeam({ class: 'veterinarian' });
  await table.cy.command('artifact watch', { artifact: 'Box' });
  await table.rollAt('D', '8 8 1');
  expect(['Ana', 'Bo', 'Cy'].map((name) => table.stateOf(name).insight)).toEqual(['use', 'everything', undefined]);
});

test('a discharge has them all in harm’s way, and a member who is an expert identifies it for them', async () => {
  const { rollAt, stateOf, bo } = await withTeam({ weapon: '1d6' });
  expectRefusal(await bo.command('artifact watch', { artifact: 'Box', near: false }), /Press Leave/);
  expect(text(await rollAt('E', '1 1 1 4'))).toContain('All of them are in harm’s way');
  expect([stateOf('Ana').insight, stateOf('Bo').insight]).toEqual(['use', 'everything']);
});

test('the odds are the team’s, whichever of them is named', async () => {
  const { gm, place } = await withTeam();
  await place('D');
  // 36 of the 120 pairs of a d10 and a d12 come to 15 or more.
  for (const character of ['Ana', 'Bo'])
    expect(text(await gm.command('aid odds', { artifact: 'Box', character }))).toContain('Identified 30.0%');
});

test('a card from before the team changed rolls nothing, and nor can a member alone', async () => {
  const { alone, card, ana, bo, rolls } = await withTeam();
  expectRefusal(await ana.click(alone, 'Roll'), /Nothing was rolled.*The team: Ana, Bo/s);
  expectRefusal(await bo.click(card, 'Roll'), /Ana’s card/);
  expectRefusal(await bo.click(alone, 'Join'), /already joined/);
  expectRefusal(await ana.click(card, 'Join'), /Press Roll/);
  expect(labels(await bo.command('aid roll', { artifact: 'Box' }))).toContain('Leave');
  expect(await rolls('Box')).toHaveLength(1);
});

test('a member can leave even while it is locked, and is back at her own place', async () => {
  const { card, gm, bo, cy, place, diceOf, rolls } = await withTeam();
  await place('D', bo);
  await bo.click(card, 'Join');
  await gm.command('gm lock', { artifact: 'Box', locked: true });
  expectRefusal(await cy.click(card, 'Leave'), /nobody in Ana’s team/);
  expectRefusal(await cy.click(card, 'Join'), /stopped all rolls/);
  await bo.click(card, 'Leave');
  expectRefusal(await bo.click(card, 'Leave'), /no team now/);
  await gm.command('gm lock', { artifact: 'Box', locked: false });
  expect([await diceOf(), await diceOf(bo)]).toEqual([[10], [12]]);
  expect((await rolls('Box')).at(-1).from).toBe('D');
});

test('a leader is asked before she breaks up her team, by leaving or by joining another', async () => {
  const { card, ana, cy, roll, diceOf } = await withTeam();
  expect(labels(await ana.click(card, 'Leave'))).toContain('Break it up');
  const cys = (await roll('5 1', cy, { class: 'spie' })).message;
  await ana.click((await ana.click(cys, 'Join')).message, 'Break it up');
  expect(await diceOf(cy)).toEqual([10, 10]);
  expectRefusal(await cy.click(card, 'Join'), /Ana has joined Cy/);
});

test('a GM is asked who joins and who leaves, and a newcomer only for her class', async () => {
  const { card, gm, cy, diceOf } = await withTeam();
  await gm.click((await gm.click(card, 'Leave')).message, 'Bo');
  const form = await cy.click(card, 'Join');
  expect(inputsOf(form)).toEqual(['class']);
  await cy.submit(form, { class: 'nomad' });
  await gm.click((await gm.click(card, 'Join')).message, 'Bo');
  expect(await diceOf()).toEqual([10, 10, 12]);
});

test('undo takes back a team’s answer for all of them, and then the joining', async () => {
  const { gm, roll, stateOf, diceOf } = await withTeam();
  const before = [stateOf('Ana'), stateOf('Bo')];
  await roll('10 12 1 10 12 1');
  await roll('10 12 1');
  expect(stateOf('Bo').insight).toBe('everything');
  const undo = () => gm.command('gm undo', { artifact: 'Box' });
  await undo();
  await undo();
  expect([stateOf('Ana'), stateOf('Bo')]).toEqual(before);
  await undo();
  expect([stateOf('Bo'), await diceOf()]).toEqual([{}, [10]]);
});

const PARTINGS = {
  deleted: async (_, seat) => seat.click((await seat.command('character delete')).message, 'Delete'),
  forgotten: (_, seat) => eraseData(seat),
  reset: ({ gm }, seat) => gm.command('gm reset', { artifact: 'Box', character: seat.place.user.name }),
  'told the answer': ({ gm }, seat) => gm.command('gm identify', { artifact: 'Box', character: seat.place.user.name }),
};

test.each(Object.keys(PARTINGS))('when a member or a leader is %s, the other works alone', async (how) => {
  const first = await withTeam();
  await PARTINGS[how](first, first.bo);
  expect(await first.diceOf()).toEqual([10]);
  const second = await withTeam();
  await PARTINGS[how](second, second.ana);
  expect(text(await second.show())).not.toContain('team');
  expect(await second.diceOf(second.bo)).toEqual([12]);
});

test('a member who takes over has left the team', async () => {
  const { card, ana, bo, diceOf } = await withTeam();
  await ana.click((await bo.choose(card, 'Take over')).message, 'Confirm');
  expect([await diceOf(), await diceOf(bo)]).toEqual([[10], [12]]);
});

test('a team has room for eight, and its card for five buttons', async () => {
  const { card, discord, ana, diceOf } = await withTeam();
  const presses = [];
  for (const id of [1, 2, 3, 4, 5, 6, 7]) {
    const seat = discord.seat({ ...ana.place, user: { id: `200${id}`, name: `${USERS.cy.name} ${id}` } });
    await seat.command('character set', { class: 'nomad' });
    presses.push(await seat.component(card, controlIdOf(card, 'Join')));
  }
  expectRefusal(presses.pop(), /Only 8/);
  expect(labels(presses.pop())).toEqual(['Roll', 'Keep rolling', 'Join', 'Leave', 'GM view']);
  expect(await diceOf()).toHaveLength(8);
});
