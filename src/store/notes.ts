import type { Database } from 'better-sqlite3';
import type { Note, Topic } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';

const COLUMNS = 'id, artifact_id AS artifactId, character_id AS characterId, topic, words, author_id AS authorId';
const NOTES = `SELECT ${COLUMNS} FROM notes`;
const OPEN_NOTES = `${NOTES} WHERE closed_by IS NULL AND NOT undone`;
/** Whoever has earned one of these fields is shown it as it stands, so writing it answers the ask. */
const ASKS = `${OPEN_NOTES} AND words IS NULL AND NOT (topic IN ('truth', 'use', 'primary', 'serendipity')
  AND EXISTS (SELECT 1 FROM definitions WHERE artifact_id = notes.artifact_id AND fields ->> topic IS NOT NULL))`;
const KNOWN = `SELECT rowid AS position, ${COLUMNS} FROM notes WHERE artifact_id = @artifactId AND character_id IS @characterId
  AND words IS NOT NULL AND closed_by IS NULL AND NOT undone`;
/** One more than is listed, which shows that there are more. */
const latest = (topic: Topic): string =>
  `SELECT * FROM (${KNOWN} AND topic = '${topic}' ORDER BY rowid DESC LIMIT ${LIMITS.hintsListed + 1})`;

interface InAction {
  artifactId: string;
  action: number;
}

/** Notes are what characters have been told, and what the GM has yet to tell them. A reset or an answer closes one. */
export function noteStore(db: Database) {
  const insert = db.prepare<Note & InAction & { optional: number }>(
    `INSERT INTO notes (id, artifact_id, character_id, topic, words, author_id, optional, made_by)
     VALUES (@id, @artifactId, @characterId, @topic, @words, @authorId, @optional, @action)`,
  );
  const selectAsk = db.prepare<[string], Note>(`${OPEN_NOTES} AND id = ?`);
  const selectAsks = db.prepare<[string, number], Note>(`${ASKS} AND artifact_id = ? ORDER BY made_by DESC LIMIT ?`);
  const selectKnown = db.prepare<{ artifactId: string; characterId: string | null }, Note & { position: number }>(
    `${KNOWN} AND topic NOT IN ('narration', 'whisper') UNION ALL ${latest('narration')} UNION ALL ${latest('whisper')}`,
  );
  const selectTold = db.prepare<[string, Topic], Note>(
    `${OPEN_NOTES} AND artifact_id = ? AND topic = ? AND words IS NOT NULL`,
  );
  const selectAny = db.prepare<[string], Note>(`${NOTES} WHERE id = ?`);
  const selectNextAsk = db.prepare<[string], Note>(
    `${ASKS}
       AND (artifact_id, made_by, character_id) IS (SELECT artifact_id, made_by, character_id FROM notes WHERE id = ?)
     ORDER BY rowid`,
  );
  const selectAbout = db.prepare<[string, string | null, Topic], Note>(
    `${OPEN_NOTES} AND artifact_id = ? AND character_id IS ? AND topic = ?`,
  );
  const selectAsksIn = db.prepare<[string, number], Note>(
    `${ASKS} AND NOT optional
       AND artifact_id IN (SELECT id FROM artifacts INDEXED BY artifacts_asking WHERE channel_id = ? AND asks AND NOT on_hold)
     ORDER BY rowid DESC LIMIT ?`,
  );
  const selectListeners = db
    .prepare<[string], string>(
      `SELECT DISTINCT character_id FROM notes WHERE artifact_id = ? AND character_id IS NOT NULL
         AND words IS NOT NULL AND closed_by IS NULL AND NOT undone AND topic <> 'whisper'`,
    )
    .pluck();
  const selectByAuthor = db.prepare<[string], Note>(`${NOTES} WHERE author_id = ?`);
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
    /** Nobody is expected to answer an `optional` one. */
    add: (note: Note, action: number, optional: boolean): void =>
      void insert.run({ ...note, action, optional: Number(optional) }),
    /** Even one that is closed. */
    get: (id: string): Note | undefined => selectAny.get(id),
    /** The first that is unanswered, of those that were asked along with this one. */
    nextAsk: (id: string): Note | undefined => selectNextAsk.get(id),
    about: (artifactId: string, characterId: string | null, topic: Topic): Note | undefined =>
      selectAbout.get(artifactId, characterId, topic),
    /** What the GMs are asked in this channel, the newest first. */
    asksIn: (channelId: string, most: number): Note[] => selectAsksIn.all(channelId, most),
    listeners: (artifactId: string): string[] => selectListeners.all(artifactId),
    writtenBy: (userId: string): Note[] => selectByAuthor.all(userId),
    open: (id: string): Note | undefined => selectAsk.get(id),
    /** Newest first. */
    asks: (artifactId: string, most: number): Note[] => selectAsks.all(artifactId, most),
    /** Oldest first. A GM can give any number of hints, so only the latest of the open and of the whispered are read. */
    knownBy: (artifactId: string, characterId: string | null): Note[] =>
      selectKnown.all({ artifactId, characterId }).sort((a, b) => a.position - b.position),
    told: (artifactId: string, topic: Topic): Note[] => selectTold.all(artifactId, topic),
    close: (id: string, action: number): void => void closeOne.run(action, id),
    /** Everyone's, unless a character is given. */
    closeAll: (within: InAction, characterId: string | null): void => void closeMany.run({ ...within, characterId }),
    setUndone(within: InAction, undone: boolean): void {
      for (const update of [updateMade, updateClosed]) update.run({ ...within, undone: Number(undone) });
    },
  };
}
