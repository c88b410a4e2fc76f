import type { Database } from 'better-sqlite3';
import type { NewEvent, StoredEvent } from '../model/events.ts';

interface Row {
  number: number;
  at: number;
  type: string;
  characterId: string | null;
  undone: number;
  ownRoll: number;
  shown: string | null;
  secret: string;
}

type Entry = Pick<StoredEvent, 'number' | 'at' | 'mark' | 'characterId' | 'ownRoll'> & { artifactId: string };

const COLUMNS = 'number, at, mark, type, character_id AS characterId, undone, own_roll AS ownRoll, shown, secret';

const toEvent = (row: Row) =>
  ({
    ...row,
    undone: row.undone === 1,
    ownRoll: row.ownRoll === 1,
    shown: JSON.parse(row.shown ?? 'null'),
    secret: JSON.parse(row.secret),
  }) as StoredEvent;

export function eventStore(db: Database) {
  const insert = db.prepare(
    `INSERT INTO events (artifact_id, number, at, character_id, own_roll, mark, step, type, shown, secret)
     VALUES (@artifactId, @number, @at, @characterId, @ownRoll, @mark, iif(@mark IS NULL, 0, (SELECT latest + 1 FROM steps)),
       @type, @shown, @secret)`,
  );
  const selectOwnRolls = db.prepare<
    { artifactId: string; userId: string; most: number },
    Pick<StoredEvent, 'at' | 'mark'>
  >(
    `SELECT at, mark FROM events WHERE artifact_id = @artifactId AND (own_roll OR mark = 'reset') AND NOT undone
       AND (character_id IS NULL OR character_id IN (SELECT id FROM characters WHERE user_id = @userId
         UNION SELECT character_id FROM former_characters WHERE user_id = @userId AND artifact_id = @artifactId))
     ORDER BY number DESC LIMIT @most`,
  );
  const selectRange = db.prepare<[string, number, number], Row>(
    `SELECT ${COLUMNS} FROM events WHERE artifact_id = ? AND number BETWEEN ? AND ? ORDER BY number`,
  );
  const selectAnyShown = db.prepare<[string]>('SELECT 1 FROM events WHERE artifact_id = ? AND shown IS NOT NULL');
  const updateUndone = db.prepare<[number, string, number, number]>(
    'UPDATE events SET undone = ? WHERE artifact_id = ? AND number BETWEEN ? AND ?',
  );

  return {
    add({ type, shown, secret }: NewEvent, entry: Entry): void {
      insert.run({
        type,
        shown: shown && JSON.stringify(shown),
        secret: JSON.stringify(secret),
        ...entry,
        ownRoll: Number(entry.ownRoll),
      });
    },
    /** A player's latest rolls, with any reset among them. Newest first. */
    ownRolls: (artifactId: string, userId: string, most: number) => selectOwnRolls.all({ artifactId, userId, most }),
    anyShown: (artifactId: string): boolean => selectAnyShown.get(artifactId) !== undefined,
    range: (artifactId: string, first: number, last: number): StoredEvent[] =>
      selectRange.all(artifactId, first, last).map(toEvent),
    numbered: (artifactId: string, numbers: number[]): StoredEvent[] =>
      numbers.flatMap((number) => selectRange.all(artifactId, number, number)).map(toEvent),
    setUndone: (artifactId: string, first: number, last: number, undone: boolean): void =>
      void updateUndone.run(Number(undone), artifactId, first, last),
  };
}
