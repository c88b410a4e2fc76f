import type { Database } from 'better-sqlite3';
import type { NewEvent, StoredEvent } from '../model/events.ts';

interface Row {
  number: number;
  type: string;
  characterId: string | null;
  undone: number;
  shown: string | null;
  secret: string;
}

const COLUMNS = 'number, type, character_id AS characterId, undone, shown, secret';

const toEvent = (row: Row) =>
  ({
    ...row,
    undone: row.undone === 1,
    shown: JSON.parse(row.shown ?? 'null'),
    secret: JSON.parse(row.secret),
  }) as StoredEvent;

export function eventStore(db: Database) {
  const insert = db.prepare<[string, number, string | null, string, string | null, string]>(
    'INSERT INTO events (artifact_id, number, character_id, type, shown, secret) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const selectRange = db.prepare<[string, number, number], Row>(
    `SELECT ${COLUMNS} FROM events WHERE artifact_id = ? AND number BETWEEN ? AND ? ORDER BY number`,
  );
  const updateUndone = db.prepare<[string, number, number]>(
    'UPDATE events SET undone = 1 WHERE artifact_id = ? AND number BETWEEN ? AND ?',
  );

  return {
    add(artifactId: string, number: number, characterId: string | null, { type, shown, secret }: NewEvent): void {
      insert.run(artifactId, number, characterId, type, shown && JSON.stringify(shown), JSON.stringify(secret));
    },
    range: (artifactId: string, first: number, last: number): StoredEvent[] =>
      selectRange.all(artifactId, first, last).map(toEvent),
    markUndone: (artifactId: string, first: number, last: number): void =>
      void updateUndone.run(artifactId, first, last),
  };
}
