import type { Artifact, Listing } from '../model/artifact.ts';
import { type Definition, fieldsOf, GAMES, type Game } from '../model/fields.ts';
import { text } from '../model/kinds.ts';
import { fromJson, toJson } from '../model/patch.ts';
import { type Condition, pristine } from '../model/state.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { part, type Sql } from './sql.ts';

const LISTING = part`id, game, name, name_key AS key, space_id AS spaceId, channel_id AS channelId,
  kind, finder_id AS finderId, on_hold AS onHold, revealed`;

const WHOLE = part`${LISTING}, clock, condition, puzzle`;
const DEFINED = part`artifacts JOIN definitions ON artifact_id = id`;

const prose = GAMES.flatMap(fieldsOf).filter(([, { doledOut, kind }]) => doledOut || kind === text);
const WITHOUT_PROSE = JSON.stringify(Object.fromEntries(prose.map(([id]) => [id, null])));

type Row = Omit<Listing, 'revealed' | 'onHold'> & { revealed: number; onHold: number };

type WholeRow = Row & { clock: number; condition: string; definition: string; puzzle: string | null };

const toListing = <R extends Row>(row: R) =>
  Object.assign(row as Omit<R, 'revealed' | 'onHold'>, { revealed: row.revealed === 1, onHold: row.onHold === 1 });

export function artifactStore({ rows, column, cell, run }: Sql) {
  const find = (id: string): Listing | undefined =>
    rows<Row>`SELECT ${LISTING} FROM artifacts WHERE id = ${id}`.map(toListing)[0];
  function toArtifact(found: WholeRow): Artifact {
    const condition = fromJson(found.condition, pristine(found.game));
    const puzzle = found.puzzle === null ? undefined : JSON.parse(found.puzzle);
    return { ...toListing(found), condition, definition: JSON.parse(found.definition), puzzle };
  }
  return {
    get: (id: string): Artifact | undefined =>
      rows<WholeRow>`SELECT ${WHOLE}, fields AS definition FROM ${DEFINED} WHERE id = ${id}`.map(toArtifact)[0],
    /** Its rules without its prose, which can run to fifty pages. For a search through many. */
    skim: <G extends Game>({ id }: { id: string; game?: G }) =>
      rows<WholeRow>`SELECT ${WHOLE}, json_patch(fields, ${WITHOUT_PROSE}) AS definition
                     FROM ${DEFINED} WHERE id = ${id}`.map(toArtifact)[0] as Artifact<G>,
    find,
    listing: (id: string) => find(id) as Listing,
    conditionOf: <G extends Game>({ id, game }: Listing<G>): Condition<G> =>
      fromJson(cell`SELECT condition FROM artifacts WHERE id = ${id}` ?? '{}', pristine(game)),
    inChannel: (channelId: string): Listing[] =>
      rows<Row>`SELECT ${LISTING} FROM artifacts WHERE channel_id = ${channelId} ORDER BY name_key`.map(toListing),
    named: (channelId: string, key: string): Listing[] =>
      rows<Row>`SELECT ${LISTING} FROM artifacts WHERE channel_id = ${channelId} AND name_key = ${key}`.map(toListing),
    writtenBy: (userId: string): Listing[] =>
      rows<Row>`SELECT ${LISTING} FROM artifacts
                WHERE id IN (SELECT artifact_id FROM copies WHERE user_id = ${userId})`.map(toListing),
    /** Those at which play may be waiting for a GM. */
    waitingIn: (channelId: string): Listing[] =>
      rows<Row>`SELECT ${LISTING} FROM artifacts INDEXED BY artifacts_waiting
                WHERE channel_id = ${channelId} AND waits AND kind <> 'sealed' AND NOT on_hold`.map(toListing),
    idsFoundBy: (userId: string) => column`SELECT id FROM artifacts WHERE finder_id = ${userId}`,
    idsInSpace: (spaceId: string) => column`SELECT id FROM artifacts WHERE space_id = ${spaceId}`,
    keysInSpace: (spaceId: string) => column`SELECT name_key FROM artifacts WHERE space_id = ${spaceId}`,
    save: ({ id, game, name, key, spaceId, channelId, kind, finderId, onHold, revealed }: Listing) =>
      run`INSERT INTO artifacts (id, game, name, name_key, space_id, channel_id, kind, finder_id, on_hold, revealed)
          VALUES (${id}, ${game}, ${name}, ${key}, ${spaceId}, ${channelId}, ${kind}, ${finderId}, ${onHold},
            ${revealed})
          ON CONFLICT (id) DO UPDATE SET name = ${name}, name_key = ${key}, channel_id = ${channelId}, kind = ${kind},
            on_hold = ${onHold}, revealed = ${revealed}`,
    /** The users and roles who were its GMs when it last lost them all. */
    holders: (id: string) => column`SELECT gm_id FROM holders WHERE artifact_id = ${id}`,
    setHolders(id: string, gms: { id: string }[]): void {
      run`DELETE FROM holders WHERE artifact_id = ${id}`;
      for (const gm of gms) run`INSERT INTO holders VALUES (${id}, ${gm.id})`;
    },
    define: (id: string, definition: Definition) =>
      run`INSERT INTO definitions (artifact_id, fields) VALUES (${id}, ${JSON.stringify(definition)})
          ON CONFLICT DO UPDATE SET fields = excluded.fields`,
    setPuzzle: (id: string, puzzle: Puzzle) =>
      run`UPDATE definitions SET puzzle = ${JSON.stringify(puzzle)} WHERE artifact_id = ${id}`,
    setCondition: ({ id, game }: Listing, condition: Condition) =>
      run`UPDATE artifacts SET condition = ${toJson(condition, pristine(game))} WHERE id = ${id}`,
  };
}
