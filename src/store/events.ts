import type { Database } from 'better-sqlite3';
import type { NewEvent, StoredEvent } from '../model/events.ts';

interface Row {
  number: number;
  at: number;
  type: string;
  characterId: string | null;
  undone: number;
  shown: string | null;
  secret: string;
}

const COLUMNS = 'number, at, type, character_id AS characterId, undone, shown, secret';

const toEvent = (row: Row) =>
  ({
    ...row,
    undone: row.undone === 1,
    shown: JSON.parse(row.shown ?? 'null'),
    secret: JSON.parse(row.secret),
  }) as StoredEvent;

export function eventStore(db: Database) {
  const insert = db.prepare<[string, number, number, string | null, string, string | null, string]>(
    'INSERT INTO events (artifact_id, number, at, character_id, type, shown, secret) VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  const selectRange = db.prepare<[string, number, number], Row>(
    `SELECT ${COLUMNS} FROM events WHERE artifact_id = ? AND number BETWEEN ? AND ? ORDER BY number`,
  );
  const updateUndone = db.prepare<[number, string, number, number]>(
    'UPDATE events SET undone = ? WHERE artifact_id = ? AND number BETWEEN ? AND ?',
  );

  return {
    add(
      artifactId: string,
      number: number,
      at: number,
      characterId: string | null,
      { type, shown, secret }: NewEvent,
    ): void {
      insert.run(artifactId, number, at, characterId, type, shown && JSON.stringify(shown), JSON.stringify(secret));
    },
    range: (artifactId: string, first: number, last: number): StoredEvent[] =>
      selectRange.all(artifactId, first, last).map(toEvent),
    setUndone: (artifactId: string, first: number, last: number, undone: boolean): void =>
      void updateUndone.run(Number(undone), artifactId, first, last),
  };
}
