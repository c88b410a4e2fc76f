import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { migrate } from '../../src/store/migrate.ts';
import { scratchFolder } from '../support/table.ts';

const CURRENT = readdirSync(packageFile('migrations')).length;

function inUse(nextMigration) {
  const folder = scratchFolder();
  const db = new Sqlite(join(folder, 'curio.db'));
  onTestFinished(() => void db.close());
  migrate(db);
  db.exec("INSERT INTO channels (id, space_id) VALUES ('1', '2')");
  const later = { folder: join(folder, 'migrations') };
  cpSync(packageFile('migrations'), later.folder, { recursive: true });
  writeFileSync(join(later.folder, '999-next.sql'), nextMigration);
  return { db, later, backup: join(folder, `curio.db.v${CURRENT}.bak`) };
}

const versionOf = (db) => db.pragma('user_version', { simple: true });
const channelsIn = (db) => db.prepare('SELECT count(*) FROM channels').pluck().get();

test('a migration is preceded by a backup, and is applied once', () => {
  const { db, later, backup } = inUse("INSERT INTO channels (id, space_id) VALUES ('3', '2');");
  migrate(db, later);
  migrate(db, later);
  expect([versionOf(db), channelsIn(db)]).toEqual([CURRENT + 1, 2]);
  const copy = new Sqlite(backup);
  expect([versionOf(copy), channelsIn(copy)]).toEqual([CURRENT, 1]);
  copy.close();
});

test('a migration that fails half-way changes nothing', () => {
  const { db, later } = inUse('DELETE FROM channels; NONSENSE;');
  expect(() => migrate(db, later)).toThrow(/syntax/);
  expect([versionOf(db), channelsIn(db)]).toEqual([CURRENT, 1]);
});

test('a migration can rebuild a table without losing the rows that refer to it', () => {
  const { db, later } = inUse(`
    CREATE TABLE rebuilt (id TEXT PRIMARY KEY);
    INSERT INTO rebuilt SELECT id FROM channels;
    DROP TABLE channels;
    ALTER TABLE rebuilt RENAME TO channels;`);
  db.exec("INSERT INTO gms VALUES ('1', '5', 'user')");
  migrate(db, later);
  expect(db.prepare('SELECT count(*) FROM gms').pluck().get()).toBe(1);
  expect(db.pragma('foreign_keys', { simple: true })).toBe(1);
});
