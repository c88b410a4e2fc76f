import type { Note, Topic } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import { part, type Sql } from './sql.ts';

const NOTES = part`SELECT rowid AS position, id, artifact_id AS artifactId, character_id AS characterId, topic, words,
  author_id AS authorId FROM notes`;
const OPEN = part`${NOTES} WHERE closed_by IS NULL AND NOT undone`;
/** Whoever has earned one of these fields is shown it as it stands, so writing it answers the ask. */
const ASKS = part`${OPEN} AND words IS NULL AND NOT (topic IN ('truth', 'use', 'primary', 'serendipity')
  AND EXISTS (SELECT 1 FROM definitions WHERE artifact_id = notes.artifact_id AND fields ->> topic IS NOT NULL))`;

interface InAction {
  artifactId: string;
  action: number;
}

/** Notes are what characters have been told, and what the GM has yet to tell them. A reset or an answer closes one. */
export const noteStore = ({ rows, row, column, run }: Sql) => ({
  /** Nobody is expected to answer an `optional` one. */
  add: ({ id, artifactId, characterId, topic, words, authorId }: Note, action: number, optional: boolean) =>
    run`INSERT INTO notes (id, artifact_id, character_id, topic, words, author_id, optional, made_by)
        VALUES (${id}, ${artifactId}, ${characterId}, ${topic}, ${words}, ${authorId}, ${optional}, ${action})`,
  /** Even one that is closed. */
  get: (id: string) => row<Note>`${NOTES} WHERE id = ${id}`,
  open: (id: string) => row<Note>`${OPEN} AND id = ${id}`,
  /** The first that is unanswered, of those that were asked along with this one. */
  nextAsk: (id: string) =>
    row<Note>`${ASKS} AND (artifact_id, made_by, character_id) IS (
                SELECT artifact_id, made_by, character_id FROM notes WHERE id = ${id}) ORDER BY rowid`,
  about: (artifactId: string, characterId: string | null, topic: Topic) =>
    row<Note>`${OPEN} AND artifact_id = ${artifactId} AND character_id IS ${characterId} AND topic = ${topic}`,
  /** Newest first. */
  asks: (artifactId: string, most: number) =>
    rows<Note>`${ASKS} AND artifact_id = ${artifactId} ORDER BY made_by DESC LIMIT ${most}`,
  /** What the GMs are asked in this channel, the newest first. */
  asksIn: (channelId: string, most: number) =>
    rows<Note>`${ASKS} AND NOT optional AND artifact_id IN (
        SELECT id FROM artifacts INDEXED BY artifacts_asking WHERE channel_id = ${channelId} AND asks AND NOT on_hold)
      ORDER BY rowid DESC LIMIT ${most}`,
  /** When a note was made, and after how many rolls at its artifact. */
  occasion: (id: string) =>
    row<{ at: number; roll: number }>`SELECT at, rolls_so_far AS roll FROM notes JOIN actions USING (artifact_id)
      WHERE id = ${id} AND number = made_by`,
  listeners: (artifactId: string) =>
    column`SELECT DISTINCT character_id FROM notes WHERE artifact_id = ${artifactId} AND character_id IS NOT NULL
             AND words IS NOT NULL AND closed_by IS NULL AND NOT undone AND topic <> 'whisper'`,
  writtenBy: (userId: string) => rows<Note>`${NOTES} WHERE author_id = ${userId}`,
  /** Oldest first. A GM can give any number of hints, so only the latest are read: one more than is listed. */
  knownBy(artifactId: string, characterId: string | null): Note[] {
    const known = part`${OPEN} AND artifact_id = ${artifactId} AND character_id IS ${characterId}
      AND words IS NOT NULL`;
    const latest = (topic: Topic) =>
      part`SELECT * FROM (${known} AND topic = ${topic} ORDER BY rowid DESC LIMIT ${LIMITS.hintsListed + 1})`;
    return rows<Note & { position: number }>`${known} AND topic NOT IN ('narration', 'whisper')
      UNION ALL ${latest('narration')} UNION ALL ${latest('whisper')}`.sort((a, b) => a.position - b.position);
  },
  told: (artifactId: string, topic: Topic) =>
    rows<Note>`${OPEN} AND artifact_id = ${artifactId} AND topic = ${topic} AND words IS NOT NULL`,
  close: (id: string, action: number) => run`UPDATE notes SET closed_by = ${action} WHERE id = ${id}`,
  /** Everyone's, unless a character is given. */
  closeAll: ({ artifactId, action }: InAction, characterId: string | null) =>
    run`UPDATE notes SET closed_by = ${action} WHERE artifact_id = ${artifactId} AND closed_by IS NULL AND NOT undone
          AND (${characterId} IS NULL OR character_id = ${characterId})`,
  setUndone({ artifactId, action }: InAction, undone: boolean): void {
    run`UPDATE notes SET undone = ${undone} WHERE artifact_id = ${artifactId} AND made_by = ${action}`;
    run`UPDATE notes SET closed_by = ${undone ? null : action}, reopened_by = ${undone ? action : null}
        WHERE artifact_id = ${artifactId} AND ${action} IN (closed_by, reopened_by)`;
  },
});
