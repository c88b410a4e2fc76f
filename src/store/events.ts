import type { NewEvent, StoredEvent } from '../model/events.ts';
import type { Sql } from './sql.ts';

type Row = Record<'undone' | 'ownRoll', number> & { shown: string | null; secret: string };

type Entry = Pick<StoredEvent, 'number' | 'at' | 'mark' | 'characterId' | 'ownRoll'> & { artifactId: string };

const toEvent = (row: Row) =>
  ({
    ...row,
    undone: row.undone === 1,
    ownRoll: row.ownRoll === 1,
    shown: JSON.parse(row.shown ?? 'null'),
    secret: JSON.parse(row.secret),
  }) as StoredEvent;

export function eventStore({ rows, row, run }: Sql) {
  const range = (artifactId: string, first: number, last: number) =>
    rows<Row>`SELECT number, at, mark, type, character_id AS characterId, undone, own_roll AS ownRoll, shown, secret
      FROM events WHERE artifact_id = ${artifactId} AND number BETWEEN ${first} AND ${last} ORDER BY number`.map(
      toEvent,
    );
  return {
    add: ({ type, shown, secret }: NewEvent, { artifactId, number, at, characterId, ownRoll, mark }: Entry) =>
      run`INSERT INTO events (artifact_id, number, at, character_id, own_roll, mark, step, type, shown, secret)
          VALUES (${artifactId}, ${number}, ${at}, ${characterId}, ${ownRoll}, ${mark},
            iif(${mark} IS NULL, 0, (SELECT latest + 1 FROM steps)),
            ${type}, ${shown && JSON.stringify(shown)}, ${JSON.stringify(secret)})`,
    /** A player's latest rolls, with any reset among them. Newest first. */
    ownRolls: (artifactId: string, userId: string, most: number) =>
      rows<Pick<StoredEvent, 'at' | 'mark'>>`SELECT at, mark FROM events
        WHERE artifact_id = ${artifactId} AND (own_roll OR mark = 'reset') AND NOT undone
          AND (character_id IS NULL OR character_id IN (SELECT id FROM characters WHERE user_id = ${userId}
            UNION SELECT character_id FROM former_characters WHERE user_id = ${userId} AND artifact_id = ${artifactId}))
        ORDER BY number DESC LIMIT ${most}`,
    /** Whether no other successful roll of this player's has done harm at a prepared artifact. */
    isOnlyBackfire(userId: string, artifactId: string, number?: number): boolean {
      const [first, another] = rows<{ isIt: number }>`SELECT (artifact_id, number) = (${artifactId}, ${number}) AS isIt
        FROM characters CROSS JOIN progress ON progress.character_id = characters.id
          CROSS JOIN highlights USING (artifact_id) CROSS JOIN events USING (artifact_id, number, character_id)
        WHERE user_id = ${userId} AND highlights.mark = 'harm' AND shown ->> '$.roll.success'
          AND (SELECT kind FROM artifacts WHERE id = artifact_id) = 'prepared' LIMIT 2`;
      return first?.isIt === 1 && !another;
    },
    anyShown: (artifactId: string) =>
      !!row`SELECT 1 FROM events WHERE artifact_id = ${artifactId} AND shown IS NOT NULL`,
    range,
    numbered: (artifactId: string, numbers: number[]) => numbers.flatMap((number) => range(artifactId, number, number)),
    setUndone: (artifactId: string, first: number, last: number, undone: boolean) =>
      run`UPDATE events SET undone = ${undone} WHERE artifact_id = ${artifactId} AND number BETWEEN ${first}
        AND ${last}`,
  };
}
