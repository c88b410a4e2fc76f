import type { Database } from 'better-sqlite3';
import type { Action } from './actions.ts';

/** Deletions that cut across tables. They are rare, so their statements are prepared when needed. */
export function erasureStore(db: Database) {
  const run = (values: object, ...statements: string[]) => {
    for (const statement of statements) db.prepare(statement).run(values);
  };
  const ACTION = 'artifact_id = @artifactId AND number = @number';
  const EMPTIED = "kind = '', at = 0, undone = 1, undone_at_step = NULL";
  const DRAFTS_ABOUT_ARTIFACT = `DELETE FROM drafts
    WHERE space_id = (SELECT space_id FROM artifacts WHERE id = @id) AND instr(content, @id)`;
  const OF_CHARACTER =
    'character_id = @id AND artifact_id IN (SELECT artifact_id FROM progress WHERE character_id = @id)';
  const EMPTY_DMS = `SELECT id FROM channels WHERE id = space_id
    AND NOT EXISTS (SELECT 1 FROM gms WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM artifacts WHERE space_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM characters WHERE space_id = channels.id)`;

  return {
    artifact: (id: string): void => run({ id }, DRAFTS_ABOUT_ARTIFACT, 'DELETE FROM artifacts WHERE id = @id'),
    /** All that was written in an artifact but its name. */
    text: (id: string): void =>
      run(
        { id },
        "UPDATE definitions SET fields = '{}' WHERE artifact_id = @id",
        'DELETE FROM versions WHERE artifact_id = @id',
        "UPDATE artifacts SET written_by = 'nobody' WHERE id = @id",
        DRAFTS_ABOUT_ARTIFACT,
      ),
    /** Everything that play has recorded at an artifact. Revisions and the count of actions stay, to outdate old cards. */
    play: (id: string): void =>
      run(
        { id },
        'DELETE FROM actions WHERE artifact_id = @id AND number < (SELECT max(number) FROM actions WHERE artifact_id = @id)',
        `UPDATE actions SET ${EMPTIED}, restore = '{}', dice = '{}', interaction_id = '', character_id = NULL,
           rolls_so_far = 0, first_event = 0, last_event = 0 WHERE artifact_id = @id`,
        ...['events', 'notes', 'presence', 'former_characters'].map(
          (table) => `DELETE FROM ${table} WHERE artifact_id = @id`,
        ),
        "UPDATE progress SET state = '{}', unseen = 0, revision = revision + 1 WHERE artifact_id = @id",
        "UPDATE artifacts SET condition = '{}', ruled_unseen = 0, seen_events = 0, finder_id = NULL WHERE id = @id",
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
    /** One character's events at an artifact, and every mention of it in other people's. */
    events: (artifactId: string, characterId: string): void =>
      run(
        { artifactId, characterId },
        ...['events', 'notes', 'former_characters'].map(
          (table) => `DELETE FROM ${table} WHERE artifact_id = @artifactId AND character_id = @characterId`,
        ),
        `UPDATE events SET shown = replace(shown, @characterId, '') WHERE artifact_id = @artifactId AND instr(shown, @characterId)`,
        `UPDATE progress SET state = replace(state, @characterId, '') WHERE artifact_id = @artifactId AND instr(state, @characterId)`,
      ),
    /** Leaves of each action only `rest`, the part that is other people's, if it has one. */
    actions(characterId: string, actions: { action: Action; rest?: Action['reversal'] }[]): void {
      const forgetInteraction = db.prepare('DELETE FROM interactions WHERE id = CAST(? AS INTEGER)');
      const reduce = db.prepare(
        `UPDATE actions SET restore = @restore, dice = '{}', interaction_id = '',
           character_id = replace(character_id, @erasedId, '') WHERE ${ACTION}`,
      );
      const remove = db.prepare(
        `DELETE FROM actions WHERE ${ACTION} AND number < (SELECT max(number) FROM actions WHERE artifact_id = @artifactId)`,
      );
      // The newest row carries the counts on, so that no number which a button may name is used twice.
      const empty = db.prepare(`UPDATE actions SET ${EMPTIED} WHERE ${ACTION}`);
      for (const { action, rest } of actions) {
        forgetInteraction.run(action.interactionId);
        if (!rest && remove.run(action).changes > 0) continue;
        const restore = JSON.stringify(rest ?? {}).replaceAll(characterId, '');
        reduce.run({ ...action, restore, erasedId: characterId });
        if (!rest) empty.run(action);
      }
    },
    /** What is left of a user once their artifacts and characters have gone. */
    user: (id: string): void =>
      run(
        { id },
        'DELETE FROM drafts WHERE user_id = @id OR instr(content, json_quote(@id))',
        'DELETE FROM authors WHERE user_id = @id',
        'DELETE FROM inbox_visits WHERE user_id = @id',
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
    space: (id: string): void =>
      run(
        { id },
        ...['artifacts', 'characters', 'drafts', 'met_purposes', 'inbox_visits', 'channels'].map(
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
