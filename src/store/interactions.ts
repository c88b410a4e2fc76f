import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { DAY } from '../model/units.ts';
import type { Place } from './channels.ts';
import { among, type Sql } from './sql.ts';

const DRAFT_LIFETIME = 60 * DAY;
const REPLAY_WINDOW = DAY;
const SWEPT_AT_ONCE = 1000;

/** What one interaction leaves for a later one: a draft to carry on from, or word that it was already done. */
export const interactionStore = ({ rows, row, cell, run }: Sql, isOpen: () => boolean) => ({
  saveDraft: (id: string, { spaceId, channelId }: Place, userId: string, at: number, content: object) =>
    run`INSERT INTO drafts VALUES (${id}, ${spaceId}, ${channelId}, ${userId}, ${at}, ${JSON.stringify(content)})`,
  draft: <T>(id: string, { channelId }: Place, userId: string): T | null =>
    JSON.parse(
      cell`SELECT content FROM drafts WHERE id = ${id} AND channel_id = ${channelId} AND user_id = ${userId}` ?? 'null',
    ),
  draftsOf: (userId: string) =>
    rows<{ call: string }>`SELECT channel_id AS channelId, at, content -> 'call' AS call FROM drafts
                           WHERE user_id = ${userId}`.map((draft) => ({ ...draft, call: JSON.parse(draft.call) })),
  deleteDrafts: (ids: string[]) => ids.length > 0 && run`DELETE FROM drafts WHERE id IN ${among(ids)}`,
  markDone: (id: string, at: number) => run`INSERT OR IGNORE INTO interactions VALUES (${BigInt(id)}, ${at})`,
  isDone: (id: string) => !!row`SELECT 1 FROM interactions WHERE id = ${BigInt(id)}`,
  /** Deletes all that is too old, a piece at a time, so that it holds up no table. */
  async sweep(now: number): Promise<void> {
    // An answer's revision is its time. A card is owed for as long as it is current.
    run`DELETE FROM owed WHERE iif(answer IS NULL, (artifact_id, character_id, revision) NOT IN (
          SELECT artifact_id, character_id, revision FROM progress WHERE artifact_id = owed.artifact_id),
          revision < ${now - REPLAY_WINDOW})`;
    // Discord's ids grow with time, so the oldest rows come first and the sweep never scans the table.
    const sweepPiece = () =>
      run`DELETE FROM drafts WHERE at < ${now - DRAFT_LIFETIME} LIMIT ${SWEPT_AT_ONCE}` +
      run`DELETE FROM interactions WHERE id IN (SELECT id FROM interactions ORDER BY id LIMIT ${SWEPT_AT_ONCE})
            AND at < ${now - REPLAY_WINDOW}`;
    while (isOpen() && sweepPiece() > 0) await letOthersPlay();
  },
});
