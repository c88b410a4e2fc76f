import type { Database } from 'better-sqlite3';
import type { Artifact, Listing } from '../model/artifact.ts';
import type { Definition, Game } from '../model/fields.ts';
import { fromJson, toJson } from '../model/patch.ts';
import { type Condition, pristine } from '../model/state.ts';
import type { Puzzle } from '../rules/puzzle.ts';

const LISTING = `id, game, name, name_key AS key, space_id AS spaceId, channel_id AS channelId,
  kind, finder_id AS finderId, keeper_id AS keeperId, written_by AS writtenBy, revealed`;

type Row = Omit<Listing, 'revealed'> & { revealed: number };

const toListing = (row: Row): Listing => ({ ...row, revealed: row.revealed === 1 });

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
  const selectWrittenBy = db.prepare<{ ids: string }, Row>(
    `SELECT ${LISTING} FROM artifacts WHERE id IN (
       SELECT id FROM artifacts WHERE keeper_id IN (SELECT value FROM json_each(@ids))
       UNION SELECT artifact_id FROM authors WHERE user_id IN (SELECT value FROM json_each(@ids)))
     ORDER BY rowid`,
  );
  const selectFound = db.prepare<[string], string>('SELECT id FROM artifacts WHERE finder_id = ?').pluck();
  const selectWaiting = db.prepare<[string], Row>(
    `SELECT ${LISTING} FROM artifacts INDEXED BY artifacts_waiting WHERE channel_id = ? AND waits AND kind <> 'sealed'`,
  );
  const selectListing = db.prepare<[string], Row>(`SELECT ${LISTING} FROM artifacts WHERE id = ?`);
  const selectLastSeen = db.prepare<[string], { name: string | null; events: number }>(
    'SELECT seen_name AS name, seen_events AS events FROM artifacts WHERE id = ?',
  );
  const selectInSpace = db.prepare<[string], string>('SELECT id FROM artifacts WHERE space_id = ?').pluck();
  const selectKeys = db.prepare<[string], string>('SELECT name_key FROM artifacts WHERE space_id = ?').pluck();
  const updatePuzzle = db.prepare<[string, string]>('UPDATE definitions SET puzzle = ? WHERE artifact_id = ?');
  const upsert = db.prepare<Row>(
    `INSERT INTO artifacts (id, game, name, name_key, space_id, channel_id, kind, finder_id, keeper_id, written_by, revealed)
     VALUES (@id, @game, @name, @key, @spaceId, @channelId, @kind, @finderId, @keeperId, @writtenBy, @revealed)
     ON CONFLICT (id) DO UPDATE SET name = @name, name_key = @key, space_id = @spaceId, channel_id = @channelId,
       kind = @kind, keeper_id = @keeperId, written_by = @writtenBy, revealed = @revealed,
       seen_name = iif(channel_id IS @channelId, iif(revealed, name, seen_name), NULL),
       seen_events = iif(revealed, (SELECT coalesce(max(number), 0) FROM events WHERE artifact_id = @id), seen_events)`,
  );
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
      return { ...row, revealed: row.revealed === 1, condition, definition: JSON.parse(row.definition), puzzle };
    },
    conditionOf: <G extends Game>({ id, game }: Listing<G>): Condition<G> =>
      fromJson(selectCondition.get(id) ?? '{}', pristine(game)),
    inChannel: (channelId: string): Listing[] => selectInChannel.all(channelId).map(toListing),
    named: (channelId: string, key: string): Listing[] => selectNamed.all(channelId, key).map(toListing),
    /** Those that any of these users or roles keep, or have written in. */
    writtenBy: (ids: string[]): Listing[] => selectWrittenBy.all({ ids: JSON.stringify(ids) }).map(toListing),
    /** What players had seen of it when it was hidden. The name is lost in a move, as those were other players. */
    lastSeen: (id: string) => selectLastSeen.get(id) ?? { name: null, events: 0 },
    listing: (id: string): Listing => toListing(selectListing.get(id) as Row),
    idsFoundBy: (userId: string): string[] => selectFound.all(userId),
    /** Those at which play may be waiting for a GM. */
    waitingIn: (channelId: string): Listing[] => selectWaiting.all(channelId).map(toListing),
    idsInSpace: (spaceId: string): string[] => selectInSpace.all(spaceId),
    keysInSpace: (spaceId: string): string[] => selectKeys.all(spaceId),
    setPuzzle: (id: string, puzzle: Puzzle): void => void updatePuzzle.run(JSON.stringify(puzzle), id),
    save: (listing: Listing): void => void upsert.run({ ...listing, revealed: Number(listing.revealed) }),
    define: (id: string, definition: Definition): void => void upsertDefinition.run(id, JSON.stringify(definition)),
    setCondition: ({ id, game }: Listing, condition: Condition): void =>
      void updateCondition.run(toJson(condition, pristine(game)), id),
  };
}
