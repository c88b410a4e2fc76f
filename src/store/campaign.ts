import type { Mark } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import type { Place } from './channels.ts';
import { among, part, type Sql } from './sql.ts';

export interface HighlightSearch {
  /** Hidden artifacts count only in the first of these. */
  gmOf: string[];
  playedIn?: string[];
  since?: number;
  afterStep?: number;
  mark?: Mark;
}

/** What is read or kept across the channels of a server. */
export const campaignStore = ({ rows, column, cell, run }: Sql) => ({
  /** Newest first. The count stops at its limit. */
  highlights({ gmOf, playedIn = [], since = 0, afterStep = -1, mark }: HighlightSearch, most: number, skip = 0) {
    const matches = part`highlights WHERE channel_id IN ${among([...gmOf, ...playedIn])}
      AND (revealed OR (channel_id IN ${among(gmOf)} AND NOT (SELECT on_hold FROM artifacts WHERE id = artifact_id)))
      AND at >= ${since} AND step > ${afterStep} AND mark = coalesce(${mark}, mark)`;
    const found = rows<{ artifactId: string; number: number }>`SELECT artifact_id AS artifactId, number FROM ${matches}
      ORDER BY step DESC, at DESC, number DESC LIMIT ${most} OFFSET ${skip}`;
    return {
      found,
      total: cell<number>`SELECT count(*) FROM (SELECT 1 FROM ${matches} LIMIT ${LIMITS.highlights})` ?? 0,
    };
  },
  // Progress would not do, since a GM can carry it, and add to it, in channels that its players cannot see.
  playedIn: (userId: string, { channelId, spaceId }: Place) =>
    column`SELECT ${channelId} UNION SELECT channel_id FROM active_characters
           WHERE character_id IN (SELECT id FROM characters WHERE user_id = ${userId} AND space_id = ${spaceId})`,
  pausedIn: (channelId: string) =>
    column`SELECT id FROM artifacts INDEXED BY artifacts_paused
           WHERE channel_id = ${channelId} AND NOT on_hold AND condition ->> 'paused'`,
  lastVisit: (userId: string, spaceId: string) =>
    cell<number>`SELECT step FROM inbox_visits WHERE user_id = ${userId} AND space_id = ${spaceId}`,
  visit: (userId: string, spaceId: string, step: number) =>
    run`INSERT OR REPLACE INTO inbox_visits VALUES (${userId}, ${spaceId}, ${step})`,
  metPurposes: (spaceId: string) => column`SELECT purpose_id FROM met_purposes WHERE space_id = ${spaceId}`,
  meet: (spaceId: string, purposeId: string) =>
    run`INSERT OR IGNORE INTO met_purposes VALUES (${spaceId}, ${purposeId})`,
  forget: (spaceId: string, purposeId: string) =>
    run`DELETE FROM met_purposes WHERE space_id = ${spaceId} AND purpose_id = ${purposeId}`,
});
