import type { Database, Statement } from 'better-sqlite3';

/** Few, since one may hold a whole artifact's text. */
const ROWS_IN_A_PIECE = 20;

/** Deletions that cut across tables. */
export function erasureStore(db: Database) {
  // Kept, since collecting the thousands that one deletion would prepare holds up every table.
  const kept = new Map<string, Statement>();
  const prepared = (sql: string) => kept.get(sql) ?? (kept.set(sql, db.prepare(sql)).get(sql) as Statement);
  const run = (values: object, ...statements: string[]) => {
    for (const statement of statements) prepared(statement).run(values);
  };
  /** Does one piece, and says whether there may be more. Each statement must leave nothing that it would match again. */
  const runSome = (values: object, ...statements: string[]): boolean =>
    statements.some((sql) => prepared(`${sql} LIMIT ${ROWS_IN_A_PIECE}`).run(values).changes === ROWS_IN_A_PIECE);
  const IN_RANGE = 'artifact_id = @artifactId AND number BETWEEN @first AND @last';
  const DRAFTS_ABOUT_ARTIFACT = `DELETE FROM drafts
    WHERE space_id = (SELECT space_id FROM artifacts WHERE id = @id) AND instr(content, @id)`;
  const OF_CHARACTER =
    'character_id = @id AND artifact_id IN (SELECT artifact_id FROM progress WHERE character_id = @id)';
  const EMPTY_DMS = `SELECT id FROM channels WHERE id = space_id
    AND NOT EXISTS (SELECT 1 FROM gms WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM artifacts WHERE space_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM characters WHERE space_id = channels.id)`;

  return {
    /** Its writers keep their copies. */
    artifact: (id: string): void =>
      run(
        { id },
        "DELETE FROM copies WHERE artifact_id = @id AND user_id = ''",
        'UPDATE copies SET fields = (SELECT fields FROM definitions WHERE artifact_id = @id) WHERE artifact_id = @id AND fields IS NULL',
        DRAFTS_ABOUT_ARTIFACT,
        'DELETE FROM artifacts WHERE id = @id',
      ),
    /** All that was written in an artifact but its name. */
    text: (id: string): void =>
      run(
        { id },
        "UPDATE definitions SET fields = '{}' WHERE artifact_id = @id",
        ...['versions', 'copies'].map((table) => `DELETE FROM ${table} WHERE artifact_id = @id`),
        DRAFTS_ABOUT_ARTIFACT,
      ),
    /** Its rolls stay in history, without its name. Nobody can be told anything on its behalf any more. */
    character: (id: string): void =>
      run(
        { id },
        `INSERT INTO former_characters
         SELECT user_id, artifact_id, id FROM characters JOIN progress ON character_id = id WHERE id = @id`,
        // A form that names it may hold only the id of a note, or the name that a GM typed.
        `DELETE FROM drafts WHERE space_id = (SELECT space_id FROM characters WHERE id = @id)
           AND (instr(content, @id) OR content ->> '$.call.args[1]' IN (SELECT id FROM notes WHERE ${OF_CHARACTER})
             OR content ->> '$.call.values.character' = (SELECT name FROM characters WHERE id = @id) COLLATE NOCASE)`,
        `DELETE FROM notes WHERE ${OF_CHARACTER} AND author_id IS NULL`,
        // What someone typed stays theirs to export. No action has the number 0, so no undo reopens it.
        `UPDATE notes SET closed_by = 0, reopened_by = NULL WHERE ${OF_CHARACTER}`,
        'DELETE FROM characters WHERE id = @id',
      ),
    /**
     * A deleted character's part in some of an artifact's events and actions. An action that changed the artifact, or
     * was a GM's and for others too, can still be undone. Its random id may stay in those, with nothing behind it.
     */
    part: (artifactId: string, characterId: string, first: number, last: number): void =>
      run(
        { artifactId, characterId, first, last, patch: `$.characters."${characterId}"` },
        `DELETE FROM events WHERE ${IN_RANGE} AND character_id = @characterId`,
        `UPDATE actions SET kind = '', at = 0, undone = 1, undone_at_step = NULL, character_id = NULL
         WHERE ${IN_RANGE} AND restore -> @patch IS NOT NULL AND coalesce(restore -> 'condition', '{}') = '{}'
           AND (character_id = @characterId OR (restore -> 'condition' IS NULL
             AND json_remove(restore, @patch) -> 'characters' = '{}'))`,
        `UPDATE actions SET restore = iif(kind = '', '{}', json_remove(restore, @patch)), dice = '{}',
          interaction_id = ''
         WHERE ${IN_RANGE} AND restore -> @patch IS NOT NULL`,
      ),
    /** What is left of a user once their artifacts, characters and rolls have gone. */
    user: (id: string): boolean =>
      runSome(
        { id },
        'DELETE FROM notes WHERE (artifact_id, character_id) IN (SELECT artifact_id, character_id FROM former_characters WHERE user_id = @id)',
        'DELETE FROM drafts WHERE user_id = @id OR instr(content, json_quote(@id))',
        // A nameless copy says that the artifact is not its other writers' alone.
        `UPDATE OR REPLACE copies SET user_id = '', name = '', fields = '{}'
         WHERE user_id = @id AND EXISTS (SELECT 1 FROM artifacts WHERE id = artifact_id)`,
        ...['copies', 'former_characters', 'inbox_visits', 'owed'].map(
          (table) => `DELETE FROM ${table} WHERE user_id = @id`,
        ),
        `UPDATE artifacts SET on_hold = 0 WHERE on_hold AND id IN (SELECT artifact_id FROM holders WHERE gm_id = @id)
           AND NOT EXISTS (SELECT 1 FROM holders WHERE artifact_id = id AND gm_id <> @id)
           AND NOT EXISTS (SELECT 1 FROM copies WHERE artifact_id = id)`,
        'DELETE FROM holders WHERE gm_id = @id',
        'UPDATE artifacts SET finder_id = NULL WHERE finder_id = @id',
        'UPDATE notes SET author_id = NULL WHERE author_id = @id',
      ),
    /** A DM does not say whose it is, so all that hold nothing go. */
    emptyDms: (): void =>
      run(
        {},
        `DELETE FROM met_purposes WHERE space_id IN (${EMPTY_DMS})`,
        `DELETE FROM channels WHERE id IN (${EMPTY_DMS})`,
      ),
    space: (id: string): boolean =>
      runSome(
        { id },
        ...['artifacts', 'copies', 'characters', 'drafts', 'owed', 'met_purposes', 'inbox_visits', 'channels'].map(
          (table) => `DELETE FROM ${table} WHERE space_id = @id`,
        ),
      ),
    /**
     * Deleted rows are overwritten in the database, but linger in its write-ahead log until this empties it.
     * A backup that is being taken prevents that, so the bot also does it every few minutes.
     */
    scrub: (): void => void db.pragma('wal_checkpoint(TRUNCATE)'),
  };
}
