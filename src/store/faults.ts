import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';

const MILLISECONDS_BETWEEN_TRIES = 10;

const FAULTS = {
  busy: /^SQLITE_BUSY/,
  full: /^SQLITE_(FULL|IOERR)/,
  'read-only': /^SQLITE_READONLY/,
  damaged: /^SQLITE_(CORRUPT|NOTADB)/,
};

export type Fault = keyof typeof FAULTS;

/** What is wrong with the database or its disk, if the error is not Curio's own. */
export const faultOf = (error: unknown): Fault | undefined =>
  error instanceof Sqlite.SqliteError
    ? (Object.keys(FAULTS) as Fault[]).find((fault) => FAULTS[fault].test(error.code))
    : undefined;

/** SQLite's own wait for a lock would stall every table, so the bot tries again instead. The first try is at once. */
export async function whenUnlocked<T>(milliseconds: number, work: () => T): Promise<T> {
  const giveUpAt = performance.now() + milliseconds;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (faultOf(error) !== 'busy' || performance.now() >= giveUpAt) throw error;
    }
    await sleep(MILLISECONDS_BETWEEN_TRIES);
  }
}
