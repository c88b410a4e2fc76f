import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../refusal.ts';
import { behindLinks, refuseIfEmpty, refuseIfLogIsLeft, sizeOf } from './database.ts';
import { faultOf } from './faults.ts';
import { copyWhole, versionOf } from './migrate.ts';

function using<T>(path: string, options: Sqlite.Options, work: (db: Database) => T): T {
  const db = new Sqlite(path, options);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

const isWhole = (db: Database): boolean => db.pragma('integrity_check', { simple: true }) === 'ok';

/** Some damage is copied without complaint, and would show only when the backup is needed. */
function checkCopy(file: string): void {
  if (!using(file, { readonly: true }, isWhole)) throw new Sqlite.SqliteError('The copy is damaged', 'SQLITE_CORRUPT');
}

/** A consistent copy, which holds up no writer. */
export function backUpDatabase(path: string, file: string): void {
  refuseIfEmpty(path);
  try {
    using(path, { readonly: true }, (db) => copyWhole(db, file, checkCopy));
  } catch (error) {
    if (faultOf(error) === 'damaged') throw error;
    throw new Refusal(`The backup ${file} could not be written (${(error as Error).message}).`);
  }
}

/** A running bot holds a shared lock even while it is idle. */
function refuseIfInUse(path: string): void {
  try {
    if (existsSync(path))
      using(path, { timeout: 0 }, (db) => db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK'));
  } catch (error) {
    if (faultOf(error) === 'busy') throw new Refusal(`The database ${path} is in use, so stop Curio and try again.`);
    if (faultOf(error) !== 'damaged') throw error;
  }
  // Taking the lock clears an empty log. One that is left is the only sign of a bot whose file is gone or past opening.
  if (sizeOf(`${path}-wal`) !== 0) return;
  throw new Refusal(
    `The database ${path} may be in use, so stop Curio if it is running, move ${path}-wal away, and try again.`,
  );
}

function isSound(backup: Database): boolean {
  const isCurios = versionOf(backup) > 0 && backup.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'gms'").get();
  return Boolean(isCurios) && isWhole(backup);
}

function checkBackup(file: string): void {
  try {
    if (using(file, { readonly: true }, isSound)) return;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (faultOf(error) !== 'damaged')
      throw new Refusal(`${file} cannot be read, so check that it is a file, and that this user may read it.`);
  }
  throw new Refusal(`${file} is damaged or is no backup of Curio’s, so try another.`);
}

/** Returns where the database that it replaced now is, if there was one. */
export function restoreDatabase(databasePath: string, file: string): string | undefined {
  checkBackup(file);
  // A link may be all that keeps the database on an encrypted volume, so the link is left as it is.
  const path = behindLinks(databasePath);
  refuseIfLogIsLeft(path);
  const incoming = `${path}.incoming`;
  const aside = existsSync(path) ? `${path}.replaced-${Date.now()}.bak` : undefined;
  mkdirSync(dirname(path), { recursive: true });
  try {
    using(file, { readonly: true }, (backup) => copyWhole(backup, incoming));
    refuseIfInUse(path);
    // A log that stayed behind would be replayed into the backup.
    for (const leftover of ['', '-wal', '-shm'].filter((suffix) => existsSync(path + suffix))) {
      if (aside) renameSync(path + leftover, aside + leftover);
      else rmSync(path + leftover);
    }
    renameSync(incoming, path);
    return aside;
  } finally {
    rmSync(incoming, { force: true });
  }
}
