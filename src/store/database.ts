import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../refusal.ts';
import { migrate } from './migrate.ts';

export function openDatabase(path: string, waitsForLocks: boolean): Database {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new Sqlite(path);
    db.pragma('journal_mode = WAL');
    // A commit survives loss of power. macOS needs `fullfsync` for that, and other systems ignore it.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    db.pragma('secure_delete = ON');
    db.pragma('cache_size = -2000');
    migrate(db);
    if (!waitsForLocks) db.pragma('busy_timeout = 0');
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof Refusal) throw error;
    throw new Refusal(`The database ${path} cannot be opened (${(error as Error).message}), so check DATABASE_PATH.`);
  }
}

/** A consistent copy, which holds up no writer. */
export function copyDatabase(path: string, file: string): void {
  let db: Database | undefined;
  try {
    db = new Sqlite(path, { readonly: true });
    db.prepare('VACUUM INTO ?').run(file);
  } catch (error) {
    throw new Refusal(`The backup ${file} could not be written (${(error as Error).message}).`);
  } finally {
    db?.close();
  }
}

const sqliteCode = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : '');

export const isLocked = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY');

export const isDiskFault = (error: unknown): boolean => /^SQLITE_(FULL|IOERR|READONLY)/.test(sqliteCode(error));
