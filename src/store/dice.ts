import { part, type Sql } from './sql.ts';

export interface EnteredDice {
  /** Null for whoever rolls next. */
  characterId: string | null;
  faces: number[];
  step: number;
}

type Row = Omit<EnteredDice, 'faces'> & { faces: string };

const ENTRIES_KEPT = 20;

const toEntry = <R extends Row>(row: R) => ({ ...row, faces: JSON.parse(row.faces) as number[] });

const queue = (channelId: string, { characterId }: EnteredDice) =>
  part`entered_dice WHERE channel_id = ${channelId} AND character_id IS ${characterId}`;

/** The faces that GMs have entered. An entry covers the one before it, so undoing it uncovers that one. */
export function diceStore({ rows, run }: Sql) {
  const add = (channelId: string, { characterId, faces, step }: EnteredDice) =>
    run`INSERT INTO entered_dice VALUES (${channelId}, ${characterId}, ${JSON.stringify(faces)}, ${step}, NULL)`;
  return {
    /** One for each queue. An empty one is where a GM cleared it. */
    latest: (channelId: string): EnteredDice[] =>
      rows<Row>`SELECT character_id AS characterId, faces, max(step) AS step FROM entered_dice
                WHERE channel_id = ${channelId} AND undone_at_step IS NULL GROUP BY character_id`.map(toEntry),
    undone: (channelId: string) =>
      rows<Row & { undoneAt: number }>`SELECT character_id AS characterId, faces, step, undone_at_step AS undoneAt
        FROM entered_dice WHERE channel_id = ${channelId} AND undone_at_step IS NOT NULL`.map(toEntry),
    enter(channelId: string, entry: EnteredDice): void {
      run`DELETE FROM entered_dice WHERE channel_id = ${channelId} AND (undone_at_step IS NOT NULL OR rowid IN (
            SELECT rowid FROM ${queue(channelId, entry)} ORDER BY step DESC LIMIT -1 OFFSET ${ENTRIES_KEPT}))`;
      add(channelId, entry);
    },
    /** Once a roll has drawn on a queue, nothing is left of it but the faces that remain. */
    leave(channelId: string, rest: EnteredDice): void {
      // One clearing can span queues. If it is undone it goes whole, or a redo would restore only part of it.
      run`DELETE FROM entered_dice WHERE channel_id = ${channelId} AND (character_id IS ${rest.characterId}
            OR undone_at_step IN (SELECT undone_at_step FROM ${queue(channelId, rest)}))`;
      if (rest.faces.length > 0) add(channelId, rest);
    },
    /** A redo is the latest act, so it is the next to be undone. */
    setUndone: (channelId: string, step: number, atStep: number, undone: boolean) =>
      run`UPDATE entered_dice SET undone_at_step = ${undone ? atStep : null}, step = ${undone ? step : atStep}
          WHERE channel_id = ${channelId} AND step = ${step}`,
    clear: (channelId: string) => run`DELETE FROM entered_dice WHERE channel_id = ${channelId}`,
  };
}
