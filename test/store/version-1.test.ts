import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { gcsSheet } from '../support/sheets.ts';
import { eraseData, expectRefusal, exportedData, openTable, scratchFolder, text, USERS } from '../support/table.ts';

const [GM, CY] = [USERS.gm.id, USERS.cy.id];

/** The released database, with one more prepared artifact in a channel that has these GMs. */
async function upgraded({ gms, preparer, seat = preparer, dice = null, sql = '' }) {
  const databasePath = join(scratchFolder(), 'curio.db');
  copyFileSync(packageFile('test', 'fixtures', 'v1.db'), databasePath);
  const db = new Sqlite(databasePath);
  db.prepare("INSERT INTO channels (id, space_id, entered_dice) VALUES ('77', '70', ?)").run(dice);
  for (const [id, kind = 'user'] of gms) db.prepare("INSERT INTO gms VALUES ('77', ?, ?)").run(id, kind);
  db.prepare("INSERT INTO artifacts VALUES ('OldOldOldOld', '70', '77', ?, ?, 'gurps', 'Old', 'old', 1, 0, '{}')").run(
    preparer,
    seat,
  );
  db.exec(`INSERT INTO definitions VALUES ('OldOldOldOld', '{"truth":"An old secret.","only-skills":["Guns"]}')`);
  db.exec(sql);
  db.close();
  const world = await openTable({ databasePath });
  const owns = async (who) => JSON.stringify(await exportedData(world[who])).includes('An old secret');
  return { world, table: world.channel({ id: '77' }, '70'), elsewhere: world.channel({}, '70'), owns };
}

test('a channel’s only GM keeps what they prepared, even after they leave', async () => {
  const { table, owns } = await upgraded({ gms: [[GM]], preparer: GM });
  await table.gm.command('gm add', { who: { user: CY } });
  await table.cy.command('gm remove', { who: { user: GM } });
  expect([await owns('gm'), await owns('cy')]).toEqual([true, false]);
});

test.each([
  ['has been removed', { gms: [[GM]], preparer: CY }],
  ['sat by a role', { gms: [[GM], ['555', 'role']], preparer: CY, seat: '555' }],
])('a preparer who %s gets nothing that another GM may have written, even after a takeover', async (_, before) => {
  const { table, elsewhere, owns } = await upgraded(before);
  expect(await owns('cy')).toBe(false);
  await table.admin.click((await table.admin.command('gm claim')).message, 'Take over');
  expect(await owns('cy')).toBe(false);
  expectRefusal(await elsewhere.gm.command('artifact bring', { artifact: 'Old' }), /An old secret/);
});

test('entered dice still wait', async () => {
  const { table } = await upgraded({ gms: [[GM]], preparer: GM, dice: '{"faces":[1,2,3]}' });
  expect(text(await table.ana.command('enigma try', { artifact: 'Old', skill: 'Guns', level: 12 }))).toContain(
    '1 + 2 + 3',
  );
});

test('a form that was refused still saves what was typed in it', async () => {
  const typed = { name: 'Rod', truth: 'A new secret.', primary: '' };
  const draft = {
    call: { isCommand: false, route: 'fields', args: ['OldOldOldOld', 'Story'], values: typed },
    consent: { submitted: true },
    draftIds: [],
    form: {
      title: 'Story: Old',
      inputs: Object.entries(typed).map(([id, value]) => ({ id, label: id, schema: { type: 'string' }, value })),
    },
  };
  const { table } = await upgraded({
    gms: [[GM]],
    preparer: GM,
    sql: `INSERT INTO drafts VALUES ('DraftDraft00', '70', '77', '${GM}', ${Date.now()}, '${JSON.stringify(draft)}');
          UPDATE definitions SET fields = '{"primary":"To be cleared."}' WHERE artifact_id = 'OldOldOldOld'`,
  });
  const form = await table.gm.component((await table.gm.command('help')).message, 'form:DraftDraft00');
  const question = await table.gm.submit(form, { name: 'Older' });
  expectRefusal(
    await table.gm.click(question.message, 'Save mine'),
    /Changed: Name, Truth\. Removed: Primary function/,
  );
});

test('a sheet replaces a skill that was stored without its tech level', async () => {
  const { table } = await upgraded({
    gms: [[GM]],
    preparer: GM,
    sql: `INSERT INTO characters VALUES ('HeroHeroHero', '70', '${CY}', 'Hero', 'hero',
            '{"tl":8,"skills":[{"name":"Surgery","level":12},{"name":"Cooking","level":11}]}')`,
  });
  const skills = [{ name: 'Surgery', level: 14, tl: 7 }];
  const imported = await table.upload(table.cy, 'character import', gcsSheet({ name: 'Hero', tl: 8, skills }));
  expect(text(imported)).toContain('Cooking 11');
  expect(text(await table.cy.command('enigma try', { artifact: 'Box', skill: 'Surgery' }))).toContain('Surgery/TL7 14');
});

test('a user who was forgotten leaves no dice, and nothing to undo', async () => {
  const { table, world } = await upgraded({
    gms: [[GM]],
    preparer: GM,
    sql: `INSERT INTO actions VALUES ('OldOldOldOld', 1, '9', 1, 'an attempt', 1, 1, 1, 0, '{"seed":"TheirSeed"}',
            '{"progress":{},"visible":true,"cards":["TheirHero000"]}')`,
  });
  expect(JSON.stringify(world.stored())).not.toContain('Their');
  expectRefusal(await table.gm.command('gm undo'), /nothing left to undo/);
});

test.each([
  [
    'an override',
    '{"progress":{"HeroHeroHero":{}},"condition":{},"visible":true,"cards":["HeroHeroHero"]}',
    false,
    'Hero',
  ],
  ['an identification', '{"progress":{},"condition":{},"visible":true,"cards":[]}', true, 'everyone'],
])('undo says whom %s was for', async (title, restore, solved, whom) => {
  const { table } = await upgraded({
    gms: [[GM]],
    preparer: GM,
    sql: `INSERT INTO characters VALUES ('HeroHeroHero', '70', '${CY}', 'Hero', 'hero', '{}');
          INSERT INTO progress VALUES ('OldOldOldOld', 'HeroHeroHero', 1, 0, '{"joined":true}');
          UPDATE artifacts SET condition = '{"solved":${solved}}' WHERE id = 'OldOldOldOld';
          INSERT INTO actions VALUES ('OldOldOldOld', 1, '9', 1, '${title}', 0, 1, 1, 0, '{}', '${restore}');
          INSERT INTO events VALUES ('OldOldOldOld', 1, 'override', ${solved ? 'NULL' : "'HeroHeroHero'"}, 0,
            '{"change":"${solved ? 'The GM rules that it has been worked out.' : 'The GM set the attempts to 2.'}"}', '{}')`,
  });
  const undone = await table.gm.command('gm undo');
  expect(text(undone)).toContain(`${title} for ${whom}`);
  expect(text(await undone.followUp())).toContain(`${title} for ${whom}`);
});

test('a quick artifact in a DM goes with its player’s data', async () => {
  const { table, world } = await upgraded({
    gms: [[GM]],
    preparer: GM,
    sql: `INSERT INTO channels (id, space_id) VALUES ('88', '88');
          INSERT INTO characters VALUES ('HeroHeroHero', '88', '${CY}', 'Hero', 'hero', '{}');
          INSERT INTO artifacts VALUES ('DiaryDiary00', '88', '88', NULL, NULL, 'exp', 'Diary', 'diary', 1, 0, '{}');
          INSERT INTO definitions VALUES ('DiaryDiary00', '{}')`,
  });
  await eraseData(table.cy);
  expect(JSON.stringify(world.stored())).not.toMatch(/Diary|"88"/);
});

test('every sentence that an override was stored as is told as it was', async () => {
  const shown = [
    'The GM rules that it has been worked out.',
    'The GM has stopped all rolls.',
    'The GM allows rolls again.',
    'The GM carries on.',
    'The GM has started this investigation over.',
    'The GM rules that it is destroyed.',
    'The GM rules that it is repaired.',
    'It was destroyed before they could roll.',
    'The GM set the attempts to 12.',
    'The GM set the circle to Start and the activations to 0.',
    'The GM set the attempts to 1 and the circle to D.',
    'Performance is now 12.5%.',
  ];
  const secret = [
    'The next attempt is left to the dice again.',
    'The next attempt is fixed at row 20.',
    'Performance is now 0%.',
    'Guns (Pistol) fits.',
    'The GM set fits. does not fit.',
  ];
  const rows = [
    ...shown.map((change) => `'override', NULL, 0, '${JSON.stringify({ change })}', '{}'`),
    ...secret.map((change) => `'gm-note', NULL, 0, NULL, '${JSON.stringify({ change })}'`),
  ];
  const { table } = await upgraded({
    gms: [[GM]],
    preparer: GM,
    sql: `INSERT INTO events VALUES ${rows.map((row, at) => `('OldOldOldOld', ${at + 1}, ${row})`)};
          INSERT INTO actions VALUES ('OldOldOldOld', 1, '9', 1, 'an override', 0, 1, ${rows.length}, 0, '{}',
            '{"progress":{},"visible":true,"cards":[]}')`,
  });
  expect((await table.history('Old')).events.map(({ change }) => change)).toEqual([...shown, ...secret]);
});
