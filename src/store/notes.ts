import type { Database } from 'better-sqlite3';
import type { Note, Topic } from '../model/events.ts';

const OPEN_NOTES = `SELECT id, artifact_id AS artifactId, character_id AS characterId, topic, words
  FROM notes WHERE closed_by IS NULL AND NOT undone`;

interface InAction {
  artifactId: string;
  action: number;
}

/** Notes are what characters have been told, and what the GM has yet to tell them. A reset or an answer closes one. */
export function noteStore(db: Database) {
  const insert = db.prepare<Note & InAction>(
    `INSERT INTO notes (id, artifact_id, character_id, topic, words, made_by)
     VALUES (@id, @artifactId, @characterId, @topic, @words, @action)`,
  );
  const selectAsk = db.prepare<[string], Note>(`${OPEN_NOTES} AND id = ?`);
  const selectAsks = db.prepare<[string, number], Note>(
    `${OPEN_NOTES} AND artifact_id = ? AND words IS NULL ORDER BY made_by DESC LIMIT ?`,
  );
  const selectKnown = db.prepare<[string, string | null], Note>(
    `${OPEN_NOTES} AND artifact_id = ? AND character_id IS ? AND words IS NOT NULL ORDER BY rowid`,
  );
  const selectTold = db.prepare<[string, Topic], Note>(
    `${OPEN_NOTES} AND artifact_id = ? AND topic = ? AND words IS NOT NULL`,
  );
  const closeOne = db.prepare<[number, string]>('UPDATE notes SET closed_by = ? WHERE id = ?');
  const closeMany = db.prepare<InAction & { characterId: string | null }>(
    `UPDATE notes SET closed_by = @action
     WHERE artifact_id = @artifactId AND closed_by IS NULL AND NOT undone
       AND (@characterId IS NULL OR character_id = @characterId)`,
  );
  const updateMade = db.prepare<InAction & { undone: number }>(
    'UPDATE notes SET undone = @undone WHERE artifact_id = @artifactId AND made_by = @action',
  );
  const updateClosed = db.prepare<InAction & { undone: number }>(
    `UPDATE notes SET closed_by = iif(@undone, NULL, @action), reopened_by = iif(@undone, @action, NULL)
     WHERE artifact_id = @artifactId AND @action IN (closed_by, reopened_by)`,
  );

  return {
    add: (note: Note, action: number): void => void insert.run({ ...note, action }),
    open: (id: string): Note | undefined => selectAsk.get(id),
    /** Newest first. */
    asks: (artifactId: string, most: number): Note[] => selectAsks.all(artifactId, most),
    knownBy: (artifactId: string, characterId: string | null): Note[] => selectKnown.all(artifactId, characterId),
    told: (artifactId: string, topic: Topic): Note[] => selectTold.all(artifactId, topic),
    close: (id: string, action: number): void => void closeOne.run(action, id),
    /** Everyone's, unless a character is given. */
    closeAll: (within: InAction, characterId: string | null): void => void closeMany.run({ ...within, characterId }),
    setUndone(within: InAction, undone: boolean): void {
      for (const update of [updateMade, updateClosed]) update.run({ ...within, undone: Number(undone) });
    },
  };
}
