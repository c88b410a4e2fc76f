import { forgetSpace, forgetUser } from '../game/privacy.ts';
import { count, DAY } from '../model/units.ts';
import { refuseToUpgradeIfInUse } from '../store/database.ts';
import type { IdleSpace } from '../store/spaces.ts';
import { openStore, type Store } from '../store/store.ts';

/** Longer than the bot waits between its tries for the lock. */
const MILLISECONDS_IN_A_TURN = 15;

const rest = (milliseconds: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

/** SQLite has no queue for its lock, so one transaction straight after another would shut a running bot out. */
function takingTurns(store: Store): Store {
  let turnBegan = performance.now();
  function transaction<T>(work: () => T): T {
    if (performance.now() - turnBegan > MILLISECONDS_IN_A_TURN) {
      rest(MILLISECONDS_IN_A_TURN);
      turnBegan = performance.now();
    }
    return store.transaction(work);
  }
  return { ...store, transaction };
}

async function withStore(databasePath: string, work: (store: Store) => string | Promise<string>): Promise<string> {
  refuseToUpgradeIfInUse(databasePath);
  const store = openStore(databasePath, { waitsForLocks: true, onMigration: console.error });
  try {
    return await work(takingTurns(store));
  } finally {
    store.close();
  }
}

export const forget = (whom: 'user' | 'server', id: string, databasePath: string): Promise<string> =>
  withStore(databasePath, async (store) => {
    // Neither a migration nor other people's emptied DMs may count as a deletion.
    store.erase.emptyDms();
    const changesBefore = store.changeCount();
    await (whom === 'user' ? forgetUser : forgetSpace)(store, id);
    return `${store.changeCount() > changesBefore ? 'Deleted everything' : 'Nothing is'} stored for ${whom} ${id}.`;
  });

const lineFor = ({ id, usedAt, artifacts, characters }: IdleSpace): string =>
  `${id}  last used ${new Date(usedAt).toISOString().slice(0, 10)}, ${count(artifacts, 'artifact')}, ${count(characters, 'character')}`;

export const listIdle = (days: number, databasePath: string): Promise<string> =>
  withStore(databasePath, ({ spaces }) => {
    const idle = spaces.idleSince(Date.now() - days * DAY);
    if (idle.length === 0) return `No server or DM has been idle for ${count(days, 'day')}.`;
    const advice = `Nothing has been deleted. To delete these for good, run: curio forget idle ${days} --yes`;
    return [...idle.map(lineFor), advice].join('\n');
  });

export function forgetIdle(days: number, databasePath: string, isConfirmed: boolean): Promise<string> {
  if (!isConfirmed) return listIdle(days, databasePath);
  return withStore(databasePath, async (store) => {
    const since = Date.now() - days * DAY;
    let deleted = 0;
    for (const space of store.spaces.idleSince(since)) {
      // Its players may have come back while the others were being deleted.
      if (!store.spaces.isIdleSince(space.id, since)) continue;
      await forgetSpace(store, space.id);
      console.log(lineFor(space));
      deleted++;
    }
    return `Deleted everything stored for ${deleted} idle ${deleted === 1 ? 'server or DM' : 'servers or DMs'}.`;
  });
}
