import type { Database } from 'better-sqlite3';

/** The game time that GMs have passed. Each artifact that was in the channel has it on its own clock. */
export function timeStore(db: Database) {
  const PASSAGE = 'channel_id = @channelId AND step = @step';
  const forgetUndone = db.prepare<[string]>('DELETE FROM time_passed WHERE channel_id = ? AND undone');
  const insert = db.prepare(
    `INSERT INTO time_passed SELECT @channelId, @step, @minutes, 1, json_group_array(id) FROM artifacts WHERE channel_id = @channelId`,
  );
  const selectNext = db.prepare<[string, number], { step: number; minutes: number }>(
    'SELECT step, minutes FROM time_passed WHERE channel_id = ? AND undone <> ? ORDER BY step DESC LIMIT 1',
  );
  const moveClocks = db.prepare(
    `UPDATE artifacts SET clock = clock + (SELECT iif(undone, minutes, -minutes) FROM time_passed WHERE ${PASSAGE})
     WHERE id IN (SELECT value FROM time_passed, json_each(artifact_ids) WHERE ${PASSAGE})`,
  );
  const turn = db.prepare(`UPDATE time_passed SET undone = NOT undone, step = @atStep WHERE ${PASSAGE}`);

  function reverse(channelId: string, step: number, atStep: number): void {
    for (const statement of [moveClocks, turn]) statement.run({ channelId, step, atStep });
  }

  return {
    pass(channelId: string, minutes: number, step: number): void {
      forgetUndone.run(channelId);
      insert.run({ channelId, minutes, step });
      reverse(channelId, step, step);
    },
    /** The one that an undo, or a redo, would reach, if there is one. */
    next: (channelId: string, undoing: boolean) => selectNext.all(channelId, Number(undoing)),
    reverse,
  };
}
