import type { Database } from 'better-sqlite3';
import type { CardId } from '../model/progress.ts';

const BATCH_MILLISECONDS = 25;
const DISCORDS_DEADLINE = 3000;

const keyOf = ({ artifactId, characterId, revision }: CardId): string => `${artifactId} ${characterId} ${revision}`;

/**
 * The one owner of "has this roll's card been seen?". Losing word of a delivery to a crash only shows a card once more,
 * so it does not wait for the disk, and under load it is written in batches.
 */
export function deliveryStore(db: Database) {
  const update = db.prepare<CardId>(
    `UPDATE progress SET unseen = 0
     WHERE artifact_id = @artifactId AND character_id = @characterId AND revision = @revision AND unseen`,
  );
  const ROW = 'artifact_id = @artifactId AND character_id = @characterId';
  const setUnseen = db.prepare<CardId & { unseen: number }>(`UPDATE progress SET unseen = @unseen WHERE ${ROW}`);
  const selectUnseen = db.prepare<CardId, number>(`SELECT unseen FROM progress WHERE ${ROW}`).pluck();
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
    /** In the transaction that saves a roll. */
    expect: (card: CardId): void => void setUnseen.run({ ...card, unseen: 1 }),
    /** In the transaction that takes one back. */
    cancel: (card: CardId): void => void setUnseen.run({ ...card, unseen: 0 }),
    async track(card: CardId, sending: Promise<void>): Promise<void> {
      const key = keyOf(card);
      underWay.set(key, Date.now());
      await sending.finally(() => underWay.delete(key));
      unwritten.set(key, card);
      if (!nextBatch) write();
    },
    statusOf(card: CardId): 'seen' | 'under-way' | 'lost' {
      if (!selectUnseen.get(card) || unwritten.has(keyOf(card))) return 'seen';
      return Date.now() - (underWay.get(keyOf(card)) ?? 0) < DISCORDS_DEADLINE ? 'under-way' : 'lost';
    },
    close(): void {
      clearTimeout(nextBatch);
      write();
      clearTimeout(nextBatch);
    },
  };
}
