import type { Database } from 'better-sqlite3';

/** Deletions that cut across tables. They are rare, so their statements are prepared when needed. */
export function erasureStore(db: Database) {
  const run = (statements: string[], values: object) => {
    for (const statement of statements) db.prepare(statement).run(values);
  };

  return {
    /** Everything that play has recorded at an artifact. Revisions stay, so that old cards stay outdated. */
    play: (artifactId: string): void =>
      run(
        [
          ...['actions', 'events', 'notes'].map((table) => `DELETE FROM ${table} WHERE artifact_id = @artifactId`),
          "UPDATE progress SET state = '{}', unseen = 0, revision = revision + 1 WHERE artifact_id = @artifactId",
          "UPDATE artifacts SET condition = '{}' WHERE id = @artifactId",
        ],
        { artifactId },
      ),
    /** One character's part in that record. */
    part: (artifactId: string, characterId: string): void =>
      run(
        [
          'DELETE FROM events WHERE artifact_id = @artifactId AND character_id = @characterId',
          'DELETE FROM notes WHERE artifact_id = @artifactId AND character_id = @characterId',
          `UPDATE actions SET restore = json_remove(restore, '$.progress.' || json_quote(@characterId))
           WHERE artifact_id = @artifactId AND instr(restore, @characterId)`,
        ],
        { artifactId, characterId },
      ),
    draftsOf: (userId: string): void => run(['DELETE FROM drafts WHERE user_id = @userId'], { userId }),
    space: (spaceId: string): void =>
      run(
        ['artifacts', 'characters', 'drafts', 'channels'].map((table) => `DELETE FROM ${table} WHERE space_id = @id`),
        { id: spaceId },
      ),
    /**
     * Deleted rows are overwritten in the database, but linger in its write-ahead log until this empties it.
     * A backup that is being taken prevents that, so the bot also does it every few minutes.
     */
    scrub: (): void => void db.pragma('wal_checkpoint(TRUNCATE)'),
  };
}
