import type { Database } from 'better-sqlite3';
import { type CardId, NO_PROGRESS, type Progress } from '../model/progress.ts';
import { fromJson, toJson } from './json.ts';

export interface Standing extends CardId {
  progress: Progress;
}

type Row = CardId & { state: string };

const COLUMNS = 'artifact_id AS artifactId, character_id AS characterId, revision, state';

export function progressStore(db: Database) {
  const toStanding = ({ state, ...card }: Row): Standing => ({
    ...card,
    progress: fromJson(state, NO_PROGRESS),
  });
  const select = db.prepare<[string, string], Row>(
    `SELECT ${COLUMNS} FROM progress WHERE artifact_id = ? AND character_id = ?`,
  );
  const selectAtArtifact = db.prepare<[string], Row>(`SELECT ${COLUMNS} FROM progress WHERE artifact_id = ?`);
  const selectArtifactIds = db
    .prepare<[string], string>('SELECT artifact_id FROM progress WHERE character_id = ?')
    .pluck();
  const upsert = db.prepare<Row>(
    `INSERT INTO progress (artifact_id, character_id, revision, unseen, state)
     VALUES (@artifactId, @characterId, @revision, 0, @state)
     ON CONFLICT DO UPDATE SET revision = @revision, state = @state`,
  );

  return {
    /** A character who has done nothing here stands at revision 0. */
    get: (artifactId: string, characterId: string): Standing =>
      toStanding(select.get(artifactId, characterId) ?? { artifactId, characterId, revision: 0, state: '{}' }),
    at: (artifactId: string): Standing[] => selectAtArtifact.all(artifactId).map(toStanding),
    artifactIdsOf: (characterId: string): string[] => selectArtifactIds.all(characterId),
    save({ progress, ...card }: Standing): void {
      upsert.run({ ...card, state: toJson(progress, NO_PROGRESS) });
    },
  };
}
