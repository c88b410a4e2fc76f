import type { Act } from '../model/acts.ts';
import type { Listing } from '../model/artifact.ts';
import type { Definition } from '../model/fields.ts';
import type { Patch } from '../model/patch.ts';
import { part, type Sql } from './sql.ts';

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

const HEADING = part`artifact_id AS artifactId, number, interaction_id AS interactionId, at, kind,
  character_id AS characterId, rolls_so_far AS rollsSoFar, first_event AS firstEvent, last_event AS lastEvent`;

const toAction = ({ restore, ...heading }: Row): Action => ({ reversal: JSON.parse(restore), ...heading });

export function actionStore({ rows, row, cell, run }: Sql) {
  const latestStep = () => cell<number>`SELECT latest FROM steps` as number;
  return {
    latestStep,
    nextStep(): number {
      run`UPDATE steps SET latest = latest + 1`;
      return latestStep();
    },
    add: (action: Action, dice: { seed?: string; faces?: number[] }) =>
      run`INSERT INTO actions (artifact_id, number, step, interaction_id, at, kind, character_id, rolls_so_far,
            first_event, last_event, dice, restore)
          VALUES (${action.artifactId}, ${action.number}, ${action.step}, ${action.interactionId}, ${action.at},
            ${action.kind}, ${action.characterId}, ${action.rollsSoFar}, ${action.firstEvent}, ${action.lastEvent},
            ${JSON.stringify(dice)}, ${JSON.stringify(action.reversal)})`,
    last: (id: string) =>
      row<ActionHeading>`SELECT ${HEADING}, step FROM actions WHERE artifact_id = ${id} ORDER BY number DESC LIMIT 1`,
    lastVisible: (id: string) =>
      cell<number>`SELECT number FROM actions WHERE artifact_id = ${id} AND restore ->> 'visible' ORDER BY number DESC`,
    lastEventAsOf: (id: string, step: number) =>
      cell<number>`SELECT last_event FROM actions WHERE artifact_id = ${id} AND step <= ${step} ORDER BY number DESC` ??
      0,
    undoable: ({ id }: Listing, orSecret = true) =>
      rows<Row>`SELECT ${HEADING}, step, restore FROM actions WHERE artifact_id = ${id} AND NOT undone
                AND (${orSecret} OR restore ->> 'visible') ORDER BY number DESC LIMIT 1`.map(toAction)[0],
    /** Its `step` is that of its undo. Whatever was undone before the newest action was made is gone for good. */
    redoable: ({ id }: Listing) =>
      rows<Row>`SELECT ${HEADING}, undone_at_step AS step, restore FROM actions WHERE artifact_id = ${id}
        AND number > coalesce((SELECT number FROM actions WHERE artifact_id = ${id} AND NOT undone
          ORDER BY number DESC), 0)
        AND undone_at_step > (SELECT step FROM actions WHERE artifact_id = ${id} ORDER BY number DESC)
        ORDER BY undone_at_step DESC LIMIT 1`.map(toAction)[0],
    /** Those that stand, oldest first. */
    resets: ({ id }: Listing) =>
      rows<Row>`SELECT ${HEADING}, step, restore FROM actions WHERE artifact_id = ${id} AND kind = 'reset'
        AND NOT undone
                ORDER BY number`.map(toAction),
    setUndone: ({ artifactId, number, step, reversal }: Action, undone: boolean) =>
      run`UPDATE actions SET undone = ${undone}, undone_at_step = ${undone ? step : null},
            step = iif(${undone}, step, ${step}), restore = ${JSON.stringify(reversal)}
          WHERE artifact_id = ${artifactId} AND number = ${number}`,
  };
}
