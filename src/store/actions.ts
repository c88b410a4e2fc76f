import type { Database } from 'better-sqlite3';
import type { Definition } from '../model/fields.ts';
import type { Condition, Progress } from '../model/state.ts';

/** What an undo puts back, each record as far as it differs from a blank one. */
export interface Restore {
  condition?: Partial<Condition>;
  /** Only a quick artifact's, as its options can change with a roll. */
  definition?: Definition;
  progress: Record<string, Partial<Progress>>;
  /** Whether players saw the action, and whose cards it changed. */
  visible: boolean;
  cards: string[];
}

export interface ActionHeading {
  artifactId: string;
  number: number;
  interactionId: string;
  at: number;
  title: string;
  rollsSoFar: number;
  firstEvent: number;
  lastEvent: number;
}

export interface LoggedAction extends ActionHeading {
  dice: { seed?: string; faces?: number[] };
  restore: Restore;
}

type Row = ActionHeading & { dice: string; restore: string };

const HEADING = `artifact_id AS artifactId, number, interaction_id AS interactionId, at, title,
  rolls_so_far AS rollsSoFar, first_event AS firstEvent, last_event AS lastEvent`;

export function actionStore(db: Database) {
  const insert = db.prepare<Row>(
    `INSERT INTO actions (artifact_id, number, interaction_id, at, title, rolls_so_far, first_event, last_event, dice, restore)
     VALUES (@artifactId, @number, @interactionId, @at, @title, @rollsSoFar, @firstEvent, @lastEvent, @dice, @restore)`,
  );
  const selectLast = db.prepare<[string], ActionHeading>(
    `SELECT ${HEADING} FROM actions WHERE artifact_id = ? ORDER BY number DESC LIMIT 1`,
  );
  const selectUndoable = db.prepare<[string], Row>(
    `SELECT ${HEADING}, dice, restore FROM actions WHERE artifact_id = ? AND NOT undone ORDER BY number DESC LIMIT 1`,
  );
  const updateUndone = db.prepare<[string, number]>(
    'UPDATE actions SET undone = 1 WHERE artifact_id = ? AND number = ?',
  );

  return {
    add(action: LoggedAction): void {
      insert.run({ ...action, dice: JSON.stringify(action.dice), restore: JSON.stringify(action.restore) });
    },
    last: (artifactId: string): ActionHeading | undefined => selectLast.get(artifactId),
    undoable(artifactId: string): LoggedAction | undefined {
      const row = selectUndoable.get(artifactId);
      return row && { ...row, dice: JSON.parse(row.dice), restore: JSON.parse(row.restore) };
    },
    markUndone: ({ artifactId, number }: ActionHeading): void => void updateUndone.run(artifactId, number),
  };
}
