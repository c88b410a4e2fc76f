import type { Database } from 'better-sqlite3';
import type { CardId } from '../model/state.ts';

const MILLISECONDS_BETWEEN = { batches: 25, retries: 1000 };

const keyOf = ({ artifactId, characterId }: CardId): string => `${artifactId} ${characterId}`;

/**
 * The one owner of "has this roll's card been seen?". Losing word of a delivery to a crash only shows a card once more,
 * so nothing waits for it, and under load it is written in batches. `onFailure` hears once of each run of failures.
 */
export function deliveryStore(db: Database, onFailure: (error: unknown) => void) {
  // `unseen` is the revision that a roll made, or 0. Any card from that revision on shows the roll.
  const ROW = 'artifact_id = @artifactId AND character_id = @characterId';
  const update = db.prepare<CardId>(`UPDATE progress SET unseen = 0 WHERE ${ROW} AND unseen BETWEEN 1 AND @revision`);
  const setUnseen = db.prepare<CardId & { unseen: number }>(`UPDATE progress SET unseen = @unseen WHERE ${ROW}`);
  const selectUnseen = db.prepare<CardId, number>(`SELECT unseen FROM progress WHERE ${ROW}`).pluck();
  const unwritten = new Map<string, CardId>();
  const underWay = new Set<CardId[]>();
  const confirmedUpTo = (card: CardId): number => unwritten.get(keyOf(card))?.revision ?? 0;
  const writeAll = db.transaction(() => {
    for (const card of unwritten.values()) update.run(card);
  });
  let nextBatch: NodeJS.Timeout | undefined;
  let failing = false;

  function write(): void {
    nextBatch = undefined;
    if (unwritten.size === 0) return;
    try {
      writeAll();
      unwritten.clear();
      failing = false;
    } catch (error) {
      if (!failing) onFailure(error);
      failing = true;
    }
    nextBatch = setTimeout(write, MILLISECONDS_BETWEEN[failing ? 'retries' : 'batches']);
  }

  return {
    /** In the transaction that saves a roll. */
    expect: (card: CardId): void => void setUnseen.run({ ...card, unseen: card.revision }),
    /** In the transaction that takes one back. */
    cancel: (card: CardId): void => void setUnseen.run({ ...card, unseen: 0 }),
    /** Until `sending` ends, however late, nobody knows that these cards are lost. */
    async whileSending(cards: CardId[], sending: () => Promise<void>): Promise<void> {
      underWay.add(cards);
      await sending().finally(() => underWay.delete(cards));
    },
    /** Discord has shown the card to the channel. */
    confirm(card: CardId): void {
      if (card.revision > confirmedUpTo(card)) unwritten.set(keyOf(card), card);
      if (!nextBatch) write();
    },
    statusOf(card: CardId): 'seen' | 'under-way' | 'lost' {
      if ((selectUnseen.get(card) ?? 0) <= confirmedUpTo(card)) return 'seen';
      return [...underWay].flat().some((each) => keyOf(each) === keyOf(card)) ? 'under-way' : 'lost';
    },
    close(): void {
      clearTimeout(nextBatch);
      write();
      clearTimeout(nextBatch);
    },
  };
}
