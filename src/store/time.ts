import { part, type Sql } from './sql.ts';

/** The game time that GMs have passed. Each artifact that was in the channel has it on its own clock. */
export function timeStore({ rows, run }: Sql) {
  function reverse(channelId: string, step: number, atStep: number): void {
    const passage = part`channel_id = ${channelId} AND step = ${step}`;
    run`UPDATE artifacts SET clock = clock + (SELECT iif(undone, minutes, -minutes) FROM time_passed WHERE ${passage})
        WHERE id IN (SELECT value FROM time_passed, json_each(artifact_ids) WHERE ${passage})`;
    run`UPDATE time_passed SET undone = NOT undone, step = ${atStep} WHERE ${passage}`;
  }

  return {
    pass(channelId: string, minutes: number, step: number): void {
      run`DELETE FROM time_passed WHERE channel_id = ${channelId} AND undone`;
      run`INSERT INTO time_passed SELECT ${channelId}, ${step}, ${minutes}, TRUE, json_group_array(id)
          FROM artifacts WHERE channel_id = ${channelId}`;
      reverse(channelId, step, step);
    },
    /** The one that an undo, or a redo, would reach, if there is one. */
    next: (channelId: string, undoing: boolean) =>
      rows<{ step: number; minutes: number }>`SELECT step, minutes FROM time_passed
        WHERE channel_id = ${channelId} AND undone <> ${undoing} ORDER BY step DESC LIMIT 1`,
    reverse,
  };
}
