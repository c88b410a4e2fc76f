import type { Database } from 'better-sqlite3';
import type { Listing } from '../model/artifact.ts';
import type { Game } from '../model/fields.ts';
import { fromJson, toJson } from '../model/patch.ts';
import { type CardId, noProgress, type Progress } from '../model/state.ts';

export interface Standing<G extends Game = Game> extends CardId {
  progress: Progress<G>;
}

type Row = CardId & { state: string };

const SELECT = 'SELECT artifact_id AS artifactId, character_id AS characterId, revision, state FROM progress';

const toStanding = <G extends Game>(game: G, { state, ...card }: Row): Standing<G> => ({
  progress: fromJson(state, noProgress(game)),
  ...card,
});

export function progressStore(db: Database) {
  const select = db.prepare<[string, string], Row>(`${SELECT} WHERE artifact_id = ? AND character_id = ?`);
  const selectAtArtifact = db.prepare<[string], Row>(`${SELECT} WHERE artifact_id = ? AND state <> '{}'`);
  const selectParts = db.prepare<{ userId: string }, { artifactId: string; characterId: string }>(
    `SELECT artifact_id AS artifactId, character_id AS characterId
     FROM characters JOIN progress ON character_id = id WHERE user_id = @userId
     UNION SELECT artifact_id, character_id FROM former_characters WHERE user_id = @userId`,
  );
  const selectNear = db
    .prepare<{ id: string }, string>(
      `SELECT character_id FROM progress WHERE artifact_id = @id AND state ->> 'joined'
         AND NOT EXISTS (SELECT 1 FROM presence WHERE artifact_id = @id AND character_id = progress.character_id)
       UNION ALL SELECT character_id FROM presence WHERE artifact_id = @id AND near`,
    )
    .pluck();
  const upsertPresence = db.prepare<[string, string, number]>(
    'INSERT INTO presence VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET near = excluded.near',
  );
  const deleteAbsence = db.prepare<[string, string]>(
    'DELETE FROM presence WHERE artifact_id = ? AND character_id = ? AND NOT near',
  );
  const selectOthersPlayed = db.prepare<{ id: string; userId: string }>(
    `SELECT 1 FROM progress JOIN characters ON id = character_id WHERE artifact_id = @id AND user_id <> @userId
     UNION ALL SELECT 1 FROM former_characters WHERE artifact_id = @id AND user_id <> @userId
     UNION ALL SELECT 1 FROM notes WHERE artifact_id = @id AND author_id <> @userId`,
  );
  const upsert = db.prepare<Row>(
    `INSERT INTO progress (artifact_id, character_id, revision, state)
     VALUES (@artifactId, @characterId, @revision, @state)
     ON CONFLICT DO UPDATE SET revision = @revision, state = @state`,
  );

  return {
    /** A character who has done nothing here stands at revision 0. */
    get: <G extends Game>({ id, game }: Listing<G>, characterId: string): Standing<G> =>
      toStanding(game, select.get(id, characterId) ?? { artifactId: id, characterId, revision: 0, state: '{}' }),
    /** Everyone whose record is not blank. */
    at: <G extends Game>({ id, game }: Listing<G>): Standing<G>[] =>
      selectAtArtifact.all(id).map((row) => toStanding(game, row)),
    /** Those who watch or have a card here, and have not stepped away. */
    near: (id: string): string[] => selectNear.all({ id }).sort(),
    setNear: (artifactId: string, characterId: string, near: boolean): void =>
      void upsertPresence.run(artifactId, characterId, Number(near)),
    comeBack: (artifactId: string, characterId: string): void => void deleteAbsence.run(artifactId, characterId),
    othersHavePlayed: (id: string, userId: string): boolean => selectOthersPlayed.get({ id, userId }) !== undefined,
    /** Wherever a user's characters have a record, the deleted ones included. */
    partsOf: (userId: string) => selectParts.all({ userId }),
    save: <G extends Game>({ game }: Listing<G>, { progress, ...card }: Standing<G>): void =>
      void upsert.run({ state: toJson(progress, noProgress(game)), ...card }),
  };
}
