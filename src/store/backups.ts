import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../refusal.ts';
import { claimDatabase } from './claim.ts';
import { behindLinks, isInUse, refuseIfEmpty, refuseIfLogIsLeft, using } from './database.ts';
import { syncFolder } from './durability.ts';
import { faultOf } from './faults.ts';
import { copyWhole, versionOf } from './migrate.ts';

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

/** All of them, or none. On Windows a virus scanner that has a file open is enough to fail a rename. */
function renameAll([move, ...others]: [from: string, to: string][]): void {
  if (!move) return;
  const [from, to] = move;
  renameSync(from, to);
  try {
    renameAll(others);
  } catch (error) {
    renameSync(to, from);
    throw error;
  }
}

/** Returns where the database that it replaced now is, if there was one. */
export function restoreDatabase(databasePath: string, file: string): string | undefined {
  checkBackup(file);
  // A link may be all that keeps the database on an encrypted volume, so the link is left as it is.
  const path = behindLinks(databasePath);
  refuseIfLogIsLeft(path);
  const incoming = `${path}.incoming`;
  const aside = existsSync(path) ? `${path}.replaced-${Date.now()}.bak` : undefined;
  const release = claimDatabase(path);
  try {
    using(file, { readonly: true }, (backup) => copyWhole(backup, incoming));
    if (isInUse(path)) throw new Refusal(`The database ${path} is in use, so stop whatever has it open and try again.`);
    // A log that stayed behind would be replayed into the backup.
    const old = ['', '-wal', '-shm'].filter((suffix) => existsSync(path + suffix));
    if (!aside) for (const suffix of old) rmSync(path + suffix);
    const moves = aside ? old.map((suffix): [string, string] => [path + suffix, aside + suffix]) : [];
    renameAll([...moves, [incoming, path]]);
    syncFolder(dirname(path));
    return aside;
  } finally {
    rmSync(incoming, { force: true });
    release();
  }
}
