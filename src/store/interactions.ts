import { setImmediate as letOthersPlay } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { DAY } from '../model/units.ts';
import type { Place } from './channels.ts';

const DRAFT_LIFETIME = 60 * DAY;
const REPLAY_WINDOW = DAY;
const SWEPT_AT_ONCE = 1000;

/** What one interaction leaves for a later one: a draft to carry on from, or word that it was already done. */
export function interactionStore(db: Database) {
  const insertDraft = db.prepare<Place & { id: string; userId: string; at: number; content: string }>(
    `INSERT INTO drafts (id, space_id, channel_id, user_id, at, content)
     VALUES (@id, @spaceId, @channelId, @userId, @at, @content)`,
  );
  const selectDraft = db
    .prepare<[string, string, string], string>(
      'SELECT content FROM drafts WHERE id = ? AND channel_id = ? AND user_id = ?',
    )
    .pluck();
  const selectOwnDrafts = db.prepare<[string], { channelId: string; at: number; call: string }>(
    `SELECT channel_id AS channelId, at, content -> 'call' AS call FROM drafts WHERE user_id = ?`,
  );
  const deleteDraft = db.prepare<[string]>('DELETE FROM drafts WHERE id = ?');
  const deleteOldDrafts = db.prepare<[number]>(
    `DELETE FROM drafts WHERE rowid IN (SELECT rowid FROM drafts WHERE at < ? LIMIT ${SWEPT_AT_ONCE})`,
  );
  const insertDone = db.prepare<[bigint, number]>('INSERT INTO interactions VALUES (?, ?) ON CONFLICT DO NOTHING');
  const selectDone = db.prepare<[bigint]>('SELECT 1 FROM interactions WHERE id = ?');
  // Discord's ids grow with time, so the oldest rows come first and the sweep never scans the table.
  const deleteOldDone = db.prepare<[number]>(
    `DELETE FROM interactions WHERE id IN (SELECT id FROM interactions ORDER BY id LIMIT ${SWEPT_AT_ONCE}) AND at < ?`,
  );
  // An answer's revision is its time. A card is owed for as long as it is current.
  const deleteOldDebts = db.prepare<[number]>(
    `DELETE FROM owed WHERE iif(answer IS NULL, (artifact_id, character_id, revision) NOT IN (
       SELECT artifact_id, character_id, revision FROM progress WHERE artifact_id = owed.artifact_id), revision < ?)`,
  );

  return {
    saveDraft(id: string, place: Place, userId: string, at: number, content: object): void {
      insertDraft.run({ ...place, id, userId, at, content: JSON.stringify(content) });
    },
    draft: <T>(id: string, place: Place, userId: string): T | null =>
      JSON.parse(selectDraft.get(id, place.channelId, userId) ?? 'null'),
    draftsOf: (userId: string) => selectOwnDrafts.all(userId).map((row) => ({ ...row, call: JSON.parse(row.call) })),
    deleteDraft: (id: string): void => void deleteDraft.run(id),
    markDone: (id: string, at: number): void => void insertDone.run(BigInt(id), at),
    isDone: (id: string): boolean => selectDone.get(BigInt(id)) !== undefined,
    /** Deletes all that is too old, a piece at a time, so that it holds up no table. */
    async sweep(now: number): Promise<void> {
      deleteOldDebts.run(now - REPLAY_WINDOW);
      const sweepPiece = () =>
        deleteOldDrafts.run(now - DRAFT_LIFETIME).changes + deleteOldDone.run(now - REPLAY_WINDOW).changes;
      while (db.open && sweepPiece() > 0) await letOthersPlay();
    },
  };
}
