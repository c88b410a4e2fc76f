import { actionStore } from './actions.ts';
import { artifactStore } from './artifacts.ts';
import { campaignStore } from './campaign.ts';
import { channelStore } from './channels.ts';
import { characterStore } from './characters.ts';
import { openDatabase } from './database.ts';
import { deliveryStore } from './deliveries.ts';
import { diceStore } from './dice.ts';
import { erasureStore } from './erasure.ts';
import { eventStore } from './events.ts';
import { interactionStore } from './interactions.ts';
import { noteStore } from './notes.ts';
import { progressStore } from './progress.ts';
import { writingStore } from './writing.ts';

/** The bot never waits for a lock, which would stall every table; it retries instead. A tool run beside it does wait. */
export function openStore(path: string, { waitsForLocks = false } = {}) {
  const db = openDatabase(path, waitsForLocks);
  const deliveries = deliveryStore(db);
  const selectChanges = db.prepare<[], number>('SELECT total_changes()').pluck();
  const wrap = db.transaction((work: () => unknown) => work());
  const transaction = (waitsForLocks ? wrap.immediate : wrap.deferred) as <T>(work: () => T) => T;

  return {
    actions: actionStore(db),
    artifacts: artifactStore(db),
    campaign: campaignStore(db),
    channels: channelStore(db),
    characters: characterStore(db),
    deliveries,
    dice: diceStore(db),
    erase: erasureStore(db),
    events: eventStore(db),
    interactions: interactionStore(db),
    notes: noteStore(db),
    progress: progressStore(db),
    writing: writingStore(db),

    /** All of `work` or none of it, on disk by the time that it returns. */
    transaction,
    /** Grows whenever a row is written. */
    changeCount: (): number => selectChanges.get() as number,
    close(): void {
      deliveries.close();
      db.close();
    },
  };
}

export type Store = ReturnType<typeof openStore>;
