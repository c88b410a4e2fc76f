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

type Entry = Pick<StoredEvent, 'number' | 'at' | 'mark' | 'characterId'> & { artifactId: string; rolled: boolean };

const COLUMNS = 'number, at, mark, type, character_id AS characterId, undone, shown, secret';

const toEvent = (row: Row) =>
  ({
    ...row,
    undone: row.undone === 1,
    shown: JSON.parse(row.shown ?? 'null'),
    secret: JSON.parse(row.secret),
  }) as StoredEvent;

export function eventStore(db: Database) {
  const insert = db.prepare(
    `INSERT INTO events (artifact_id, number, at, character_id, rolled, mark, step, type, shown, secret)
     VALUES (@artifactId, @number, @at, @characterId, @rolled, @mark, iif(@mark IS NULL, 0, (SELECT latest + 1 FROM steps)),
       @type, @shown, @secret)`,
  );
  const selectRollTime = db
    .prepare<[string, string, number], number>(
      `SELECT at FROM events WHERE artifact_id = ? AND character_id = ? AND rolled AND NOT undone
       ORDER BY number DESC LIMIT 1 OFFSET ?`,
    )
    .pluck();
  const selectRange = db.prepare<[string, number, number], Row>(
    `SELECT ${COLUMNS} FROM events WHERE artifact_id = ? AND number BETWEEN ? AND ? ORDER BY number`,
  );
  const selectFirstShown = db
    .prepare<{ artifactId: string; characterId: string | null }, number>(
      `SELECT number FROM events WHERE artifact_id = @artifactId AND shown IS NOT NULL
         AND (@characterId IS NULL OR character_id = @characterId) ORDER BY number LIMIT 1`,
    )
    .pluck();
  const updateUndone = db.prepare<[number, string, number, number]>(
    'UPDATE events SET undone = ? WHERE artifact_id = ? AND number BETWEEN ? AND ?',
  );

  return {
    add({ type, shown, secret }: NewEvent, { rolled, ...entry }: Entry): void {
      insert.run({
        ...entry,
        rolled: Number(rolled),
        type,
        shown: shown && JSON.stringify(shown),
        secret: JSON.stringify(secret),
      });
    },
    /** When the character made the roll that is this many before their latest. */
    timeOfRoll: (artifactId: string, characterId: string, back: number): number | undefined =>
      selectRollTime.get(artifactId, characterId, back),
    /** The number of the first event in the players' history: anyone's, unless a character is given. */
    firstShown: (artifactId: string, characterId: string | null = null): number | undefined =>
      selectFirstShown.get({ artifactId, characterId }),
    range: (artifactId: string, first: number, last: number): StoredEvent[] =>
      selectRange.all(artifactId, first, last).map(toEvent),
    numbered: (artifactId: string, numbers: number[]): StoredEvent[] =>
      numbers.flatMap((number) => selectRange.all(artifactId, number, number)).map(toEvent),
    setUndone: (artifactId: string, first: number, last: number, undone: boolean): void =>
      void updateUndone.run(Number(undone), artifactId, first, last),
  };
}
