import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { whenUnlocked } from '../store/faults.ts';
import type { Store } from '../store/store.ts';

const MILLISECONDS_FOR_A_LOCK = 5000;

/** Long work goes a transaction at a time, so that it holds up no other table. */
export async function takeTurn<T>(store: Store, transaction: () => T): Promise<T> {
  await letOthersPlay();
  store.keepLogShort();
  await letOthersPlay();
  return whenUnlocked(MILLISECONDS_FOR_A_LOCK, transaction);
}
