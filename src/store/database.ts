import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../refusal.ts';
import { migrate } from './migrate.ts';

export function openDatabase(path: string): Database {
  let db: Database | undefined;
  try {
    // The folder holds every GM's secrets, so other users of the machine are kept out of it.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    db = new Sqlite(path);
    db.pragma('journal_mode = WAL');
    // A commit survives loss of power. macOS needs `fullfsync` for that, and other systems ignore it.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    db.pragma('secure_delete = ON');
    db.pragma('cache_size = -2000');
    migrate(db);
    // Waiting for a lock here would stall every table, so callers retry instead.
    db.pragma('busy_timeout = 0');
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof Refusal) throw error;
    throw new Refusal(`The database ${path} cannot be opened (${(error as Error).message}), so check DATABASE_PATH.`);
  }
}

const sqliteCode = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : '');

export const isLocked = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY');

export const isDiskFault = (error: unknown): boolean => /^SQLITE_(FULL|IOERR|READONLY)/.test(sqliteCode(error));
