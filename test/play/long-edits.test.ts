import { setImmediate as nextTick } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { expectRefusal, fileText, labels, openTable, text, USERS } from '../support/table.ts';

const MIB = 1024 * 1024;
const NAMES = ['Ark', 'Bell', 'Cube', 'Disc'];
const all = (fields) => NAMES.map((name) => ({ name, game: 'gurps', ...fields }));
const fileOf = (artifacts) => JSON.stringify({ artifacts });

/** Each is followed by enough others to fill its part. */
const padded = (artifacts) =>
  artifacts.flatMap((each) => [
    each,
    ...Array.from({ length: 19 }, (_, at) => ({ name: `${each.name} ${at}`, game: 'exp' })),
  ]);

async function openLongTable(options?) {
  const table = await openTable(options);
  const truths = () =>
    table.db
      .prepare(
        "SELECT fields ->> 'truth' FROM artifacts JOIN definitions ON artifact_id = id WHERE game = 'gurps' ORDER BY name",
      )
      .pluck()
      .all();
  const start = (artifacts) =>
    table.gm.command('artifact import', { file: table.discord.attach('a.json', fileOf(padded(artifacts))) });
  const send = async (artifacts) => (await start(artifacts)).settled();
  /** Runs SQL between the first part and the second. */
  async function interrupted(artifacts, sql) {
    const answer = send(artifacts);
    while (truths()[0] !== artifacts[0].truth) await nextTick();
    table.db.exec(sql);
    await table.drain();
    return answer;
  }
  return { ...table, truths, start, send, interrupted };
}

describe('an import that takes several turns', () => {
  test('is saved a part at a time, and announces its new GM once', async () => {
    const { send, truths } = await openLongTable();
    const answering = send(all({ truth: 'New.' }));
    const counts = new Set();
    while (!counts.has(4)) counts.add(await nextTick(truths().length));
    expect([...counts]).toEqual([0, 1, 2, 3, 4]);
    const answer = await answering;
    expect(text(answer)).toContain('Imported 80 artifacts');
    expect(text(await answer.followUp())).toContain(`<@${USERS.gm.id}>`);
    expect(answer.followUps).toHaveLength(1);
  });

  test('is put back whole by one button, and only once', async () => {
    const { gm, db, upload } = await openTable();
    const send = (truth) => upload(gm, 'artifact import', fileOf(padded(all({})).map((each) => ({ ...each, truth }))));
    await send('Old.');
    const { message } = await send('New.');
    const answers = await Promise.all([1, 2].map(async () => (await gm.click(message, 'Put back')).settled()));
    expect(answers.map(text)).toEqual([
      expect.stringContaining('Put back 80 artifacts'),
      expect.stringContaining('already been put back'),
    ]);
    expect(db.prepare("SELECT DISTINCT fields ->> 'truth' FROM definitions").pluck().all()).toEqual(['Old.']);
  });

  test('whose putting back is cut short is finished by the same button', async () => {
    const { gm, db, upload } = await openTable();
    const send = (truth) => upload(gm, 'artifact import', fileOf(padded(all({})).map((each) => ({ ...each, truth }))));
    const restored = () =>
      db.prepare("SELECT count(*) FROM definitions WHERE fields ->> 'truth' = 'Old.'").pluck().get();
    await send('Old.');
    const { message } = await send('New.');
    const answering = gm.click(message, 'Put back');
    while (restored() === 0) await nextTick();
    db.exec(`UPDATE gms SET id = '${USERS.bo.id}'`);
    expectRefusal(await (await answering).settled(), /Curio stopped after .*Put back 20 artifacts/s);
    db.exec(`UPDATE gms SET id = '${USERS.gm.id}'`);
    expectRefusal(await (await gm.click(message, 'Put back')).settled(), /Put back 60 artifacts/);
    expect(restored()).toBe(80);
  });

  test('is also what a short file becomes, if it writes over long texts', async () => {
    const { gm, db, prepare, upload, truths } = await openLongTable();
    await prepare(...all({}));
    db.prepare('UPDATE definitions SET fields = ?').run(JSON.stringify({ clues: ['x'.repeat(MIB)] }));
    const answering = upload(gm, 'artifact import', fileOf(all({ truth: 'New.' })));
    const counts = new Set();
    while (!counts.has(4)) counts.add(await nextTick(truths().filter(Boolean).length));
    expect([...counts]).toEqual([0, 1, 2, 3, 4]);
    expectRefusal(await answering, /Imported 4 artifacts/);
  });

  test.each([
    ['a mistake', { game: 'exp' }, /Nothing was imported. Disc: game must be gurps/],
    ['a doubtful skill', { 'only-skills': ['Gnus'] }, /Did you mean Guns/],
    ['a text that players would see', { description: 'Round.' }, /Nothing is imported yet/],
  ])('saves nothing when its last artifact has %s', async (_, fields, answer) => {
    const { send, truths } = await openLongTable();
    await send(all({ truth: 'Old.', revealed: true }));
    const file = all({ truth: 'New.' });
    Object.assign(file[3], fields);
    expectRefusal(await send(file), answer);
    expect(truths()).toEqual(['Old.', 'Old.', 'Old.', 'Old.']);
  });

  test('is held to the limit on text as a whole', async () => {
    const { db, send, truths } = await openLongTable();
    const [short, long] = ['Short.', 'x'.repeat(1000)];
    const nearlyAll = JSON.stringify({ truth: 'x'.repeat(32 * MIB - 2700) });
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
    const { db, send, prepare } = await openLongTable();
    await prepare(...Array.from({ length: 121 }, (_, at) => ({ name: `Box ${at}`, game: 'exp' })));
    expectRefusal(await send(all({})), /A channel holds 200 artifacts/);
    expect(db.prepare('SELECT count(*) FROM artifacts').pluck().get()).toBe(121);
  });

  test('rolls each waiting attempt once, whichever part lets it through', async () => {
    const { ana, send, rolls } = await openLongTable();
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
    const { db, gm, send, upload, interrupted, truths } = await openLongTable();
    await send(all({ truth: 'Old.' }));
    const file = all({ truth: 'New.', description: 'A note to myself.' });
    const answer = await interrupted(file, change);
    expectRefusal(answer, new RegExp(`Curio stopped after .*Imported ${20 * saved} artifacts`, 's'));
    expect(labels(answer)).toEqual(['Put back']);
    expect(text(await answer.followUp())).toContain('A note to myself.');
    expect(truths()).toEqual(NAMES.map((_, at) => (at < saved ? 'New.' : 'Old.')));

    db.exec(`UPDATE gms SET id = '${USERS.gm.id}'`);
    await upload(gm, 'artifact import', fileOf(file));
    expect(truths()).toEqual(['New.', 'New.', 'New.', 'New.']);
  });

  test('does not claim the channel again once the server’s data is deleted', async () => {
    const { db, interrupted, truths } = await openLongTable();
    const answer = await interrupted(all({ truth: 'New.' }), 'DELETE FROM artifacts; DELETE FROM gms');
    expectRefusal(answer, /Curio stopped after .*Imported 20 artifacts/s);
    expect([truths(), db.prepare('SELECT * FROM gms').all(), answer.followUps.slice(1)]).toEqual([[], [], []]);
  });

  test.each([
    ['its artifact is hidden', 'UPDATE artifacts SET revealed = 0'],
    ['its character is deleted', 'DELETE FROM characters'],
    ['its player has fetched it', 'DELETE FROM owed'],
  ])('does not post an early part’s roll once %s', async (_, change) => {
    const { ana, send, interrupted } = await openLongTable();
    await send(all({ revealed: true }));
    await ana.command('enigma try', { artifact: 'Ark', skill: 'Guns', level: 12 });
    const answer = await interrupted(all({ truth: 'New.', 'only-skills': ['Guns'] }), change);
    expectRefusal(answer, /Imported 80 artifacts/);
    expect(answer.followUps).toEqual([]);
  });

  test('saves nothing if Discord will take no answer', async () => {
    const { discord, drain, start, stored } = await openLongTable();
    discord.failNext('expired');
    await start(all({ truth: 'New.' })).catch(() => {});
    await drain();
    expect(stored()).toMatchObject({ artifacts: [], gms: [] });
  });

  test('leaves out its last part if others have used up the room for text', async () => {
    const { interrupted, truths } = await openLongTable();
    const answer = await interrupted(all({ truth: 'New.' }), `UPDATE spaces SET bytes = ${128 * MIB}`);
    expectRefusal(answer, /Curio stopped after/);
    expect(truths()).toHaveLength(3);
  });

  test('says that it was not finished if the database fails', async () => {
    const { send, interrupted, truths } = await openLongTable({ expectsErrors: true });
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

test('a long export whose answer was lost can be asked for again', async () => {
  const { gm, db, discord, drain, prepare } = await openTable();
  await prepare(...all({}));
  db.prepare('UPDATE definitions SET fields = ?').run(JSON.stringify({ truth: 'x'.repeat(100_000) }));
  db.exec('DELETE FROM gms; INSERT INTO holders SELECT artifact_id, user_id FROM copies');
  const { message } = await gm.command('artifact export');
  discord.failNext('expired');
  await gm.click(message, "I'm the GM").catch(() => {});
  await drain();
  expect(parse(fileText(await (await gm.command('artifact export')).settled())).artifacts).toHaveLength(4);
});

test.each([
  ['in base64', (answer) => answer],
  [
    'as a list of bytes, as older databases have it',
    (answer) =>
      JSON.stringify(JSON.parse(answer, (key, value) => (key === 'data' ? Buffer.from(value, 'base64') : value))),
  ],
])('a lost answer’s file, kept %s, is sent again', async (_, restate) => {
  const { gm, db, discord, drain, prepare } = await openTable();
  await prepare({ name: 'Rod', game: 'gurps' });
  const artifacts = Array.from({ length: 20 }, (_, at) => ({
    name: `Bôx ${at}`,
    game: 'exp',
    description: 'y'.repeat(500),
  }));
  const file = discord.attach('a.json', fileOf(artifacts));
  discord.failNext('expired');
  await gm.command('artifact import', { file }).catch(() => {});
  await drain();
  const answer = db.prepare('SELECT answer FROM owed').pluck().get();
  db.prepare('UPDATE owed SET answer = ?').run(restate(answer));
  const again = await gm.command('artifact import', { file });
  expectRefusal(again, /may not have arrived.*Imported 20/s);
  expect(fileText(await again.followUp()).match(/Bôx/g)).toHaveLength(20);
});
