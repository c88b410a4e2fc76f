import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { whenUnlocked } from '../store/faults.ts';
import type { Store } from '../store/store.ts';

const MILLISECONDS_FOR_A_LOCK = 5000;
const MILLISECONDS_IN_A_TURN = 8;

/** Long work goes a transaction at a time, so that it holds up no other table. */
export async function takeTurn<T>(store: Store, transaction: () => T): Promise<T> {
  await letOthersPlay();
  store.keepLogShort();
  await letOthersPlay();
  return whenUnlocked(MILLISECONDS_FOR_A_LOCK, transaction);
}

/** Works through as many of the items as one turn has time for, and at least one. */
export function forOneTurn<Item, Result>(items: Item[], work: (item: Item) => Result): Result[] {
  const until = performance.now() + MILLISECONDS_IN_A_TURN;
  const results: Result[] = [];
  for (const item of items) {
    results.push(work(item));
    if (performance.now() > until) break;
  }
  return results;
}
