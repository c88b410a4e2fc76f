import type { Listing } from '../model/artifact.ts';
import type { Game } from '../model/fields.ts';
import { fromJson, toJson } from '../model/patch.ts';
import { type CardId, noProgress, type Progress } from '../model/state.ts';
import { part, type Sql } from './sql.ts';

export interface Standing<G extends Game = Game> extends CardId {
  progress: Progress<G>;
}

type Row = CardId & { state: string };

const SELECT = part`SELECT artifact_id AS artifactId, character_id AS characterId, revision, state FROM progress`;

const toStanding = <G extends Game>(game: G, { state, ...card }: Row): Standing<G> => ({
  progress: fromJson(state, noProgress(game)),
  ...card,
});

export const progressStore = ({ rows, row, column, run }: Sql) => ({
  /** A character who has done nothing here stands at revision 0. */
  get<G extends Game>({ id, game }: Listing<G>, characterId: string): Standing<G> {
    const found = row<Row>`${SELECT} WHERE artifact_id = ${id} AND character_id = ${characterId}`;
    return toStanding(game, found ?? { artifactId: id, characterId, revision: 0, state: '{}' });
  },
  /** Everyone whose record is not blank. */
  at: <G extends Game>({ id, game }: Listing<G>): Standing<G>[] =>
    rows<Row>`${SELECT} WHERE artifact_id = ${id} AND state <> '{}'`.map((each) => toStanding(game, each)),
  /** Those who watch or have a card here, and have not stepped away. */
  near: (id: string) =>
    column`SELECT character_id FROM progress WHERE artifact_id = ${id} AND state ->> 'joined'
             AND NOT EXISTS (SELECT 1 FROM presence WHERE artifact_id = ${id} AND character_id = progress.character_id)
           UNION ALL SELECT character_id FROM presence WHERE artifact_id = ${id} AND near`.sort(),
  setNear: (id: string, characterId: string, near: boolean) =>
    run`INSERT OR REPLACE INTO presence VALUES (${id}, ${characterId}, ${near})`,
  comeBack: (id: string, characterId: string) =>
    run`DELETE FROM presence WHERE artifact_id = ${id} AND character_id = ${characterId} AND NOT near`,
  othersHavePlayed: (id: string, userId: string) =>
    !!row`SELECT 1 FROM progress JOIN characters ON id = character_id WHERE artifact_id = ${id} AND user_id <> ${userId}
          UNION ALL SELECT 1 FROM former_characters WHERE artifact_id = ${id} AND user_id <> ${userId}
          UNION ALL SELECT 1 FROM notes WHERE artifact_id = ${id} AND author_id <> ${userId}`,
  /** When they last declared Luck at any other artifact, for an attempt that has been rolled or that waits. */
  luckElsewhere: (characterId: string, id: string) =>
    row<{ at: number | null }>`SELECT max(atom) AS at FROM progress, json_tree(state)
      WHERE character_id = ${characterId} AND artifact_id <> ${id} AND instr(state, '"luckAt":') AND key = 'luckAt'`
      ?.at,
  /** Wherever a user's characters have a record, the deleted ones included. */
  partsOf: (userId: string) =>
    rows<Omit<CardId, 'revision'>>`SELECT artifact_id AS artifactId, character_id AS characterId
      FROM characters JOIN progress ON character_id = id WHERE user_id = ${userId}
      UNION SELECT artifact_id, character_id FROM former_characters WHERE user_id = ${userId}`,
  save: <G extends Game>({ game }: Listing<G>, { artifactId, characterId, revision, progress }: Standing<G>) =>
    run`INSERT INTO progress VALUES (${artifactId}, ${characterId}, ${revision}, ${toJson(progress, noProgress(game))})
        ON CONFLICT DO UPDATE SET revision = ${revision}, state = excluded.state`,
});
