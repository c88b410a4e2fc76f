import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { packageFile } from '../package-files.ts';
import { Refusal } from '../refusal.ts';
import { type Fault, faultOf } from './faults.ts';
import { isOutdated, migrate } from './migrate.ts';

const ADVICE: Record<Fault, string> = {
  busy: 'is locked by another program, so try again when that has finished',
  full: 'cannot be written to its disk, so check that the disk is not full or failing',
  'read-only': 'is read-only, so let this user write to it and to its folder',
  damaged: 'is damaged or is no database, so bring back a backup with curio restore',
};

/** One sentence for whoever hosts Curio. */
export function explainFailure(path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const fault = faultOf(error);
  const advice = fault ? ADVICE[fault] : `cannot be used (${(error as Error).message}), so check DATABASE_PATH`;
  return new Refusal(`The database ${path} ${advice}.`);
}

export function using<T>(path: string, options: Sqlite.Options, work: (db: Database) => T): T {
  const db = new Sqlite(path, options);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** SQLite is compiled for one version of Node, by a script that npm may have skipped. */
export function checkSqliteLoads(): void {
  try {
    new Sqlite(':memory:').close();
  } catch {
    throw new Refusal(
      `Curio’s SQLite library is not built for this Node (${process.version}), so run “npm rebuild better-sqlite3” in ${packageFile()} and start again. Your database is unharmed.`,
    );
  }
}

/** Where the file really is, and so where SQLite keeps its log. */
export const behindLinks = (path: string): string =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
    : path;

export const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** SQLite would take an empty file for a new database, and hide that the old one is lost. */
export function refuseIfEmpty(path: string): void {
  if (sizeOf(path) !== 0) return;
  throw new Refusal(
    `The database ${path} is an empty file, so bring back a backup with curio restore, or delete it to start afresh.`,
  );
}

/** A new database would do away with the log, which may hold the only copy of days of play, or still be in use. */
export function refuseIfLogIsLeft(path: string): void {
  if (sizeOf(path)) return;
  const log = `${behindLinks(path)}-wal`;
  if (!sizeOf(log)) return;
  throw new Refusal(
    `The database ${path} is gone or empty but its latest changes are in ${log}, so stop Curio if it is running, and then put the database back or move that file away too.`,
  );
}

/** Whoever has it open holds a shared lock, even while idle, and whichever version of Curio they are. */
export function isInUse(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    using(path, { timeout: 0 }, (db) => db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK'));
    return false;
  } catch (error) {
    const fault = faultOf(error);
    if (fault !== 'busy' && fault !== 'damaged') throw error;
    return fault === 'busy';
  }
}

/** An older Curio makes no claim on its database, and would fail at every roll if that changed under it. */
export function refuseToUpgradeIfInUse(path: string): void {
  try {
    if (!sizeOf(path) || !using(path, { readonly: true }, isOutdated) || !isInUse(path)) return;
  } catch (error) {
    throw explainFailure(path, error);
  }
  throw new Refusal(
    `The database ${path} needs upgrading, but an older Curio or another program has it open, so stop that and try again.`,
  );
}

/** SQLite opens a read-only database without complaint, and would refuse only the first roll. */
function checkWritable(db: Database): void {
  try {
    db.exec('BEGIN IMMEDIATE; DELETE FROM drafts WHERE 0; ROLLBACK');
  } catch (error) {
    if (faultOf(error) !== 'busy') throw error;
  }
}

export function openDatabase(path: string, waitsForLocks: boolean, onMigration?: (news: string) => void): Database {
  refuseIfLogIsLeft(path);
  refuseIfEmpty(path);
  mkdirSync(dirname(path), { recursive: true });
  const db = new Sqlite(path);
  try {
    db.pragma('journal_mode = WAL');
    // A commit survives loss of power. macOS needs `fullfsync` for that, and other systems ignore it.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    db.pragma('secure_delete = ON');
    db.pragma('cache_size = -8000');
    migrate(db, { onMigration });
    // Or a roll's savepoint would spill into a file. Not before migrating, which may need much room.
    db.pragma('temp_store = MEMORY');
    if (!waitsForLocks) db.pragma('busy_timeout = 0');
    checkWritable(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
