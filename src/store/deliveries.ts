import type { Database } from 'better-sqlite3';
import type { CardId } from '../model/progress.ts';

const BATCH_MILLISECONDS = 25;
const DISCORDS_DEADLINE = 3000;

const keyOf = ({ artifactId, characterId, revision }: CardId): string => `${artifactId} ${characterId} ${revision}`;

/**
 * Records which cards Discord has accepted. Losing one of these to a crash only shows a card once more, so they do not
 * wait for the disk, and under load they are written in batches.
 */
export function deliveryStore(db: Database) {
  const update = db.prepare<CardId>(
    `UPDATE progress SET unseen = 0
     WHERE artifact_id = @artifactId AND character_id = @characterId AND revision = @revision AND unseen`,
  );
  const unwritten = new Map<string, CardId>();
  const underWay = new Map<string, number>();
  const writeAll = db.transaction(() => {
    for (const card of unwritten.values()) update.run(card);
  });
  let nextBatch: NodeJS.Timeout | undefined;

  function write(): void {
    nextBatch = undefined;
    if (unwritten.size === 0) return;
    db.exec('PRAGMA synchronous = NORMAL');
    try {
      writeAll();
      unwritten.clear();
    } catch {
      // The database is locked or full. They stay in memory for the next batch.
    } finally {
      db.exec('PRAGMA synchronous = FULL');
    }
    nextBatch = setTimeout(write, BATCH_MILLISECONDS);
  }

  return {
    async track(card: CardId, sending: Promise<void>): Promise<void> {
      const key = keyOf(card);
      underWay.set(key, Date.now());
      await sending.finally(() => underWay.delete(key));
      unwritten.set(key, card);
      if (!nextBatch) write();
    },
    /** Discord may yet accept it. */
    isUnderWay: (card: CardId): boolean => Date.now() - (underWay.get(keyOf(card)) ?? 0) < DISCORDS_DEADLINE,
    isUnwritten: (card: CardId): boolean => unwritten.has(keyOf(card)),
    close(): void {
      clearTimeout(nextBatch);
      write();
      clearTimeout(nextBatch);
    },
  };
}

export type Deliveries = ReturnType<typeof deliveryStore>;
