import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { openStore } from '../../src/store/store.ts';
import { ROD } from '../support/artifacts.ts';
import { gate } from '../support/gate.ts';
import { openSteadyTable, TRY } from '../support/program.ts';
import { expectRefusal, text } from '../support/table.ts';

const { fdatasync } = fs;

afterEach(() => vi.restoreAllMocks());

function holdSyncs() {
  const disk = gate();
  const syncs = vi
    .spyOn(fs, 'fdatasync')
    .mockImplementation((file, done) => disk.wait().then(() => fdatasync(file, done)));
  return { disk, syncs };
}

const received = ({ log }) => log.filter(({ msg }) => msg === 'Received an interaction').length;

test('a lone roll is committed, synced and only then answered, and only a quick disk is waited for', async () => {
  const table = await openSteadyTable();
  const order = [];
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const milliseconds = [0.1, 10, 10, 0.1, 0.1];
  const sync = (where, file) => {
    expect(fs.fstatSync(file).ino).toBe(fs.statSync(`${table.databasePath}-wal`).ino);
    order.push(`${table.stored().events.length} synced ${where}`);
    now += milliseconds.shift();
  };
  vi.spyOn(fs, 'fdatasyncSync').mockImplementation((file) => sync('here', file));
  vi.spyOn(fs, 'fdatasync').mockImplementation((file, done) => setImmediate(() => done(sync('aside', file))));
  table.discord.onChange(() => order.push('answered'));
  for (const name of ['A', 'B', 'C', 'D', 'E'])
    await table.channel().ana.command('enigma try', { ...TRY, artifact: name });
  expect(order).toEqual(
    ['aside', 'here', 'aside', 'aside', 'here'].flatMap((where, at) => [`${at + 1} synced ${where}`, 'answered']),
  );
});

test('rolls that arrive during a sync share the next, and one that fails takes no other with it', async () => {
  const table = await openSteadyTable({ expectsErrors: true });
  table.db.exec(`CREATE TRIGGER spoil AFTER INSERT ON actions
    WHEN (SELECT name FROM artifacts WHERE id = NEW.artifact_id) = 'Orb 7' BEGIN SELECT RAISE(ABORT, 'spoilt'); END`);
  const { disk, syncs } = holdSyncs();
  const rolls = Array.from({ length: 20 }, (_, n) =>
    table.channel().ana.command('enigma try', { ...TRY, artifact: `Orb ${n}` }),
  );
  await vi.waitUntil(() => table.stored().actions.length === 19);
  expect(table.discord.messages).toEqual([]);

  disk.open();
  const answers = await Promise.all(rolls);
  expectRefusal(answers.splice(7, 1)[0], /nothing was rolled or saved/);
  for (const answer of answers) expect(text(answer)).toContain('Attempt 1');
  expect(table.stored().artifacts).toHaveLength(19);
  expect(syncs).toHaveBeenCalledTimes(2);
});

/** The gateway holds them while it is down, so they arrive together. */
function rollTogether(table, rolls) {
  table.discord.dropGateway();
  const seats = Array.from({ length: rolls }, () => table.channel().ana);
  return Promise.all(seats.map((seat, n) => seat.command('enigma try', { ...TRY, artifact: `Orb ${n}` })));
}

test.each([
  ['at the commit', 'INSERT INTO orphans VALUES (1)'],
  ['and ends the transaction', `SELECT RAISE(ROLLBACK, 'spoilt')`],
])('a roll that fails %s takes no other of its group with it, and none is rolled twice', async (_, spoil) => {
  const table = await openSteadyTable({ expectsErrors: true });
  table.db.exec(`CREATE TABLE orphans (id REFERENCES interactions DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER spoil AFTER INSERT ON actions
    WHEN (SELECT name FROM artifacts WHERE id = NEW.artifact_id) = 'Orb 3' BEGIN ${spoil}; END`);
  // With the clock stopped, no slice ends early.
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const answers = await rollTogether(table, 8);
  expectRefusal(answers.splice(3, 1)[0], /nothing was rolled or saved/);
  for (const answer of answers) expect(text(answer)).toMatch(/^(?!.*may not have reached).*Attempt 1/s);
  expect(table.stored().actions).toHaveLength(7);
  expect(table.log.filter(({ msg }) => msg.includes('one at a time'))).toHaveLength(1);
});

test('uploads, exports and deletions whose group fails are each done once, by themselves', async () => {
  const table = await openSteadyTable({ expectsErrors: true });
  const { ana, cy, discord, channel } = table;
  await ana.command('enigma try', TRY);
  const claim = await ana.command('artifact export');
  const leaver = channel().cy;
  await cy.command('character set', { name: 'Leaver' });
  const deletion = await leaver.click((await leaver.command('privacy')).message, 'Delete my data');
  table.db.exec(`CREATE TABLE orphans (id REFERENCES interactions DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER spoil AFTER INSERT ON actions BEGIN INSERT INTO orphans VALUES (1); END`);
  const upload = () =>
    channel().gm.command('artifact import', { file: discord.attach('a.json', JSON.stringify({ artifacts: [ROD] })) });
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  discord.dropGateway();
  const sent = [
    channel().bo.command('help'),
    channel().bo.command('enigma try', TRY),
    ana.click(claim.message, "I'm the GM"),
    leaver.click(deletion.message, 'Delete my data'),
    upload(),
    upload(),
  ];
  const [, roll, exported, deleted, ...uploads] = await Promise.all(sent.map(async (each) => (await each).settled()));
  expectRefusal(roll, /nothing was rolled or saved/);
  expect(exported.message.files).toHaveLength(1);
  expect(text(await exported.followUp())).toContain('The GM here is now');
  expect(text(deleted)).toContain('is deleted');
  for (const each of uploads) expect(text(each)).toMatch(/Imported 1 artifact.*new/s);
  expect(table.log.filter(({ msg }) => msg.includes('one at a time'))).toHaveLength(1);
  expect(table.log.filter(({ level }) => level >= 50)).toHaveLength(1);
});

test('an export is not blamed on a bug when the sync before it fails', async () => {
  const { ana } = await openSteadyTable({ expectsErrors: true });
  await ana.command('enigma try', TRY);
  const { message } = await ana.command('artifact export');
  function failOnce() {
    vi.restoreAllMocks();
    throw new Error('EIO');
  }
  for (const sync of ['fdatasync', 'fdatasyncSync']) vi.spyOn(fs, sync).mockImplementation(failOnce);
  const exported = await (await ana.click(message, "I'm the GM")).settled();
  expect(exported.message.files).toHaveLength(1);
  expect(text(await exported.followUp())).toContain('The GM here is now');
});

test('no reply or suggestion shows a roll that is not yet on disk', async () => {
  const table = await openSteadyTable();
  const { disk } = holdSyncs();
  const roll = table.ana.command('enigma try', TRY);
  await vi.waitUntil(() => disk.waiting > 0);
  const suggested = table.bo.autocomplete('enigma try', 'artifact');
  const listed = table.channel().ana.command('character list');
  await vi.waitUntil(() => received(table) === 3);
  // A round trip that starts later would have let them through.
  await table.discord.ready();
  await fetch(`${table.discord.apiUrl}/../nothing`);
  expect(table.discord.requests.filter(({ path }) => path.endsWith('/callback'))).toEqual([]);

  disk.open();
  expect((await suggested).choices).toMatchObject([{ value: 'Orb' }]);
  expect(text(await listed)).toContain('Ana');
  expect(text(await roll)).toContain('Attempt 1');
});

test('a roll whose sync fails is not shown until the log has been written afresh', async () => {
  const table = await openSteadyTable({ expectsErrors: true });
  vi.spyOn(fs, 'fdatasync').mockImplementationOnce((_, done) => done(new Error('EIO')));
  expectRefusal(await table.ana.command('enigma try', TRY), /may or may not be saved/);
  const pragmas = vi.spyOn(Sqlite.prototype, 'pragma');
  expect(text(await table.ana.command('enigma try', TRY))).toMatch(/may not have reached the channel.*Attempt 1/s);
  expect(pragmas.mock.calls[0][0]).toBe('wal_checkpoint(TRUNCATE)');
});

test('a delivery that cannot be recorded is logged once, and recorded when it can be', async () => {
  const table = await openSteadyTable();
  table.discord.failNext({ after: async () => table.db.exec('BEGIN IMMEDIATE') });
  const timers = vi.spyOn(globalThis, 'setTimeout');
  await table.ana.command('enigma try', TRY);
  const complaints = () => table.log.filter(({ msg }) => msg.includes('cannot be recorded'));
  await vi.waitUntil(() => complaints().length > 0);
  const [retry, pause] = timers.mock.calls.find(([work]) => work.name === 'write');
  expect(pause).toBe(1000);
  retry();
  retry();
  expect(complaints()).toHaveLength(1);

  table.db.exec('ROLLBACK');
  retry();
  expect(table.db.prepare('SELECT count(*) FROM owed').pluck().get()).toBe(0);
});

test('one sweep clears all that is old, however much, and lets others play meanwhile', async () => {
  const store = openStore(':memory:');
  const place = { channelId: '1', spaceId: '1', parentId: null };
  const now = Date.now();
  store.transaction(() => {
    for (let id = 1; id <= 30_000; id++) store.interactions.markDone(String(id), id === 30_000 ? now : 0);
    for (let id = 1; id <= 2500; id++) store.interactions.saveDraft(String(id), place, '2', id === 1 ? now : 0, {});
  });
  const before = store.changeCount();
  const sweep = store.interactions.sweep(now);
  expect(store.changeCount() - before).toBeLessThan(5000);
  await sweep;
  expect(store.changeCount() - before).toBe(29_999 + 2499);
  expect([store.interactions.isDone('30000'), store.interactions.draft('1', place, '2')]).toEqual([true, {}]);
  store.close();
});
