import { expect, test } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { BOX, ROD } from '../support/artifacts.ts';
import { expectRefusal, openForm, openTable, text } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };

test.each([
  ['a DM', ({ channel }) => channel({ type: 1 }, null), undefined],
  ['another server', ({ channel }) => channel({}, snowflake()), undefined],
  ['this server, with keep-progress false,', ({ channel }) => channel(), false],
])('from %s it makes a hidden copy, and leaves the original with its play', async (_, there, keep) => {
  const table = await openTable();
  const source = there(table);
  await source.prepare(ROD);
  await source.gm.command('enigma try', TRY);
  expect((await table.gm.autocomplete('artifact bring', 'artifact', { artifact: '' })).choices).toMatchObject([
    { value: 'Rod' },
  ]);
  expect((await table.ana.autocomplete('artifact bring', 'artifact', { artifact: '' })).choices).toEqual([]);
  await table.gm.command('artifact bring', { artifact: 'rod', 'keep-progress': keep });
  expect(await table.history('Rod')).toMatchObject({ artifact: { ...ROD, revealed: false }, events: [] });
  expect(await source.rolls('Rod')).toHaveLength(1);
});

test('within a server, a GM of both channels moves the original with its play', async () => {
  const table = await openTable();
  const other = table.channel();
  await table.prepare(BOX);
  await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  await other.gm.command('artifact bring', { artifact: 'Box', 'keep-progress': true });
  expect(await other.rolls('Box')).toHaveLength(1);
  expect(text(await table.gm.command('artifact list'))).toContain('no artifacts');
});

test('bringing it twice names what is already here, though it was picked from namesakes', async () => {
  const table = await openTable();
  for (const other of [table.channel(), table.channel()]) await other.prepare(BOX);
  const [{ value }] = (await table.gm.autocomplete('artifact bring', 'artifact', { artifact: '' })).choices;
  await table.gm.command('artifact bring', { artifact: value });
  expectRefusal(await table.gm.command('artifact bring', { artifact: value }), /^Box is already here/);
});

test('bring asks before it shows another channel what has been learnt', async () => {
  const { gm, prepare, channel } = await openTable();
  await prepare(ROD);
  await gm.command('gm identify', { artifact: 'Rod' });
  const other = channel();
  const question = await other.gm.command('artifact bring', { artifact: 'Rod' });
  expectRefusal(question, /shows everyone here .* learnt at Rod\./);
  expectRefusal(await other.ana.command('artifact show', { artifact: 'Rod' }), /no artifact called Rod/);
  const brought = await other.gm.click(question.message, 'Bring it with its progress');
  expect(text(await brought.followUp())).toContain(ROD.truth);
});

test('bring asks about a hidden artifact too, since Reveal would post what has been learnt', async () => {
  const { gm, prepare, channel } = await openTable();
  await prepare(ROD);
  await gm.command('gm identify', { artifact: 'Rod' });
  await openForm(gm, 'Rod', 'Hide');
  expectRefusal(
    await channel().gm.command('artifact bring', { artifact: 'Rod' }),
    /learnt at Rod, once it is revealed/,
  );
});

test('bring asks though only the history has a secret text', async () => {
  const { gm, ana, dice, prepare, history, channel } = await openTable();
  await prepare({ ...ROD, effect: 'It cuts to the bone.' });
  await dice('3 3 5 1 1 1');
  await gm.command('enigma try', { ...TRY, modifier: -1 });
  expect((await history('Rod', ana)).events).toMatchObject([{ words: 'It cuts to the bone.' }]);
  expectRefusal(await channel().gm.command('artifact bring', { artifact: 'Rod' }), /all that has happened/);
});

test.each([
  ['reset', (gm) => gm.command('gm reset', { artifact: 'Rod' })],
  ['undone', (gm) => gm.command('gm undo')],
  ['made by a deleted character', async (gm) => gm.click((await gm.command('character delete')).message, 'Delete')],
])('bring asks about a try-out that was %s, since its history tells which skill is wrong', async (_, tidyUp) => {
  const { gm, ana, dice, prepare, history, channel } = await openTable();
  await prepare(ROD);
  await dice('1 1 1');
  await gm.command('enigma try', { ...TRY, skill: 'Traps' });
  await tidyUp(gm);
  expect((await history('Rod', ana)).events[0]).toMatchObject({ skill: 'Traps', outcome: 'wrong-skill' });
  expectRefusal(await channel().gm.command('artifact bring', { artifact: 'Rod' }), /all that has happened/);
});

test('bring asks nothing about rulings alone, which players never see', async () => {
  const { gm, prepare, channel } = await openTable();
  await prepare(ROD);
  await gm.command('gm rule', { artifact: 'Rod', skill: 'Traps', fits: true });
  expectRefusal(await channel().gm.command('artifact bring', { artifact: 'Rod' }), /in this channel now/);
});
