import type { Database } from 'better-sqlite3';
import { faultOf } from './faults.ts';

/** A use is written down only this often. */
const MILLISECONDS_BETWEEN_NOTES = 60 * 60 * 1000;

export interface IdleSpace {
  id: string;
  usedAt: number;
  artifacts: number;
  characters: number;
}

/** When each server or DM that has something stored last used Curio. */
export function spaceStore(db: Database) {
  const selectUsedAt = db.prepare<[string], number>('SELECT used_at FROM spaces WHERE id = ?').pluck();
  const update = db.prepare<[number, string]>('UPDATE spaces SET used_at = ? WHERE id = ?');
  const selectIdle = db.prepare<[number], IdleSpace>(
    `SELECT id, used_at AS usedAt,
       (SELECT count(*) FROM artifacts WHERE space_id = spaces.id) AS artifacts,
       (SELECT count(*) FROM characters WHERE space_id = spaces.id) AS characters
     FROM spaces WHERE used_at < ? ORDER BY used_at, id`,
  );

  return {
    /** A database that is busy or failing leaves it to the next use. */
    noteUse(id: string, now: number): void {
      try {
        if ((selectUsedAt.get(id) ?? now) < now - MILLISECONDS_BETWEEN_NOTES) update.run(now, id);
      } catch (error) {
        if (!faultOf(error)) throw error;
      }
    },
    isIdleSince: (id: string, time: number): boolean =>
      (selectUsedAt.get(id) ?? time) < time - MILLISECONDS_BETWEEN_NOTES,
    /** The longest idle first. */
    idleSince: (time: number): IdleSpace[] => selectIdle.all(time - MILLISECONDS_BETWEEN_NOTES),
  };
}
