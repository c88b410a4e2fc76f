import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { skillFits } from '../../src/game/gurps/fit.ts';
import { patched } from '../../src/model/patch.ts';
import { packageFile } from '../../src/package-files.ts';
import { openTable, scratchFolder, text } from '../support/table.ts';

const ROD = "(SELECT id FROM artifacts WHERE name = 'Rod')";

/** Version 2's fixture after these statements, opened by today's bot. */
async function upgraded(...statements) {
  const databasePath = join(scratchFolder(), 'curio.db');
  copyFileSync(packageFile('test', 'fixtures', 'v2.db'), databasePath);
  const old = new Sqlite(databasePath);
  for (const [sql, value] of statements) expect(old.prepare(sql).run(JSON.stringify(value)).changes).toBeGreaterThan(0);
  old.close();
  const { channelId, guildId } = JSON.parse(readFileSync(packageFile('test', 'fixtures', 'v2.json'), 'utf8'));
  const { db, channel } = await openTable({ databasePath });
  const read = (sql) => JSON.parse(db.prepare(sql).pluck().get());
  const rod = () => ({
    kind: 'prepared',
    definition: read(`SELECT fields FROM definitions WHERE artifact_id = ${ROD}`),
    condition: { rulings: [], ...read(`SELECT condition FROM artifacts WHERE id = ${ROD}`) },
  });
  return { ...channel({ id: channelId }, guildId), read, rod };
}

const listing = (entries) => [
  `UPDATE definitions SET fields = json_set(fields, '$."only-skills"', json(?)) WHERE artifact_id = ${ROD}`,
  entries,
];
const condition = (value) => [`UPDATE artifacts SET condition = ? WHERE id = ${ROD}`, value];
const exception = (skill, fits) => ({ skill, fits, overList: true });

test('a stored list and its exceptions allow what they did', async () => {
  const list = ['Gnus', 'Driving (Auto)', 'Piloting (any jet)', 'Beam Weapons Rifle', 'Electronics Repair (Medicl)'];
  const rulings = [exception('Mechanic (Clockwork)', true), exception('Mechanic', false), exception('Trapz', true)];
  const { rod } = await upgraded(listing(list), condition({ rulings }));
  const allowed = ['Guns (Rifle)', 'Gnus', 'Driving (Automobile)', 'Piloting (Glider)', 'Beam Weapons (Rifle)'];
  allowed.push('Electronics Repair (Medical)', 'Mechanic (Clockwork)', 'Traps');
  const others = ['Driving (Mecha)', 'Beam Weapons (Pistol)', 'Electronics Repair (Media)', 'Mechanic (Rockets)'];
  expect([...allowed, ...others].filter((skill) => skillFits(rod(), skill))).toEqual(allowed);
});

test('undo patches that spliced a long list of rulings still take back the right ones', async () => {
  const earlier = Array.from({ length: 9 }, (_, at) => exception(`Hidden Lore (Cult ${at})`, true));
  const rulings = [...earlier, exception('Traps', true), exception('Law', false)];
  const nth = (offset) =>
    `artifact_id = ${ROD} AND number = (SELECT number FROM actions WHERE artifact_id = ${ROD} AND NOT undone
     ORDER BY number DESC LIMIT 1 OFFSET ${offset})`;
  const splicing = (offset) => [
    `UPDATE actions SET restore = json_set(restore, '$.condition', json(?)) WHERE ${nth(offset)}`,
    { splice: { rulings: [10 - offset, 1] } },
  ];
  const { read, rod } = await upgraded(condition({ rulings }), splicing(0), splicing(1));
  const patchAt = (offset) => read(`SELECT restore -> 'condition' FROM actions WHERE ${nth(offset)}`);
  const once = patched(rod().condition, patchAt(0));
  expect(once.rulings).toEqual([exception('Traps', true), ...earlier]);
  expect(patched(once, patchAt(1)).rulings).toEqual(earlier);
});

test('a sheet, a waiting request and a past roll are resolved, and play on', async () => {
  const request = { type: 'attempt', skills: ['Driving (Auto)'], level: 9, basis: 'this artifact only', modifier: 0 };
  const { gm, read, rolls } = await upgraded(
    [
      `UPDATE characters SET sheet = json_set(sheet, '$.skills', json(?)) WHERE name = 'Zoë'`,
      [{ name: 'Driving (Auto)', level: 12 }],
    ],
    [
      `UPDATE progress SET state = json_set(state, '$.request', json(?)) WHERE artifact_id = ${ROD} AND instr(state, 'Guns')`,
      request,
    ],
    [`UPDATE events SET shown = json_set(shown, '$.basis', json(?)) WHERE type = 'enigma-attempt'`, 'default, DX−4'],
    [
      `UPDATE definitions SET fields = json_remove(fields, json(?) ->> '$') WHERE artifact_id = ${ROD}`,
      '$."only-skills"',
    ],
    condition({}),
  );
  expect(read("SELECT sheet -> 'skills' FROM characters WHERE name = 'Zoë'")).toEqual([
    { name: 'Driving (Automobile)', level: 12, origin: 'hand' },
  ]);
  const ruled = await gm.command('gm rule', { artifact: 'Rod', skill: 'Driving (Automobile)', fits: true });
  expect(text(await ruled.followUp())).toContain('Driving (Automobile) 9 (this artifact only)');
  expect((await rolls('Rod'))[0].basis).toEqual({ from: 'DX', modifier: -4 });
});
