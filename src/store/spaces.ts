import { faultOf } from './faults.ts';
import type { Sql } from './sql.ts';

/** A use is written down only this often. */
const MILLISECONDS_BETWEEN_NOTES = 60 * 60 * 1000;

export interface IdleSpace {
  id: string;
  usedAt: number;
  artifacts: number;
  characters: number;
}

/** When each server or DM that has something stored last used Curio. */
export function spaceStore({ rows, cell, run }: Sql) {
  const isIdleSince = (id: string, time: number): boolean =>
    (cell<number>`SELECT used_at FROM spaces WHERE id = ${id}` ?? time) < time - MILLISECONDS_BETWEEN_NOTES;
  return {
    /** A database that is busy or failing leaves it to the next use. */
    noteUse(id: string, now: number): void {
      try {
        if (isIdleSince(id, now)) run`UPDATE spaces SET used_at = ${now} WHERE id = ${id}`;
      } catch (error) {
        if (!faultOf(error)) throw error;
      }
    },
    isIdleSince,
    /** The longest idle first. */
    idleSince: (time: number) =>
      rows<IdleSpace>`SELECT id, used_at AS usedAt,
          (SELECT count(*) FROM artifacts WHERE space_id = spaces.id) AS artifacts,
          (SELECT count(*) FROM characters WHERE space_id = spaces.id) AS characters
        FROM spaces WHERE used_at < ${time - MILLISECONDS_BETWEEN_NOTES} ORDER BY used_at, id`,
  };
}
