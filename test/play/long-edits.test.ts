import { setImmediate as nextTick } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { expectRefusal, fileText, openTable, text, USERS } from '../support/table.ts';

const MIB = 1024 * 1024;
const NAMES = ['Ark', 'Bell', 'Cube', 'Disc'];
const all = (fields) => NAMES.map((name) => ({ name, game: 'gurps', ...fields }));
const fileOf = (artifacts) => JSON.stringify({ artifacts });

/** A table where each artifact seems to take a whole turn. */
async function openSlowTable(options?) {
  const table = await openTable(options);
  const now = performance.now.bind(performance);
  let ticks = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 9 * ticks++);
  onTestFinished(() => clock.mockRestore());
  const truths = () =>
    table.db
      .prepare("SELECT fields ->> 'truth' FROM artifacts JOIN definitions ON artifact_id = id ORDER BY name")
      .pluck()
      .all();
  const start = (artifacts) =>
    table.gm.command('artifact import', { file: table.discord.attach('a.json', fileOf(artifacts)) });
  const send = async (artifacts) => (await start(artifacts)).settled();
  /** Runs SQL between the first part and the second. */
  async function interrupted(artifacts, sql) {
    const answer = send(artifacts);
    while (truths()[0] !== artifacts[0].truth) await nextTick();
    table.db.exec(sql);
    return answer;
  }
  return { ...table, truths, send, interrupted };
}

describe('an import that takes several turns', () => {
  test('is saved a part at a time, and announces its new GM once', async () => {
    const { send, truths } = await openSlowTable();
    const answering = send(all({ truth: 'New.' }));
    const counts = new Set();
    while (!counts.has(4)) counts.add(await nextTick(truths().length));
    expect([...counts]).toEqual([0, 1, 2, 3, 4]);
    const answer = await answering;
    expect(text(answer)).toContain('Imported 4 artifacts');
    expect(text(await answer.followUp())).toContain(`<@${USERS.gm.id}>`);
    expect(answer.followUps).toHaveLength(1);
  });

  test('is put back whole by one button, and only once', async () => {
    const { gm, send, truths } = await openSlowTable();
    await send(all({ truth: 'Old.' }));
    const { message } = await send(all({ truth: 'New.' }));
    const answers = await Promise.all([1, 2].map(async () => (await gm.click(message, 'Put back')).settled()));
    expect(answers.map(text)).toEqual([
      expect.stringContaining('Put back 4 artifacts'),
      expect.stringContaining('already been put back'),
    ]);
    expect(truths()).toEqual(['Old.', 'Old.', 'Old.', 'Old.']);
  });

  test.each([
    ['a mistake', { game: 'exp' }, /Nothing was imported. Disc: game must be gurps/],
    ['a doubtful skill', { 'only-skills': ['Gnus'] }, /Did you mean Guns/],
    ['a text that players would see', { description: 'Round.' }, /Nothing is imported yet/],
  ])('saves nothing when its last artifact has %s', async (_, fields, answer) => {
    const { send, truths } = await openSlowTable();
    await send(all({ truth: 'Old.', revealed: true }));
    const file = all({ truth: 'New.' });
    Object.assign(file[3], fields);
    expectRefusal(await send(file), answer);
    expect(truths()).toEqual(['Old.', 'Old.', 'Old.', 'Old.']);
  });

  test('is held to the limit on text as a whole', async () => {
    const { db, send, truths } = await openSlowTable();
    const [short, long] = ['Short.', 'x'.repeat(1000)];
    const nearlyAll = JSON.stringify({ truth: 'x'.repeat(32 * MIB - 2500) });
    db.prepare("INSERT INTO copies VALUES (?, 'Old', '1', 'exp', 'Old', ?)").run(USERS.gm.id, nearlyAll);
    expectRefusal(await send(all({ truth: long })), /can hold 32 MiB of text, so nothing was saved/);
    expect(truths()).toEqual([]);

    // On its way from one to the other, it is over the limit.
    for (const texts of [
      [short, short, long, long],
      [long, long, short, short],
    ]) {
      await send(all({}).map((each, at) => ({ ...each, truth: texts[at] })));
      expect(truths()).toEqual(texts);
    }
  });

  test('is held to the room in the channel as a whole', async () => {
    const { db, send } = await openSlowTable();
    await send(Array.from({ length: 197 }, (_, at) => ({ name: `Box ${at}`, game: 'exp' })));
    expectRefusal(await send(all({})), /A channel holds 200 artifacts/);
    expect(db.prepare('SELECT count(*) FROM artifacts').pluck().get()).toBe(197);
  });

  test('rolls each waiting attempt once, whichever part lets it through', async () => {
    const { ana, send, rolls } = await openSlowTable();
    await send(all({ revealed: true, indestructible: true }));
    for (const artifact of ['Ark', 'Disc']) await ana.command('enigma try', { artifact, skill: 'Guns', level: 12 });
    const answer = await send(all({ 'only-skills': ['Guns'], indestructible: true }));
    await vi.waitFor(() => expect(answer.followUps).toHaveLength(2));
    expect(answer.followUps.map(text)).toEqual([expect.stringContaining('Ark'), expect.stringContaining('Disc')]);
    expect([await rolls('Ark'), await rolls('Disc')].map(({ length }) => length)).toEqual([1, 1]);
  });

  test.each([
    [
      'an artifact is revealed, with a text that the GM has not read',
      "UPDATE artifacts SET revealed = 1 WHERE name = 'Cube'",
      2,
    ],
    ['the last is revealed', "UPDATE artifacts SET revealed = 1 WHERE name = 'Disc'", 3],
    ['someone else becomes the GM', `UPDATE gms SET id = '${USERS.bo.id}'`, 1],
  ])('stops, and says how far it got, if %s', async (_, change, saved) => {
    const { db, gm, send, upload, interrupted, truths } = await openSlowTable();
    await send(all({ truth: 'Old.' }));
    const file = all({ truth: 'New.', description: 'A note to myself.' });
    expectRefusal(await interrupted(file, change), new RegExp(`stopped after ${saved} of the artifacts`));
    expect(truths()).toEqual(NAMES.map((_, at) => (at < saved ? 'New.' : 'Old.')));

    db.exec(`UPDATE gms SET id = '${USERS.gm.id}'`);
    await upload(gm, 'artifact import', fileOf(file));
    expect(truths()).toEqual(['New.', 'New.', 'New.', 'New.']);
  });

  test('says that it was not finished if the database fails', async () => {
    const { send, interrupted, truths } = await openSlowTable({ expectsErrors: true });
    await send(all({ truth: 'Old.' }));
    const failure = "CREATE TRIGGER failure BEFORE UPDATE ON definitions BEGIN SELECT raise(ABORT, 'No'); END";
    expectRefusal(await interrupted(all({ truth: 'New.' }), failure), /that was not finished/);
    expect(truths()).toEqual(['New.', 'Old.', 'Old.', 'Old.']);
  });
});

test('an export that is too large to import in one piece still arrives whole, and says so', async () => {
  const { gm, db, prepare } = await openTable();
  await prepare(...all({}));
  db.prepare('UPDATE definitions SET fields = ?').run(JSON.stringify({ truth: 'x'.repeat(3 * MIB) }));
  const answer = await (await gm.command('artifact export')).settled();
  expectRefusal(answer, /reads it back, up to 200 artifacts and 8 MiB at a time/);
  const { artifacts } = parse(gunzipSync(answer.message.files[0].bytes).toString());
  expect(artifacts.map(({ name, truth }) => [name, truth.length])).toEqual(NAMES.map((name) => [name, 3 * MIB]));
});

test.each([
  ['now', (answer) => answer],
  [
    'as a list of bytes, as the first 0.3.0 kept it',
    (answer) =>
      JSON.stringify(JSON.parse(answer, (key, value) => (key === 'data' ? Buffer.from(value, 'base64') : value))),
  ],
])('a lost answer’s file, kept %s, is sent again', async (_, restate) => {
  const { gm, db, discord, drain, prepare } = await openTable();
  await prepare({ name: 'Rod', game: 'gurps' });
  const artifacts = Array.from({ length: 150 }, (_, at) => ({ name: `Bôx ${at} ${'x'.repeat(50)}`, game: 'exp' }));
  const file = discord.attach('a.json', fileOf(artifacts));
  discord.failNext('expired');
  await gm.command('artifact import', { file }).catch(() => {});
  await drain();
  const answer = db.prepare('SELECT answer FROM owed').pluck().get();
  db.prepare('UPDATE owed SET answer = ?').run(restate(answer));
  const again = await gm.command('artifact import', { file });
  expectRefusal(again, /may not have arrived.*Imported 150/s);
  expect(fileText(again).match(/Bôx/g)).toHaveLength(150);
});
