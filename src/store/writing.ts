import type { Database } from 'better-sqlite3';
import type { Artifact, Listing, Text, Version } from '../model/artifact.ts';
import type { Definition } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';

/** A writer's copy of an artifact, which outlives it. */
export type Copy = Pick<Listing, 'id' | 'game' | 'name' | 'spaceId'>;

/** Each writer's copy of an artifact, its earlier versions, and how much is stored. */
export function writingStore(db: Database) {
  // A copy has no text of its own until someone else writes in the artifact or deletes it.
  const COPIES = 'copies LEFT JOIN definitions USING (artifact_id) WHERE user_id = ?';
  const COPY_TEXT = 'coalesce(copies.fields, definitions.fields)';
  const upsertCopy = db.prepare(
    `INSERT OR REPLACE INTO copies (user_id, artifact_id, space_id, game, name) VALUES (?, @id, @spaceId, @game, @name)`,
  );
  const freezeCopies = db.prepare<[string, string]>(
    `UPDATE copies SET fields = (SELECT fields FROM definitions WHERE artifact_id = copies.artifact_id)
     WHERE artifact_id = ? AND user_id <> ? AND fields IS NULL`,
  );
  const selectCopies = db.prepare<[string], Copy>(
    'SELECT artifact_id AS id, game, name, space_id AS spaceId FROM copies WHERE user_id = ?',
  );
  const selectCopy = db
    .prepare<[string, string], string>(`SELECT ${COPY_TEXT} FROM ${COPIES} AND artifact_id = ?`)
    .pluck();
  const selectWriters = db.prepare<[string], string>('SELECT user_id FROM copies WHERE artifact_id = ?').pluck();
  const deleteCopy = db.prepare<[string, string]>('DELETE FROM copies WHERE user_id = ? AND artifact_id = ?');
  const insertVersion = db.prepare<[string, number, string, string]>('INSERT INTO versions VALUES (?, ?, ?, ?)');
  const pruneVersions = db.prepare<{ id: string; name: string; fields: string }>(
    `DELETE FROM versions WHERE artifact_id = @id AND step NOT IN (
       SELECT step FROM versions WHERE artifact_id = @id AND (name, fields) <> (@name, @fields)
       ORDER BY step DESC LIMIT ${LIMITS.versionsOfArtifact})`,
  );
  const selectVersions = db.prepare<[string], { step: number; name: string; fields: string }>(
    'SELECT step, name, fields FROM versions WHERE artifact_id = ? ORDER BY step DESC',
  );
  const selectChangedAt = db.prepare<[number], string>('SELECT artifact_id FROM versions WHERE step = ?').pluck();
  const selectOwnBytes = db
    .prepare<[string], number>(
      `SELECT total(coalesce(octet_length(copies.fields), octet_length(definitions.fields))) FROM ${COPIES}`,
    )
    .pluck();
  const selectSpaceBytes = db.prepare<[string], number>('SELECT bytes FROM spaces WHERE id = ?').pluck();

  return {
    /** Before a user changes or deletes an artifact's text, its other writers get it as it stands. */
    release(userId: string, artifactId: string): void {
      freezeCopies.run(artifactId, userId);
      deleteCopy.run(userId, artifactId);
    },
    addCopy: (userId: string, artifact: Listing): void => void upsertCopy.run(userId, artifact),
    copiesOf: (userId: string): Copy[] => selectCopies.all(userId),
    textOfCopy: (userId: string, id: string): Definition => JSON.parse(selectCopy.get(userId, id) ?? '{}'),
    writersOf: (artifactId: string): string[] => selectWriters.all(artifactId),
    /** A text is either current or among the versions, so restoring one pushes none out. */
    keepVersion(before: Artifact, after: Text, step: number): void {
      insertVersion.run(before.id, step, before.name, JSON.stringify(before.definition));
      pruneVersions.run({ id: before.id, name: after.name, fields: JSON.stringify(after.definition) });
    },
    /** Newest first. */
    versionsOf: (artifactId: string): Version[] =>
      selectVersions.all(artifactId).map(({ fields, ...row }) => ({ ...row, definition: JSON.parse(fields) })),
    idsChangedAt: (step: number): string[] => selectChangedAt.all(step),
    bytesWrittenBy: (userId: string): number => selectOwnBytes.get(userId) as number,
    bytesIn: (spaceId: string): number => selectSpaceBytes.get(spaceId) ?? 0,
  };
}
