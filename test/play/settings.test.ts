import { expect, test } from 'vitest';
import { library } from '../../src/files/library.ts';
import { inventions, settingNames, voiceOf } from '../../src/model/inventions/built.ts';
import { atBox } from '../support/exp.ts';
import { expectRefusal, fileText, openForm, openTable, text } from '../support/table.ts';

const OTHER = settingNames().at(-1);
const ROD = { name: 'Rod', game: 'gurps', 'only-skills': ['Guns'] };

const made = ({ db }) =>
  db
    .prepare('SELECT fields FROM definitions JOIN artifacts ON id = artifact_id ORDER BY artifacts.rowid')
    .pluck()
    .all()
    .map((fields) => JSON.parse(fields));

const hasLineOf = (setting, kind, card) =>
  voiceOf(setting).mishaps[kind].some((line) => line.split('{who}').every((part) => text(card).includes(part)));

async function injuryAt(table, artifact) {
  await table.ana.command('character set', { name: 'Ana', skills: 'Guns 12' });
  await table.gm.command('gm force', { artifact, character: 'Ana', row: 5 });
  return table.ana.command('enigma try', { artifact, skill: 'Guns' });
}

test('a channel starts with comic and keeps its last setting, as do its threads', async () => {
  const table = await openTable();
  await table.ana.command('artifact discover', { game: 'exp' });
  await table.ana.command('artifact discover', { game: 'exp', setting: OTHER });
  await table.gm.command('artifact invent', { game: 'gurps' });
  await table.channel({ parentId: table.channelId, type: 11 }).ana.command('artifact discover', { game: 'exp' });
  await table.channel().ana.command('artifact discover', { game: 'exp' });
  expect(made(table).map(({ setting }) => setting)).toEqual(['comic', OTHER, OTHER, OTHER, 'comic']);
  for (const { setting, truth } of made(table))
    expect(inventions(setting).purposes.map((purpose) => purpose.truth)).toContain(truth);
});

test('another mystery has the setting of the one that was closed', async () => {
  const table = await openTable();
  const { gm, ana } = table;
  const { message } = await ana.command('artifact discover', { game: 'gurps', setting: OTHER });
  await ana.command('artifact discover', { game: 'exp', setting: 'comic' });
  await gm.command('gm claim');
  const question = await gm.command('artifact close', { artifact: message.embeds[0].title });
  await (await gm.click(question.message, 'Post the closing card')).settled();
  await ana.click(
    table.discord.messages.findLast(({ ephemeral }) => !ephemeral),
    'Another mystery',
  );
  expect(made(table).map(({ setting }) => setting)).toEqual([OTHER, 'comic', OTHER]);
});

test('a server that runs low on one setting still remembers the others', async () => {
  const { ana, db, guild, stored } = await openTable();
  const meet = db.prepare('INSERT INTO met_purposes VALUES (?, ?)');
  for (const id of ['of-another-setting', ...inventions().purposes.map(({ id }) => id)]) meet.run(guild.id, id);
  await ana.command('artifact discover', { game: 'exp' });
  expect(stored().met_purposes).toHaveLength(2);
  expect(stored().met_purposes).toContainEqual({ space_id: guild.id, purpose_id: 'of-another-setting' });
});

test('a prepared artifact has no stock lines until it is given a setting', async () => {
  const table = await openTable();
  const { gm } = table;
  await table.prepare(ROD);
  expect(hasLineOf('comic', 'injury', await injuryAt(table, 'Rod'))).toBe(false);
  expectRefusal(await gm.submit(await openForm(gm, 'Rod', 'Mishaps'), { setting: OTHER }), /Setting/);
  const card = await injuryAt(table, 'Rod');
  expect(hasLineOf(OTHER, 'injury', card)).toBe(true);
  expect(text(card)).toContain(voiceOf(OTHER).titles.injury);
  expect(fileText(await (await gm.command('artifact export')).settled())).toContain(`setting: "${OTHER}"`);
});

test('a GURPS device’s own mishaps come in turn, in place of the stock lines', async () => {
  const table = await openTable();
  const mishaps = ['A fin slashes out.', 'It spits brine.'];
  await table.prepare({ ...ROD, setting: 'comic', mishaps });
  for (const line of [...mishaps, mishaps[0]]) {
    const card = await injuryAt(table, 'Rod');
    expect(mishaps.filter((each) => text(card).includes(each))).toEqual([line]);
    expect(hasLineOf('comic', 'injury', card)).toBe(false);
  }
});

test.each([
  ['its own line', { mishaps: ['A fin drops.'] }, (card) => text(card).includes('A fin drops.')],
  ['a line of its setting', {}, (card) => hasLineOf(OTHER, 'damaged', card)],
])('an EXP artifact that may be damaged gets %s', async (_, fields, isTold) => {
  const { place, roll } = await atBox({ setting: OTHER, ...fields });
  await place('F');
  const card = await roll('1');
  expect(text(card)).toContain(voiceOf(OTHER).titles.damaged);
  expect(isTold(card)).toBe(true);
});

test('the library’s picker gives each artifact’s setting, and the start of its description', async () => {
  const { choices } = await (await openTable()).ana.autocomplete('artifact library', 'name', { name: '' });
  for (const { name, definition } of library()) {
    const entry = choices.find(({ value }) => value === name).name;
    expect(entry).toContain(`${definition.setting} · ${definition.description.slice(0, 30)}`);
  }
});
