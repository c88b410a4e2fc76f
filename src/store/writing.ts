import type { Listing, Version } from '../model/artifact.ts';
import type { Definition } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { part, type Sql } from './sql.ts';

/** A writer's copy of an artifact, which outlives it. */
export type Copy = Pick<Listing, 'id' | 'game' | 'name' | 'spaceId'>;

/** A copy has no text of its own until someone else writes in the artifact or deletes it. */
const COPIES = part`copies LEFT JOIN definitions USING (artifact_id)`;

/** Each writer's copy of an artifact, its earlier versions, and how much is stored. */
export const writingStore = ({ rows, column, cell, run }: Sql) => ({
  /** Before a user changes or deletes an artifact's text, its other writers get it as it stands. */
  release(userId: string, id: string): void {
    run`DELETE FROM copies WHERE user_id = ${userId} AND artifact_id = ${id}`;
    run`UPDATE copies SET fields = (SELECT fields FROM definitions WHERE artifact_id = ${id})
        WHERE artifact_id = ${id} AND fields IS NULL`;
  },
  addCopy: (userId: string, { id, spaceId, game, name }: Listing) =>
    run`INSERT INTO copies VALUES (${userId}, ${id}, ${spaceId}, ${game}, ${name}, NULL)`,
  addNameless: ({ id, spaceId, game }: Listing) =>
    run`INSERT INTO copies VALUES ('', ${id}, ${spaceId}, ${game}, '', '{}')`,
  copiesOf: (userId: string) =>
    rows<Copy>`SELECT artifact_id AS id, game, name, space_id AS spaceId FROM copies WHERE user_id = ${userId}`,
  textOfCopy: (userId: string, id: string): Definition =>
    JSON.parse(
      cell`SELECT coalesce(copies.fields, definitions.fields) FROM ${COPIES}
                    WHERE user_id = ${userId} AND artifact_id = ${id}` ?? '{}',
    ),
  writersOf: (id: string) => column`SELECT user_id FROM copies WHERE artifact_id = ${id}`,
  keepVersion: ({ id, name }: Listing, step: number) =>
    run`INSERT INTO versions SELECT ${id}, ${step}, ${name}, fields FROM definitions WHERE artifact_id = ${id}`,
  /** A text is either current or among the versions, so restoring one pushes none out. */
  trimVersions: ({ id, name }: Listing) =>
    run`DELETE FROM versions WHERE artifact_id = ${id} AND step NOT IN (SELECT step FROM versions
          WHERE artifact_id = ${id} AND (name, fields) <> (SELECT ${name}, fields FROM definitions WHERE artifact_id = ${id})
          ORDER BY step DESC LIMIT ${LIMITS.versionsOfArtifact})`,
  /** Newest first. */
  versionsOf: (id: string, onlyStep?: number): Version[] =>
    rows<Omit<Version, 'definition'> & { fields: string }>`
      SELECT step, name, fields FROM versions WHERE artifact_id = ${id} AND step = coalesce(${onlyStep}, step)
      ORDER BY step DESC`.map(({ step, name, fields }) => ({ step, name, definition: JSON.parse(fields) })),
  idsChangedAt: (step: number) => column`SELECT artifact_id FROM versions WHERE step = ${step}`,
  /** Of its text, and of what that step wrote over. */
  bytesAt: (id: string, step: number) =>
    cell<number>`SELECT (SELECT octet_length(fields) FROM definitions WHERE artifact_id = ${id})
      + (SELECT total(octet_length(fields)) FROM versions WHERE artifact_id = ${id} AND step = ${step})` ?? 0,
  bytesWrittenBy: (userId: string) =>
    cell<number>`SELECT total(coalesce(octet_length(copies.fields), octet_length(definitions.fields))) FROM ${COPIES}
                 WHERE user_id = ${userId}` ?? 0,
  bytesIn: (spaceId: string) => cell<number>`SELECT bytes FROM spaces WHERE id = ${spaceId}` ?? 0,
});
