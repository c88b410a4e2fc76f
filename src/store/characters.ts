import type { Database } from 'better-sqlite3';
import { BLANK_SHEET, type Character, type CharacterListing } from '../model/character.ts';
import { fromJson, toJson } from '../model/patch.ts';
import type { Place } from './channels.ts';

const LISTING = 'id, space_id AS spaceId, user_id AS userId, name, name_key AS key';

export function characterStore(db: Database) {
  const select = db.prepare<[string], CharacterListing & { sheet: string }>(
    `SELECT ${LISTING}, sheet FROM characters WHERE id = ?`,
  );
  const selectListing = db.prepare<[string | null], CharacterListing>(`SELECT ${LISTING} FROM characters WHERE id = ?`);
  // The plus keeps SQLite from reading a whole server's characters just to get them in order.
  const selectOwned = db.prepare<[string, string], CharacterListing>(
    `SELECT ${LISTING} FROM characters
     WHERE user_id = ? AND space_id = ? ORDER BY +rowid DESC`,
  );
  const selectEverywhere = db.prepare<[string], string>('SELECT id FROM characters WHERE user_id = ?').pluck();
  const selectInChannel = db.prepare<Place, CharacterListing>(
    `SELECT ${LISTING} FROM characters WHERE id IN (
       SELECT character_id FROM active_characters WHERE channel_id = @channelId
       UNION SELECT character_id FROM artifacts JOIN progress ON artifact_id = id
       WHERE channel_id = @channelId AND state <> '{}'
       UNION SELECT character_id FROM artifacts JOIN presence ON artifact_id = id WHERE channel_id = @channelId)`,
  );
  const upsert = db.prepare<CharacterListing & { sheet: string }>(
    `INSERT INTO characters (id, space_id, user_id, name, name_key, sheet)
     VALUES (@id, @spaceId, @userId, @name, @key, @sheet)
     ON CONFLICT (id) DO UPDATE SET name = @name, name_key = @key, sheet = @sheet`,
  );
  const selectActive = db
    .prepare<[string, string], string>(
      'SELECT character_id FROM active_characters WHERE channel_id = ? AND user_id = ?',
    )
    .pluck();
  const upsertActive = db.prepare<[string, string, string]>(
    `INSERT INTO active_characters (channel_id, user_id, character_id) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET character_id = excluded.character_id WHERE character_id <> excluded.character_id`,
  );

  const listing = (id: string | null): CharacterListing | undefined => selectListing.get(id);

  return {
    get(id: string): Character | undefined {
      const row = select.get(id);
      return row && { ...row, sheet: fromJson(row.sheet, BLANK_SHEET) };
    },
    listing,
    nameOf: (id: string | null): string | undefined => listing(id)?.name,
    /** Newest first. */
    ownedBy: (userId: string, spaceId: string): CharacterListing[] => selectOwned.all(userId, spaceId),
    idsEverywhere: (userId: string): string[] => selectEverywhere.all(userId),
    playingIn: (place: Place): CharacterListing[] => selectInChannel.all(place),
    save: (character: Character): void =>
      void upsert.run({ ...character, sheet: toJson(character.sheet, BLANK_SHEET) }),
    activeId: (channelId: string, userId: string): string | undefined => selectActive.get(channelId, userId),
    activate: (channelId: string, { userId, id }: CharacterListing): void =>
      void upsertActive.run(channelId, userId, id),
  };
}
