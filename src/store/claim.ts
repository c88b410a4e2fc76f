import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../refusal.ts';
import { behindLinks, explainFailure } from './database.ts';
import { faultOf } from './faults.ts';

/**
 * Makes this process the database's one owner, until it calls the result or ends in any way. The claim is SQLite's lock
 * on an empty file beside the database: that works on every system, and cannot go stale as a recorded process id can.
 */
export function claimDatabase(path: string): () => void {
  if (path === ':memory:') return () => {};
  let lock: Sqlite.Database | undefined;
  try {
    const file = `${behindLinks(path)}.lock`;
    mkdirSync(dirname(file), { recursive: true });
    lock = new Sqlite(file, { timeout: 0 });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return () => void lock?.close();
  } catch (error) {
    lock?.close();
    if (faultOf(error) !== 'busy') throw explainFailure(path, error);
    throw new Refusal(`Another Curio is already running on the database ${path}, so stop that one first.`);
  }
}
