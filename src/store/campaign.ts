import type { Database } from 'better-sqlite3';
import type { Mark } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import type { Place } from './channels.ts';

export interface HighlightSearch {
  /** Hidden artifacts count only in the first of these. */
  gmOf: string[];
  playedIn?: string[];
  since?: number;
  afterStep?: number;
  mark?: Mark;
}

/** What is read or kept across the channels of a server. */
export function campaignStore(db: Database) {
  const HIGHLIGHTS = `highlights
    WHERE channel_id IN (SELECT value FROM json_each(@gmOf) UNION SELECT value FROM json_each(@playedIn))
      AND (revealed OR (channel_id IN (SELECT value FROM json_each(@gmOf))
        AND NOT (SELECT on_hold FROM artifacts WHERE id = artifact_id)))
      AND at >= @since AND step > @afterStep AND mark = coalesce(@mark, mark)`;
  const selectHighlights = db.prepare<object, { artifactId: string; number: number }>(
    `SELECT artifact_id AS artifactId, number FROM ${HIGHLIGHTS}
     ORDER BY step DESC, at DESC, number DESC LIMIT @most OFFSET @skip`,
  );
  const countHighlights = db
    .prepare<object, number>(`SELECT count(*) FROM (SELECT 1 FROM ${HIGHLIGHTS} LIMIT ${LIMITS.highlights})`)
    .pluck();
  // Progress would not do, since a GM can carry it, and add to it, in channels that its players cannot see.
  const selectPlayedIn = db
    .prepare<Place & { userId: string }, string>(
      `SELECT @channelId UNION SELECT channel_id FROM active_characters
       WHERE character_id IN (SELECT id FROM characters WHERE user_id = @userId AND space_id = @spaceId)`,
    )
    .pluck();
  const selectPaused = db
    .prepare<[string], string>(
      "SELECT id FROM artifacts INDEXED BY artifacts_paused WHERE channel_id = ? AND NOT on_hold AND condition ->> 'paused'",
    )
    .pluck();
  const selectVisit = db
    .prepare<[string, string], number>('SELECT step FROM inbox_visits WHERE user_id = ? AND space_id = ?')
    .pluck();
  const upsertVisit = db.prepare<[string, string, number]>(
    'INSERT INTO inbox_visits VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET step = excluded.step',
  );
  const selectMet = db.prepare<[string], string>('SELECT purpose_id FROM met_purposes WHERE space_id = ?').pluck();
  const insertMet = db.prepare<[string, string]>('INSERT INTO met_purposes VALUES (?, ?) ON CONFLICT DO NOTHING');
  const deleteMet = db.prepare<[string, string]>('DELETE FROM met_purposes WHERE space_id = ? AND purpose_id = ?');

  return {
    /** Newest first. The count stops at its limit. */
    highlights({ gmOf, playedIn = [], since = 0, afterStep = -1, mark }: HighlightSearch, most: number, skip = 0) {
      const channels = { gmOf: JSON.stringify(gmOf), playedIn: JSON.stringify(playedIn) };
      const search = { ...channels, since, afterStep, mark: mark ?? null, most, skip };
      return { found: selectHighlights.all(search), total: countHighlights.get(search) ?? 0 };
    },
    playedIn: (userId: string, place: Place): string[] => selectPlayedIn.all({ ...place, userId }),
    pausedIn: (channelId: string): string[] => selectPaused.all(channelId),
    lastVisit: (userId: string, spaceId: string): number | undefined => selectVisit.get(userId, spaceId),
    visit: (userId: string, spaceId: string, step: number): void => void upsertVisit.run(userId, spaceId, step),
    metPurposes: (spaceId: string): string[] => selectMet.all(spaceId),
    meet: (spaceId: string, purposeId: string): void => void insertMet.run(spaceId, purposeId),
    forget: (spaceId: string, purposeId: string): void => void deleteMet.run(spaceId, purposeId),
  };
}
