import type { Database } from 'better-sqlite3';

export interface EnteredDice {
  /** Null for whoever rolls next. */
  characterId: string | null;
  faces: number[];
  step: number;
}

type Row = Omit<EnteredDice, 'faces'> & { faces: string };
type Queue = { channelId: string; characterId: string | null };

const ENTRIES_KEPT = 20;

const toEntry = (row: Row): EnteredDice => ({ ...row, faces: JSON.parse(row.faces) });

/** The faces that GMs have entered. An entry covers the one before it, so undoing it uncovers that one. */
export function diceStore(db: Database) {
  const QUEUE = 'channel_id = @channelId AND character_id IS @characterId';
  const selectLatest = db.prepare<[string], Row>(
    `SELECT character_id AS characterId, faces, max(step) AS step FROM entered_dice
     WHERE channel_id = ? AND undone_at_step IS NULL GROUP BY character_id`,
  );
  const selectUndone = db.prepare<[string], Row & { undoneAt: number }>(
    `SELECT character_id AS characterId, faces, step, undone_at_step AS undoneAt FROM entered_dice
     WHERE channel_id = ? AND undone_at_step IS NOT NULL ORDER BY undone_at_step DESC`,
  );
  const insert = db.prepare<Queue & Row>(
    'INSERT INTO entered_dice (channel_id, character_id, faces, step) VALUES (@channelId, @characterId, @faces, @step)',
  );
  const prune = db.prepare<Queue>(
    `DELETE FROM entered_dice WHERE channel_id = @channelId AND (undone_at_step IS NOT NULL OR rowid IN (
       SELECT rowid FROM entered_dice WHERE ${QUEUE} ORDER BY step DESC LIMIT -1 OFFSET ${ENTRIES_KEPT}))`,
  );
  // One clearing can span queues. If it is undone it goes whole, or a redo would restore only part of it.
  const deleteQueue = db.prepare<Queue>(
    `DELETE FROM entered_dice WHERE channel_id = @channelId AND (character_id IS @characterId
       OR undone_at_step IN (SELECT undone_at_step FROM entered_dice WHERE ${QUEUE}))`,
  );
  const deleteAll = db.prepare<[string]>('DELETE FROM entered_dice WHERE channel_id = ?');
  // A redo is the latest act, so it is the next to be undone.
  const updateUndone = db.prepare<{ channelId: string; step: number; atStep: number; undone: number }>(
    `UPDATE entered_dice SET undone_at_step = iif(@undone, @atStep, NULL), step = iif(@undone, step, @atStep)
     WHERE channel_id = @channelId AND step = @step`,
  );
  const add = (channelId: string, entry: EnteredDice) =>
    insert.run({ ...entry, channelId, faces: JSON.stringify(entry.faces) });

  return {
    /** One for each queue. An empty one is where a GM cleared it. */
    latest: (channelId: string): EnteredDice[] => selectLatest.all(channelId).map(toEntry),
    /** The most recently undone first. */
    undone: (channelId: string) =>
      selectUndone.all(channelId).map((row) => ({ ...toEntry(row), undoneAt: row.undoneAt })),
    enter(channelId: string, entry: EnteredDice): void {
      prune.run({ channelId, characterId: entry.characterId });
      add(channelId, entry);
    },
    /** Once a roll has drawn on a queue, nothing is left of it but the faces that remain. */
    leave(channelId: string, rest: EnteredDice): void {
      deleteQueue.run({ channelId, characterId: rest.characterId });
      if (rest.faces.length > 0) add(channelId, rest);
    },
    setUndone: (channelId: string, step: number, atStep: number, undone: boolean): void =>
      void updateUndone.run({ channelId, step, atStep, undone: Number(undone) }),
    clear: (channelId: string): void => void deleteAll.run(channelId),
  };
}
