import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { BOX, ROD } from '../support/artifacts.ts';
import { eraseData, expectRefusal, exportedData, fileText, labels, openTable, text, USERS } from '../support/table.ts';

async function played() {
  const table = await openTable();
  const abroad = table.channel({}, snowflake());
  await table.prepare(ROD, BOX);
  for (const { ana } of [table, abroad]) {
    await ana.command('character set', { name: 'Zebedee', skills: 'Xylography 12' });
    await ana.command('enigma try', { artifact: 'Rod', skill: 'Xylography', 'stands-for': 'Artist' });
    await ana.command('aid roll', { artifact: 'Jar' });
  }
  await table.bo.command('aid roll', { artifact: 'Box', int: 10 });
  const press = async (seat, label) => seat.click((await seat.command('privacy')).message, label);
  const erase = async (seat, label) => (await seat.click((await press(seat, label)).message, label)).settled();
  const onDisk = () => ['', '-wal'].map((suffix) => readFileSync(table.databasePath + suffix, 'latin1')).join('');
  return { ...table, abroad, press, erase, onDisk };
}

test('a user can export their own data, from every server, and nobody else’s', async () => {
  const table = await played();
  const mine = JSON.parse(fileText(await table.press(table.ana, 'Export my data')));
  expect(mine.characters).toMatchObject([{ name: 'Zebedee' }, { name: 'Zebedee' }]);
  expect(mine.rolls).toMatchObject([1, 2].map(() => ({ artifact: 'Rod', character: 'Zebedee', via: 'Xylography' })));
  expect(mine.preparedArtifacts).toEqual([]);
  const gms = JSON.parse(fileText(await table.press(table.gm, 'Export my data')));
  expect(gms).toMatchObject({ gmOfChannels: [table.channelId], preparedArtifacts: [ROD, BOX] });
});

test('an export says that it lacks the hidden dice', async () => {
  const table = await played();
  const exported = await (await table.press(table.bo, 'Export my data')).settled();
  expect(JSON.parse(fileText(exported)).rolls[0]).not.toHaveProperty('total');
  expect(text(exported)).toContain('hidden dice');
});

test.each([
  ['a reset of everyone', ({ gm }) => gm.command('gm reset', { artifact: 'Rod' })],
  ['a reset of the character', ({ gm }) => gm.command('gm reset', { artifact: 'Rod', character: 'Ana' })],
])('after %s, a player’s export withholds the texts that their history does, and says so', async (_, act) => {
  const table = await openTable();
  const { ana, prepare, dice, history } = table;
  await prepare({ ...ROD, effect: 'It slices.' });
  await dice('3 4 4  1 1 1  2 2 2');
  await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
  expect((await exportedData(ana)).rolls).toMatchObject([{ words: 'It slices.' }]);
  await act(table);
  const [exported, recap] = [await exportedData(ana), text(await ana.command('artifact recap'))];
  expect(recap).toContain('Rod in');
  expect(JSON.stringify([exported, recap, await history('Rod', ana)])).not.toContain('It slices.');
  expect(exported.rolls[0].words).toMatch(/withheld/);
});

test('deleting a user’s data leaves no trace of them in the rows or in the file', async () => {
  const table = await played();
  expect(table.onDisk()).toMatch(/Zebedee/);
  expectRefusal(await table.erase(table.ana, 'Delete my data'), /is deleted/);
  expect(JSON.stringify(table.stored())).not.toContain(`"${USERS.ana.id}"`);
  expect(table.onDisk()).not.toMatch(/Zebedee|Xylography/);
  expect(await table.rolls('Box')).toHaveLength(1);
  expectRefusal(await table.gm.command('gm undo', { artifact: 'Rod' }), /nothing left to undo/);
});

test('a GM’s export keeps what they told a character who is deleted, until its player is forgotten', async () => {
  const { gm, ana, bo, prepare, history, stored } = await openTable();
  await prepare(ROD);
  await ana.command('character set', { name: 'Zebedee' });
  const tell = (text, more?) => gm.command('gm tell', { artifact: 'Rod', character: 'Zebedee', text, ...more });
  await tell('It ticks.');
  const whisper = await (await tell('It tocks.', { private: true })).followUp();
  await gm.command('gm reset', { artifact: 'Rod' });
  await ana.click((await ana.command('character delete')).message, 'Delete');
  await gm.command('gm undo');
  expect((await exportedData(gm)).narration).toEqual(['It ticks.', 'It tocks.']);
  expectRefusal(await ana.click(whisper, 'Read'), /taken back/);
  const table = text(await bo.command('artifact show', { artifact: 'Rod' }));
  expect(JSON.stringify([table, await history('Rod', bo)])).not.toContain('It tocks');
  await eraseData(ana);
  expect(JSON.stringify(stored())).not.toMatch(/It t[io]cks/);
});

test('a form that a GM opened to narrate for them goes with their data', async () => {
  const { gm, ana, prepare, stored } = await openTable();
  await prepare({ name: 'Rod', game: 'gurps' });
  await ana.command('character set', { name: 'Zebedee' });
  await gm.command('gm identify', { artifact: 'Rod', character: 'Zebedee' });
  await gm.click((await gm.command('gm inbox')).message, '1 · Narrate');
  await eraseData(ana);
  expect(JSON.stringify(stored())).not.toContain('Zebedee');
});

test('a form that a GM opened to roll for them by name goes with their data', async () => {
  const { gm, ana, prepare, stored } = await openTable();
  await prepare(BOX);
  await ana.command('character set', { name: 'Zebedee' });
  await gm.command('aid roll', { artifact: 'Box', character: 'zebedee' });
  expect(JSON.stringify(stored().drafts)).toContain('Zebedee');
  await eraseData(ana);
  expect(JSON.stringify(stored())).not.toMatch(/Zebedee/i);
});

test('what a user played alone in a DM is exported, and then goes with the DM’s id', async () => {
  const table = await openTable();
  const [dm, group] = [table.channel({ type: 1 }, null), table.channel({ type: 3 }, null)];
  const TRY = { artifact: 'Diary', skill: 'Guns', level: 10 };
  await dm.ana.command('enigma try', { ...TRY, complexity: -3 });
  await dm.ana.command('artifact discover', { game: 'gurps' });
  await group.ana.command('aid roll', { artifact: 'Jar', int: 10 });
  await group.bo.command('aid roll', { artifact: 'Jar', int: 10 });
  expect((await exportedData(dm.ana)).startedArtifacts).toContainEqual({
    name: 'Diary',
    game: 'gurps',
    complexity: -3,
  });
  await eraseData(dm.ana);
  // With its quote, since an interaction's id is read as a number, which can round to this one.
  expect(JSON.stringify(table.stored())).not.toContain(`"${dm.channelId}`);
  expect(table.stored().artifacts).toMatchObject([{ name: 'Jar' }]);
});

test('a roll that hit someone who has since been forgotten is still its maker’s', async () => {
  const table = await openTable();
  await table.prepare(ROD);
  await table.ana.command('artifact watch', { artifact: 'Rod' });
  await table.dice('3 3 4  1 1 2');
  await table.bo.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
  expect(await table.rolls('Rod')).toMatchObject([{ bystander: 'Ana' }]);
  await eraseData(table.ana);
  expectRefusal(await table.gm.command('gm undo'), /Took back Bo’s attempt/);
});

test('an artifact that a forgotten player destroyed can still be brought back by undo', async () => {
  const { gm, ana, bo, prepare, dice, history, stored } = await openTable();
  await prepare(ROD);
  await dice('3 3 4  3 4 4   6 6 5  1 1 1  1 1 1');
  for (const seat of [bo, ana]) await seat.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
  await eraseData(ana);
  expect(JSON.stringify(stored())).not.toContain(`"${USERS.ana.id}"`);
  expectRefusal(await gm.command('gm undo'), /Took back an attempt at Rod/);
  expect(await history('Rod')).toMatchObject({ artifact: { destroyed: false }, events: [{ undone: false }] });
});

test('a discharge that a forgotten player caused can still be taken back, for its witnesses too', async () => {
  const { gm, ana, bo, prepare, dice, history } = await openTable();
  await prepare({ ...BOX, weapon: '1d6' });
  await dice('5 1   1 1  1 1 4');
  for (const seat of [bo, ana, ana]) await seat.command('aid roll', { artifact: 'Box', int: 10 });
  await eraseData(ana);
  expectRefusal(await gm.command('gm reset', { artifact: 'Box', character: 'Bo' }), /use \/gm undo/);
  expectRefusal(await gm.command('gm undo'), /Took back a roll at Box/);
  const { artifact, events } = await history('Box');
  expect(artifact.discharged).toBe(false);
  expect(events.filter(({ undone }) => !undone)).toMatchObject([{ type: 'aid-roll', character: 'Bo' }]);
});

test('a deleted character’s roll is not named after the bystander that it hit', async () => {
  const { gm, ana, bo, prepare, dice } = await openTable();
  await prepare(ROD);
  await bo.command('artifact watch', { artifact: 'Rod' });
  await dice('3 3 4  1 1 2');
  await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
  await ana.click((await ana.command('character delete')).message, 'Delete');
  expectRefusal(await gm.command('gm undo'), /Took back an attempt at Rod/);
});

test('a GM who leaves takes their secrets with them, and the channel is told that it has no GM', async () => {
  const table = await played();
  const gone = await table.erase(table.gm, 'Delete my data');
  expect(text(await gone.followUp())).toContain('has no GM now');
  expect(table.onDisk()).not.toContain(ROD.truth);
});

test('only Manage Server can delete a server’s data, and other servers keep theirs', async () => {
  const table = await played();
  const { message: forAdmin } = await table.admin.command('privacy');
  const { message: forGm } = await table.gm.command('privacy');
  expect(labels(forGm)).toEqual(['Export my data', 'Delete my data']);
  expectRefusal(await table.gm.component(forGm, forAdmin.components[0].components[2].custom_id), /Manage Server/);

  await table.erase(table.admin, "Delete this server's data");
  expect(JSON.stringify(table.stored())).not.toMatch(new RegExp(`${table.guild.id}|${table.channelId}`));
  expect(await table.abroad.rolls('Rod')).toHaveLength(1);
});

test('/help fits one screen, names history and files, and carries both games’ notices', async () => {
  const help = text(await (await openTable()).ana.command('help'));
  expect(help).toMatch(
    /trademark of Steve Jackson Games.*unofficial, not endorsed.*free and not for resale.*online_policy/s,
  );
  expect(help).toMatch(/adapted.*Hugh MacLeod.*creativecommons.org\/licenses\/by-sa\/4.0/s);
  expect(help).toMatch(/\/character import.*\/artifact history.*import and export/s);
  expect(help.length).toBeLessThan(1500);
});
