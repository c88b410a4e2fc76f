import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { expectRefusal, exportedData, openTable, scratchFolder, text, USERS } from '../support/table.ts';

const [GM, CY] = [USERS.gm.id, USERS.cy.id];

/** The released database, with one more prepared artifact in a channel that has these GMs. */
async function upgraded({ gms, preparer, seat = preparer, dice = null }) {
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
  db.close();
  const world = await openTable({ databasePath });
  const owns = async (who) => JSON.stringify(await exportedData(world[who])).includes('An old secret');
  return { table: world.channel({ id: '77' }, '70'), elsewhere: world.channel({}, '70'), owns };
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
