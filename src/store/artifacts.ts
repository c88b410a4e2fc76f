import type { Database } from 'better-sqlite3';
import type { Artifact, Listing } from '../model/artifact.ts';
import type { Definition, Game } from '../model/fields.ts';
import { fromJson, toJson } from '../model/patch.ts';
import { type Condition, pristine } from '../model/state.ts';
import type { Puzzle } from '../rules/puzzle.ts';

const LISTING = `id, game, name, name_key AS key, space_id AS spaceId, channel_id AS channelId,
  kind, finder_id AS finderId, on_hold AS onHold, revealed`;

type Row = Omit<Listing, 'revealed' | 'onHold'> & { revealed: number; onHold: number };

const toListing = (row: Row): Listing => ({ ...row, revealed: row.revealed === 1, onHold: row.onHold === 1 });

export function artifactStore(db: Database) {
  const select = db.prepare<
    [string],
    Row & { clock: number; condition: string; definition: string; puzzle: string | null }
  >(
    `SELECT ${LISTING}, clock, condition, fields AS definition, puzzle
     FROM artifacts JOIN definitions ON artifact_id = id WHERE id = ?`,
  );
  const selectCondition = db.prepare<[string], string>('SELECT condition FROM artifacts WHERE id = ?').pluck();
  const selectInChannel = db.prepare<[string], Row>(
    `SELECT ${LISTING} FROM artifacts WHERE channel_id = ? ORDER BY name_key`,
  );
  const selectNamed = db.prepare<[string, string], Row>(
    `SELECT ${LISTING} FROM artifacts WHERE channel_id = ? AND name_key = ?`,
  );
  const selectFound = db.prepare<[string], string>('SELECT id FROM artifacts WHERE finder_id = ?').pluck();
  const selectWaiting = db.prepare<[string], Row>(
    `SELECT ${LISTING} FROM artifacts INDEXED BY artifacts_waiting WHERE channel_id = ? AND waits AND kind <> 'sealed' AND NOT on_hold`,
  );
  const selectWritten = db.prepare<[string], Row>(
    `SELECT ${LISTING} FROM artifacts WHERE id IN (SELECT artifact_id FROM copies WHERE user_id = ?)`,
  );
  const selectListing = db.prepare<[string], Row>(`SELECT ${LISTING} FROM artifacts WHERE id = ?`);
  const selectInSpace = db.prepare<[string], string>('SELECT id FROM artifacts WHERE space_id = ?').pluck();
  // As one value, which for a large server is several times quicker than a row for each.
  const selectKeys = db
    .prepare<[string], string>('SELECT json_group_array(name_key) FROM artifacts WHERE space_id = ?')
    .pluck();
  const updatePuzzle = db.prepare<[string, string]>('UPDATE definitions SET puzzle = ? WHERE artifact_id = ?');
  const upsert = db.prepare<Row>(
    `INSERT INTO artifacts (id, game, name, name_key, space_id, channel_id, kind, finder_id, on_hold, revealed)
     VALUES (@id, @game, @name, @key, @spaceId, @channelId, @kind, @finderId, @onHold, @revealed)
     ON CONFLICT (id) DO UPDATE SET name = @name, name_key = @key, space_id = @spaceId, channel_id = @channelId,
       kind = @kind, on_hold = @onHold, revealed = @revealed`,
  );
  const selectHolders = db.prepare<[string], string>('SELECT gm_id FROM holders WHERE artifact_id = ?').pluck();
  const deleteHolders = db.prepare<[string]>('DELETE FROM holders WHERE artifact_id = ?');
  const insertHolder = db.prepare<[string, string]>('INSERT INTO holders VALUES (?, ?)');
  const upsertDefinition = db.prepare<[string, string]>(
    'INSERT INTO definitions (artifact_id, fields) VALUES (?, ?) ON CONFLICT DO UPDATE SET fields = excluded.fields',
  );
  const updateCondition = db.prepare<[string, string]>('UPDATE artifacts SET condition = ? WHERE id = ?');

  return {
    get(id: string): Artifact | undefined {
      const row = select.get(id);
      if (!row) return undefined;
      const condition = fromJson(row.condition, pristine(row.game));
      const puzzle = row.puzzle === null ? undefined : JSON.parse(row.puzzle);
      return {
        ...row,
        revealed: row.revealed === 1,
        onHold: row.onHold === 1,
        condition,
        definition: JSON.parse(row.definition),
        puzzle,
      };
    },
    conditionOf: <G extends Game>({ id, game }: Listing<G>): Condition<G> =>
      fromJson(selectCondition.get(id) ?? '{}', pristine(game)),
    inChannel: (channelId: string): Listing[] => selectInChannel.all(channelId).map(toListing),
    named: (channelId: string, key: string): Listing[] => selectNamed.all(channelId, key).map(toListing),
    find: (id: string): Listing | undefined => selectListing.all(id).map(toListing)[0],
    listing: (id: string): Listing => toListing(selectListing.get(id) as Row),
    writtenBy: (userId: string): Listing[] => selectWritten.all(userId).map(toListing),
    idsFoundBy: (userId: string): string[] => selectFound.all(userId),
    /** Those at which play may be waiting for a GM. */
    waitingIn: (channelId: string): Listing[] => selectWaiting.all(channelId).map(toListing),
    idsInSpace: (spaceId: string): string[] => selectInSpace.all(spaceId),
    keysInSpace: (spaceId: string): string[] => JSON.parse(selectKeys.get(spaceId) ?? '[]'),
    setPuzzle: (id: string, puzzle: Puzzle): void => void updatePuzzle.run(JSON.stringify(puzzle), id),
    save: (listing: Listing): void =>
      void upsert.run({ ...listing, revealed: Number(listing.revealed), onHold: Number(listing.onHold) }),
    /** The users and roles who were its GMs when it last lost them all. */
    holders: (id: string): string[] => selectHolders.all(id),
    setHolders(id: string, gms: { id: string }[]): void {
      deleteHolders.run(id);
      for (const gm of gms) insertHolder.run(id, gm.id);
    },
    define: (id: string, definition: Definition): void => void upsertDefinition.run(id, JSON.stringify(definition)),
    setCondition: ({ id, game }: Listing, condition: Condition): void =>
      void updateCondition.run(toJson(condition, pristine(game)), id),
  };
}
