import type { Database } from 'better-sqlite3';
import type { CardId } from '../model/state.ts';

const BATCH_MILLISECONDS = 25;
const DISCORDS_DEADLINE = 3000;

const keyOf = ({ artifactId, characterId }: CardId): string => `${artifactId} ${characterId}`;

/**
 * The one owner of "has this roll's card been seen?". Losing word of a delivery to a crash only shows a card once more,
 * so it does not wait for the disk, and under load it is written in batches.
 */
export function deliveryStore(db: Database) {
  // `unseen` is the revision that a roll made, or 0. Any card from that revision on shows the roll.
  const ROW = 'artifact_id = @artifactId AND character_id = @characterId';
  const update = db.prepare<CardId>(`UPDATE progress SET unseen = 0 WHERE ${ROW} AND unseen BETWEEN 1 AND @revision`);
  const setUnseen = db.prepare<CardId & { unseen: number }>(`UPDATE progress SET unseen = @unseen WHERE ${ROW}`);
  const selectUnseen = db.prepare<CardId, number>(`SELECT unseen FROM progress WHERE ${ROW}`).pluck();
  const unwritten = new Map<string, CardId>();
  const underWay = new Map<string, { since: number }>();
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
    expect: (card: CardId): void => void setUnseen.run({ ...card, unseen: card.revision }),
    /** In the transaction that takes one back. */
    cancel: (card: CardId): void => void setUnseen.run({ ...card, unseen: 0 }),
    async track(card: CardId, sending: Promise<void>): Promise<void> {
      const key = keyOf(card);
      const sent = { since: Date.now() };
      underWay.set(key, sent);
      await sending.finally(() => underWay.get(key) === sent && underWay.delete(key));
      if (card.revision > (unwritten.get(key)?.revision ?? 0)) unwritten.set(key, card);
      if (!nextBatch) write();
    },
    statusOf(card: CardId): 'seen' | 'under-way' | 'lost' {
      if ((selectUnseen.get(card) ?? 0) <= (unwritten.get(keyOf(card))?.revision ?? 0)) return 'seen';
      return Date.now() - (underWay.get(keyOf(card))?.since ?? 0) < DISCORDS_DEADLINE ? 'under-way' : 'lost';
    },
    close(): void {
      clearTimeout(nextBatch);
      write();
      clearTimeout(nextBatch);
    },
  };
}
