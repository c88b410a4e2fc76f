import fs from 'node:fs';
import { promisify } from 'node:util';
import type { Database } from 'better-sqlite3';
import type { Sql } from './sql.ts';

/** For a database that is in memory, or that SQLite syncs at each commit. */
export const ALWAYS_DURABLE = { durable: () => Promise.resolve(), close() {} };

function syncPath(path: string, flags: string): void {
  const descriptor = fs.openSync(path, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Opened for writing, since Windows will sync no other. */
export const syncFile = (path: string): void => syncPath(path, 'r+');

/** Makes a rename survive a loss of power. Windows has no such call, and leaves it to the file system's journal. */
export function syncFolder(path: string): void {
  if (process.platform !== 'win32') syncPath(path, 'r');
}

const PAGES_IN_A_SHORT_LOG = 1000;

/** Long work writes a different page each time, so the usual checkpoint would have too many to copy at once. */
export function keepLogShort({ row, run }: Sql): void {
  const { log = 0, checkpointed = 0 } = row<Record<string, number>>`PRAGMA wal_checkpoint(NOOP)` ?? {};
  try {
    if (log - checkpointed > PAGES_IN_A_SHORT_LOG) run`PRAGMA wal_checkpoint(PASSIVE)`;
  } catch {
    // As with SQLite's own checkpoints, the log still has it all.
  }
}

/** A disk that syncs in less than this is waited for: handing the sync to a thread would cost about as much. */
const QUICK_MILLISECONDS = 0.5;

/**
 * All that `synchronous = FULL` adds to `NORMAL` is a sync of the write-ahead log after each commit. This makes that
 * sync from another thread, one at a time, so that play goes on meanwhile and the commits made meanwhile share the next.
 */
export function syncInGroups(db: Database, changeCount: () => number) {
  const [{ file }] = db.pragma('database_list') as [{ file: string }];
  // SQLite keeps no lock on this file, so closing it releases none.
  const log = fs.openSync(`${file}-wal`, 'r+');
  db.pragma('synchronous = NORMAL');
  // A checkpoint does sync on this thread, so there are fewer of them.
  db.pragma('wal_autocheckpoint = 8000');

  let latest: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  // Unknown at first, since a killed process may have left commits that it never synced.
  let covered: number | undefined;
  let lastFailed = false;
  let isQuick = false;

  /** After a failed sync the system forgets what it could not write, so a second would succeed and prove nothing. */
  function rewriteLog(): void {
    if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) throw new Error('The log is in use');
  }

  async function sync(): Promise<void> {
    next = undefined;
    covered = changeCount();
    try {
      if (lastFailed) rewriteLog();
      const startedAt = performance.now();
      await (isQuick ? fs.fdatasyncSync(log) : promisify(fs.fdatasync)(log));
      isQuick = performance.now() - startedAt < QUICK_MILLISECONDS;
      lastFailed = false;
    } catch (error) {
      lastFailed = true;
      covered = undefined;
      throw error;
    }
  }

  return {
    /** Resolves once all that has been committed so far would survive a loss of power. */
    durable() {
      if (!next && changeCount() !== covered) latest = next = latest.then(sync, sync);
      return latest;
    },
    close: () => fs.closeSync(log),
  };
}
