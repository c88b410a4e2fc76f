import { expect, test } from 'vitest';
import { atBox } from '../support/exp.ts';
import { expectRefusal, text } from '../support/table.ts';

const menuOf = ({ message }) => message.components.flatMap((row) => row.components).find(({ options }) => options);
const offered = (card) => menuOf(card)?.options.map(({ value }) => value);

test('4 minutes at a normal pace and then a 2 at very careful make 18, by option or by menu', async () => {
  const table = await atBox();
  await table.roll('1 4');
  const byOption = await table.roll('3 2', table.ana, { pace: 'very-careful' });
  expect(text(byOption)).toMatch(/in 14 min.*includes 8 min.*18 min spent/s);

  const menu = await table.bo.choose((await table.roll('1 4', table.bo)).message, 'very-careful');
  expect(menuOf(menu).options[0].description).toContain('8 min more');
  await table.dice('3 2  5 1');
  const byMenu = await table.bo.click(menu.message, 'Roll');
  expect(text(byMenu)).toContain('18 min spent');
  expect(text(await table.bo.click(byMenu.message, 'Roll'))).toContain('21 min spent');
});

test('changing pace twice costs the same, with or without a roll between', async () => {
  const table = await atBox();
  await table.ana.choose((await table.roll('5 4')).message, 'careful');
  expect(text(await table.roll('5 2', table.ana, { pace: 'very-careful' }))).toContain('18 min spent');
  await table.roll('5 3', table.bo);
  await table.roll('5 1', table.bo, { pace: 'careful' });
  expect(text(await table.roll('6 2', table.bo, { pace: 'very-careful' }))).toContain('18 min spent');
});

test('a choice can be taken back until it has been rolled at', async () => {
  const table = await atBox();
  const { message } = await table.roll('5 4');
  await table.ana.choose(message, 'very-careful');
  expect(text(await table.roll('5 2', table.ana, { pace: 'normal' }))).toContain('6 min spent');
});

test.each([
  ['normal', ['very-careful', 'careful', 'normal'], 'rushed'],
  ['careful', ['very-careful', 'careful'], 'normal'],
  ['very-careful', undefined, 'careful'],
  ['rushed', undefined, 'very-careful'],
  ['very-rushed', undefined, 'rushed'],
])('in mid-trip at a %s pace the menu offers %j, and %s is refused', async (pace, paces, refused) => {
  const table = await atBox();
  const card = await table.roll('1 4', table.ana, { pace });
  expect(offered(card)).toEqual(paces);
  expectRefusal(await table.roll('6 1', table.ana, { pace: refused }), /until back at Start/);
  const anyMenu = card.message.components[0].components[0].custom_id.replace('roll', 'pace');
  expectRefusal(await table.ana.component(card.message, anyMenu, [refused]), /until back at Start/);
  expect(await table.rolls('Box')).toHaveLength(1);
});

test('back at Start any pace is open, and earlier trips cost no more', async () => {
  const table = await atBox();
  await table.roll('1 4', table.ana, { pace: 'rushed' });
  expect(offered(await table.roll('1 4'))).toHaveLength(5);
  await table.roll('5 4', table.ana, { pace: 'normal' });
  expect(text(await table.roll('5 2', table.ana, { pace: 'very-careful' }))).toContain('22 min spent');
});

test('a handover passes on the trip, with its pace and what more care would cost', async () => {
  const table = await atBox();
  const handOver = async (card, from, to) =>
    (await from.click((await to.click(card.message, 'Take over')).message, 'Confirm')).followUp();
  await table.place('start', table.bo);
  await handOver(await table.roll('1 4'), table.ana, table.bo);
  const careful = await table.roll('3 2', table.bo, { pace: 'very-careful' });
  expect(text(careful)).toContain('14 min spent');

  await table.place('start', table.bo);
  const rushed = await handOver(await table.roll('1 4', table.ana, { pace: 'rushed' }), table.ana, table.bo);
  expect(text(rushed)).toContain('Rushed pace until back at Start');
  expectRefusal(await table.roll('6 1', table.bo, { pace: 'very-careful' }), /keeps to it/);
});

test('a persona whom the GM moves is still on her trip, even after it has lapsed', async () => {
  const table = await atBox();
  await table.roll('5 4', table.ana, { pace: 'rushed' });
  await table.place('E');
  expectRefusal(await table.roll('6 1', table.ana, { pace: 'very-careful' }), /keeps to it/);

  await table.gm.command('gm time', { hours: 25 });
  const { message } = await table.ana.click(await table.show(), 'My turn');
  expect(text(await table.ana.choose(message, 'very-careful'))).toContain('At Start');
  expect(text(await (await table.place('E')).followUp())).toContain('Rushed pace until back at Start');
});

test('a lapse frees the pace only by starting again', async () => {
  const table = await atBox();
  await table.roll('1 4', table.ana, { pace: 'rushed' });
  await table.gm.command('gm time', { hours: 25 });
  expect(text(await table.roll('5 2', table.ana, { pace: 'very-careful' }))).toMatch(/At A.*8 min spent/s);
});

test('the odds cover only the paces allowed, and their time includes what is owed', async () => {
  const table = await atBox();
  const minutesAt = async (character) => {
    const card = text(await table.gm.command('aid odds', { artifact: 'Box', character, int: 25 }));
    return Object.fromEntries(
      [...card.matchAll(/^([A-Z][a-z ]+?) +[\d.]+ +(\d+) min$/gm)].map(([, pace, n]) => [pace, +n]),
    );
  };
  await table.roll('5 4');
  await table.place('B', table.bo);
  const fresh = await minutesAt('Bo');
  expect(Object.keys(fresh)).toHaveLength(5);
  expect(await minutesAt('Ana')).toEqual({
    'Very careful': fresh['Very careful'] + 8,
    Careful: fresh.Careful + 4,
    Normal: fresh.Normal,
  });
  expectRefusal(await table.gm.command('aid odds', { artifact: 'Box', character: 'Ana', pace: 'rushed' }), /Start/);
});

test.each([
  ['destroyed', (table) => table.rollAt('F', '1 1 99', table.bo), /is destroyed/],
  ['locked', (table) => table.gm.command('gm lock', { artifact: 'Box' }), /stopped all rolls/],
])('a menu left on a card changes nothing once the artifact is %s', async (_, meanwhile, why) => {
  const table = await atBox({ durability: 'fragile' });
  const { message } = await table.roll('5 1');
  await meanwhile(table);
  expectRefusal(await table.ana.choose(message, 'careful'), why);
  expect(text(await table.gm.command('gm undo', { artifact: 'Box' }))).not.toContain('pace');
});
