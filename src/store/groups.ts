import type { Database } from 'better-sqlite3';

/** A shared commit failed, so nothing of its group is saved. Each may be tried again by itself. */
export class GroupFailed extends Error {}

/** Transactions that share a commit write each page once. Each is a savepoint, and so still rolls back by itself. */
export function commitInGroups(db: Database, synced: () => Promise<void>) {
  let group: Promise<void> | undefined;
  // After some faults SQLite rolls back the whole transaction.
  const runAll = db.transaction((runOne: () => boolean) => {
    while (runOne() && db.inTransaction);
  });

  return {
    durable: (): Promise<void> => group ?? synced(),
    /** Calls `runOne` until it returns false. */
    together(runOne: () => boolean): void {
      let settle = (_: Promise<void>) => {};
      group = new Promise((resolve) => {
        settle = resolve;
      });
      // It may have nobody waiting for it.
      group.catch(() => {});
      try {
        runAll(runOne);
        settle(synced());
      } catch (cause) {
        settle(Promise.reject(new GroupFailed('A shared commit failed', { cause })));
      }
      group = undefined;
    },
  };
}
