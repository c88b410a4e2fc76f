import type { Database } from 'better-sqlite3';
import type { Act } from '../model/acts.ts';
import type { Listing } from '../model/artifact.ts';
import type { Definition } from '../model/fields.ts';
import type { Patch } from '../model/patch.ts';

/** What turns an action round: an undo applies it and stores its opposite, which is then what a redo applies. */
export interface Reversal {
  condition?: Patch;
  /** Only a quick artifact's, as its options can change with a roll. */
  definition?: Definition;
  characters: Record<string, Patch>;
  /** Whether players saw the action, and whose cards it changed. */
  visible: boolean;
  cards: string[];
}

export interface ActionHeading {
  artifactId: string;
  number: number;
  step: number;
  interactionId: string;
  at: number;
  kind: Act;
  /** Whose own act it was. Null for a GM's. */
  characterId: string | null;
  rollsSoFar: number;
  firstEvent: number;
  lastEvent: number;
}

export interface Action extends ActionHeading {
  reversal: Reversal;
}

type Row = ActionHeading & { restore: string };

const HEADING = `artifact_id AS artifactId, number, interaction_id AS interactionId, at, kind,
  character_id AS characterId, rolls_so_far AS rollsSoFar, first_event AS firstEvent, last_event AS lastEvent`;

const toAction = ({ restore, ...heading }: Row): Action => ({ ...heading, reversal: JSON.parse(restore) });

export function actionStore(db: Database) {
  const insert = db.prepare<Row & { dice: string }>(
    `INSERT INTO actions (artifact_id, number, step, interaction_id, at, kind, character_id, rolls_so_far,
       first_event, last_event, dice, restore)
     VALUES (@artifactId, @number, @step, @interactionId, @at, @kind, @characterId, @rollsSoFar,
       @firstEvent, @lastEvent, @dice, @restore)`,
  );
  const selectLast = db.prepare<[string], ActionHeading>(
    `SELECT ${HEADING}, step FROM actions WHERE artifact_id = ? ORDER BY number DESC LIMIT 1`,
  );
  const selectLastEvent = db
    .prepare<[string, number], number>(
      'SELECT last_event FROM actions WHERE artifact_id = ? AND step <= ? ORDER BY number DESC',
    )
    .pluck();
  const selectUndoable = db.prepare<[string], Row>(
    `SELECT ${HEADING}, step, restore FROM actions WHERE artifact_id = ? AND NOT undone ORDER BY number DESC LIMIT 1`,
  );
  // Whatever was undone before the newest action was made is gone for good.
  const selectRedoable = db.prepare<{ id: string }, Row>(
    `SELECT ${HEADING}, undone_at_step AS step, restore FROM actions WHERE artifact_id = @id
       AND number > coalesce((SELECT number FROM actions WHERE artifact_id = @id AND NOT undone ORDER BY number DESC), 0)
       AND undone_at_step > (SELECT step FROM actions WHERE artifact_id = @id ORDER BY number DESC)
     ORDER BY undone_at_step DESC LIMIT 1`,
  );
  const selectResets = db.prepare<[string], Row>(
    `SELECT ${HEADING}, step, restore FROM actions WHERE artifact_id = ? AND kind = 'reset' AND NOT undone
     ORDER BY number`,
  );
  const updateReversed = db.prepare<Row & { undone: number }>(
    `UPDATE actions SET undone = @undone, undone_at_step = iif(@undone, @step, NULL), step = iif(@undone, step, @step),
       restore = @restore
     WHERE artifact_id = @artifactId AND number = @number`,
  );
  const selectStep = db.prepare<[], number>('SELECT latest FROM steps').pluck();
  const advanceStep = db.prepare('UPDATE steps SET latest = latest + 1');

  return {
    latestStep: (): number => selectStep.get() as number,
    nextStep(): number {
      advanceStep.run();
      return selectStep.get() as number;
    },
    add({ reversal, ...heading }: Action, dice: { seed?: string; faces?: number[] }): void {
      insert.run({ dice: JSON.stringify(dice), restore: JSON.stringify(reversal), ...heading });
    },
    last: (artifactId: string): ActionHeading | undefined => selectLast.get(artifactId),
    lastEventAsOf: (artifactId: string, step: number): number => selectLastEvent.get(artifactId, step) ?? 0,
    undoable(listing: Listing): Action | undefined {
      const row = selectUndoable.get(listing.id);
      return row && toAction(row);
    },
    /** Its `step` is that of its undo. */
    redoable(listing: Listing): Action | undefined {
      const row = selectRedoable.get(listing);
      return row && toAction(row);
    },
    /** Those that stand, oldest first. */
    resets: (listing: Listing): Action[] => selectResets.all(listing.id).map(toAction),
    setUndone({ reversal, ...heading }: Action, undone: boolean): void {
      updateReversed.run({ ...heading, undone: Number(undone), restore: JSON.stringify(reversal) });
    },
  };
}
