import type { CardId } from '../model/state.ts';
import { among, type Sql } from './sql.ts';

const MILLISECONDS_BETWEEN = { batches: 25, retries: 1000 };

/** Names something that Discord has yet to take: a character's card, or the answer to one user's call. */
export interface Receipt {
  key: string;
  /** A later one stands for an earlier. */
  revision: number;
}

export const receiptFor = ({ artifactId, characterId, revision }: CardId): Receipt => ({
  key: `${artifactId} ${characterId}`,
  revision,
});

type Debt = Receipt & { spaceId: string; userId?: string; card?: CardId; answer?: string };

/**
 * The one owner of "did Discord take that?". Losing word of a delivery to a crash only shows it once more, so nothing
 * waits for that word, and under load it is written in batches. `onFailure` hears once of each run of failures.
 */
export function deliveryStore(
  { rows, row, run }: Sql,
  transaction: (work: () => void) => void,
  onFailure: (error: unknown) => void,
) {
  const unwritten = new Map<string, Receipt>();
  const underWay = new Set<Receipt[]>();
  let nextBatch: NodeJS.Timeout | undefined;
  let failing = false;

  function write(): void {
    nextBatch = undefined;
    if (unwritten.size === 0) return;
    try {
      transaction(() => {
        for (const { key, revision } of unwritten.values())
          run`DELETE FROM owed WHERE key = ${key} AND revision <= ${revision}`;
      });
      unwritten.clear();
      failing = false;
    } catch (error) {
      if (!failing) onFailure(error);
      failing = true;
    }
    nextBatch = setTimeout(write, MILLISECONDS_BETWEEN[failing ? 'retries' : 'batches']);
  }

  const isConfirmed = ({ key, revision }: Receipt): boolean => revision <= (unwritten.get(key)?.revision ?? -1);

  function find(key: string) {
    const owed = row<Receipt & { answer: string }>`SELECT key, revision, answer FROM owed WHERE key = ${key}`;
    if (!owed || isConfirmed(owed)) return undefined;
    return { ...owed, isUnderWay: [...underWay].flat().some((each) => each.key === key) };
  }

  function statusOf(card: CardId): 'seen' | 'under-way' | 'lost' {
    const owed = find(receiptFor(card).key);
    return owed?.revision !== card.revision ? 'seen' : owed.isUnderWay ? 'under-way' : 'lost';
  }

  return {
    /** In the transaction that does the act. */
    owe: ({ key, revision, spaceId, userId, card, answer }: Debt) =>
      run`INSERT OR REPLACE INTO owed
          VALUES (${key}, ${revision}, ${spaceId}, ${userId}, ${card?.artifactId}, ${card?.characterId}, ${answer})`,
    find,
    statusOf,
    lostCardsIn: (channelIds: string[]): CardId[] =>
      rows<CardId>`SELECT artifact_id AS artifactId, character_id AS characterId, revision
        FROM owed CROSS JOIN progress USING (artifact_id, character_id, revision) CROSS JOIN artifacts ON id = artifact_id
        WHERE channel_id IN ${among(channelIds)} AND revealed`.filter((card) => statusOf(card) === 'lost'),
    /** Until `sending` ends, however late, nobody knows that these are lost. */
    async whileSending(receipts: Receipt[], sending: () => Promise<void>): Promise<void> {
      underWay.add(receipts);
      await sending().finally(() => underWay.delete(receipts));
    },
    confirm(receipt: Receipt): void {
      if (!isConfirmed(receipt)) unwritten.set(receipt.key, receipt);
      if (!nextBatch) write();
    },
    close(): void {
      clearTimeout(nextBatch);
      write();
      clearTimeout(nextBatch);
    },
  };
}
