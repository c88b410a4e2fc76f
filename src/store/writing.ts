import type { Database } from 'better-sqlite3';
import type { Artifact, Listing } from '../model/artifact.ts';
import type { Definition } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';

/** What an edit or an import wrote over, at that step. */
export interface Version {
  artifactId: string;
  step: number;
  name: string;
  definition: Definition;
}

type Row = Omit<Version, 'definition'> & { fields: string };

const toVersion = ({ fields, ...row }: Row): Version => ({ ...row, definition: JSON.parse(fields) });

/** Stands for a pruned version while others of its step are kept, so that putting those back can say what it lacks. */
const PRUNED = "''";

/** Who has written in an artifact, what it said before, and how much is stored. */
export function writingStore(db: Database) {
  const VERSIONS = `SELECT artifact_id AS artifactId, step, name, fields FROM versions WHERE fields <> ${PRUNED}`;
  const upsertAuthor = db.prepare<[string, string, string]>(
    'INSERT INTO authors (user_id, artifact_id, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name',
  );
  const selectName = db
    .prepare<[string, string], string | null>('SELECT name FROM authors WHERE user_id = ? AND artifact_id = ?')
    .pluck();
  const insertVersion = db.prepare<[string, number, string, string]>(
    'INSERT INTO versions (artifact_id, step, name, fields) VALUES (?, ?, ?, ?)',
  );
  const pruneVersions = db
    .prepare<{ id: string }, number>(
      `UPDATE versions SET name = ${PRUNED}, fields = ${PRUNED} WHERE artifact_id = @id AND step <= (
       SELECT step FROM versions WHERE artifact_id = @id ORDER BY step DESC LIMIT 1 OFFSET ${LIMITS.versionsOfArtifact})
     RETURNING step`,
    )
    .pluck();
  const deleteIfAllPruned = db.prepare<{ step: number }>(
    `DELETE FROM versions WHERE step = @step AND NOT EXISTS (${VERSIONS} AND step = @step)`,
  );
  const selectChangedAt = db.prepare<[number], string>('SELECT artifact_id FROM versions WHERE step = ?').pluck();
  const selectVersions = db.prepare<[string], Row>(`${VERSIONS} AND artifact_id = ? ORDER BY step`);
  const selectAtStep = db.prepare<[number, string], Row>(`${VERSIONS} AND step = ? AND artifact_id = ?`);
  const selectLatest = db
    .prepare<[string], number | null>('SELECT max(step) FROM versions WHERE artifact_id = ?')
    .pluck();
  const selectRuled = db.prepare<[string], number>('SELECT ruled_unseen FROM artifacts WHERE id = ?').pluck();
  const updateRuled = db.prepare<[number, string]>('UPDATE artifacts SET ruled_unseen = ? WHERE id = ?');
  const bytesWhere = (column: string) =>
    db
      .prepare<[string], number>(
        `SELECT total(octet_length(fields)) FROM artifacts JOIN definitions ON artifact_id = id WHERE ${column} = ?`,
      )
      .pluck();
  const [selectKeptBytes, selectSpaceBytes] = [bytesWhere('keeper_id'), bytesWhere('space_id')];

  return {
    addAuthor: (userId: string, { id, name }: Listing): void => void upsertAuthor.run(userId, id, name),
    /** Its name when this user last wrote in it, if that is known. */
    nameKnownTo: (userId: string, artifactId: string): string | null => selectName.get(userId, artifactId) ?? null,
    keepVersion({ id, name, definition }: Artifact, step: number): void {
      insertVersion.run(id, step, name, JSON.stringify(definition));
      for (const pruned of pruneVersions.all({ id })) deleteIfAllPruned.run({ step: pruned });
    },
    versionsOf: (artifactId: string): Version[] => selectVersions.all(artifactId).map(toVersion),
    /** The artifacts that a step wrote over, whether or not their versions are still kept. */
    idsChangedAt: (step: number): string[] => selectChangedAt.all(step),
    versionAt: (step: number, artifactId: string): Version | undefined =>
      selectAtStep.all(step, artifactId).map(toVersion)[0],
    latestVersionStep: (artifactId: string): number | undefined => selectLatest.get(artifactId) ?? undefined,
    /** Whether other GMs have ruled on it in secret, out of its keeper's sight. */
    isRuledUnseen: (artifactId: string): boolean => selectRuled.get(artifactId) === 1,
    setRuledUnseen: (artifactId: string, unseen: boolean): void => void updateRuled.run(Number(unseen), artifactId),
    bytesKeptBy: (userId: string): number => selectKeptBytes.get(userId) as number,
    bytesIn: (spaceId: string): number => selectSpaceBytes.get(spaceId) as number,
  };
}
