import { actionStore } from './actions.ts';
import { artifactStore } from './artifacts.ts';
import { campaignStore } from './campaign.ts';
import { channelStore } from './channels.ts';
import { characterStore } from './characters.ts';
import { explainFailure, openDatabase } from './database.ts';
import { deliveryStore } from './deliveries.ts';
import { diceStore } from './dice.ts';
import { ALWAYS_DURABLE, keepLogShort, syncInGroups } from './durability.ts';
import { erasureStore } from './erasure.ts';
import { eventStore } from './events.ts';
import { findStore } from './finds.ts';
import { commitInGroups } from './groups.ts';
import { interactionStore } from './interactions.ts';
import { keepLookups } from './lookups.ts';
import { noteStore } from './notes.ts';
import { progressStore } from './progress.ts';
import { spaceStore } from './spaces.ts';
import { createSql } from './sql.ts';
import { timeStore } from './time.ts';
import { writingStore } from './writing.ts';

interface StoreOptions {
  /** A tool run beside the bot waits for locks and for the disk. The bot does neither, which would stall every table. */
  waitsForLocks?: boolean;
  onUnrecordedDelivery?(error: unknown): void;
  onMigration?(news: string): void;
}

function createStore(
  path: string,
  { waitsForLocks = false, onUnrecordedDelivery = () => {}, onMigration }: StoreOptions,
) {
  const db = openDatabase(path, waitsForLocks, onMigration);
  keepLookups(db);
  const sql = createSql(db);
  const changeCount = () => sql.cell<number>`SELECT total_changes()` as number;
  const durability = waitsForLocks || db.memory ? ALWAYS_DURABLE : syncInGroups(db, changeCount);
  const wrap = db.transaction((work: () => unknown) => work());
  const transaction = (waitsForLocks ? wrap.immediate : wrap.deferred) as <T>(work: () => T) => T;
  const deliveries = deliveryStore(sql, transaction, onUnrecordedDelivery);

  return {
    actions: actionStore(sql),
    artifacts: artifactStore(sql),
    campaign: campaignStore(sql),
    channels: channelStore(sql),
    characters: characterStore(sql),
    deliveries,
    dice: diceStore(sql),
    erase: erasureStore(db),
    events: eventStore(sql),
    finds: findStore(sql),
    interactions: interactionStore(sql, () => db.open),
    notes: noteStore(sql),
    progress: progressStore(sql),
    spaces: spaceStore(sql),
    time: timeStore(sql),
    writing: writingStore(sql),

    /** All of `work` or none of it. Show nothing of it until `durable` resolves. */
    transaction,
    /** What `work` would come to. None of it is kept. */
    rehearse<T>(work: () => T): T {
      db.exec('BEGIN');
      try {
        return work();
      } finally {
        if (db.inTransaction) db.exec('ROLLBACK');
      }
    },
    keepLogShort: () => keepLogShort(sql),
    ...commitInGroups(db, durability.durable),
    /** Grows whenever a row is written. */
    changeCount,
    close(): void {
      deliveries.close();
      durability.close();
      db.close();
    },
  };
}

export type Store = ReturnType<typeof createStore>;

export function openStore(path: string, options: StoreOptions = {}): Store {
  try {
    return createStore(path, options);
  } catch (error) {
    throw explainFailure(path, error);
  }
}
