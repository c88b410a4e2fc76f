import { BLANK_SHEET, type Character, type CharacterListing } from '../model/character.ts';
import { fromJson, toJson } from '../model/patch.ts';
import type { Place } from './channels.ts';
import { part, type Sql } from './sql.ts';

const LISTING = part`id, space_id AS spaceId, user_id AS userId, name, name_key AS key`;

export function characterStore({ rows, row, column, cell, run }: Sql) {
  const listing = (id: string | null) => row<CharacterListing>`SELECT ${LISTING} FROM characters WHERE id = ${id}`;
  return {
    get(id: string): Character | undefined {
      const found = row<
        CharacterListing & { sheet: string }
      >`SELECT ${LISTING}, sheet FROM characters WHERE id = ${id}`;
      return found && { ...found, sheet: fromJson(found.sheet, BLANK_SHEET) };
    },
    listing,
    nameOf: (id: string | null) => listing(id)?.name,
    /** Newest first. The plus keeps SQLite from reading a whole server's characters just to get them in order. */
    ownedBy: (userId: string, spaceId: string) =>
      rows<CharacterListing>`SELECT ${LISTING} FROM characters WHERE user_id = ${userId} AND space_id = ${spaceId}
                             ORDER BY +rowid DESC`,
    idsEverywhere: (userId: string) => column`SELECT id FROM characters WHERE user_id = ${userId}`,
    playingIn: ({ channelId }: Place) =>
      rows<CharacterListing>`SELECT ${LISTING} FROM characters WHERE id IN (
        SELECT character_id FROM active_characters WHERE channel_id = ${channelId}
        UNION SELECT character_id FROM artifacts JOIN progress ON artifact_id = id
          WHERE channel_id = ${channelId} AND state <> '{}'
        UNION SELECT character_id FROM artifacts JOIN presence ON artifact_id = id WHERE channel_id = ${channelId})`,
    save: ({ id, spaceId, userId, name, key, sheet }: Character) =>
      run`INSERT INTO characters (id, space_id, user_id, name, name_key, sheet)
          VALUES (${id}, ${spaceId}, ${userId}, ${name}, ${key}, ${toJson(sheet, BLANK_SHEET)})
          ON CONFLICT (id) DO UPDATE SET name = ${name}, name_key = ${key}, sheet = excluded.sheet`,
    activeId: (channelId: string, userId: string) =>
      cell`SELECT character_id FROM active_characters WHERE channel_id = ${channelId} AND user_id = ${userId}`,
    activate: (channelId: string, { userId, id }: CharacterListing) =>
      run`INSERT INTO active_characters VALUES (${channelId}, ${userId}, ${id})
          ON CONFLICT DO UPDATE SET character_id = ${id} WHERE character_id <> ${id}`,
  };
}
