import type { Database } from 'better-sqlite3';
import { MODELS } from '../model/state.ts';

// What the inbox, the recap, the quota and the list of idle servers read, so that none has to search a whole server.
// Triggers keep it true whoever writes. They are temporary, so that no migration has to carry them over.

type Row = 'old' | 'new';

const WAITING_KEYS = [...Object.values(MODELS).map(({ waitingKey }) => waitingKey), 'guess', 'proposal'];

const isWaiting = (json: string): string =>
  `(${WAITING_KEYS.map((key) => `instr(${json}, '"${key}":')`).join(' OR ')})`;

const flagWaiting = (id: string): string => `UPDATE artifacts SET waits = ${isWaiting('condition')}
  OR EXISTS (SELECT 1 FROM progress WHERE artifact_id = ${id} AND ${isWaiting('state')}) WHERE id = ${id}`;

const flagAsks = (row: Row): string => `UPDATE artifacts SET asks = EXISTS (
  SELECT 1 FROM notes WHERE artifact_id = artifacts.id AND words IS NULL AND closed_by IS NULL AND NOT undone AND NOT optional)
  WHERE id = ${row}.artifact_id`;

const ADD_HIGHLIGHT = `INSERT INTO highlights (artifact_id, number, channel_id, revealed, step, at, mark)
  SELECT id, new.number, channel_id, revealed, new.step, new.at, new.mark
  FROM artifacts WHERE id = new.artifact_id AND new.mark IS NOT NULL AND NOT new.undone`;
const DROP_HIGHLIGHT = 'DELETE FROM highlights WHERE artifact_id = old.artifact_id AND number = old.number';

const ADD_SPACE = 'INSERT INTO spaces (id) VALUES (new.space_id) ON CONFLICT DO NOTHING';
const DROP_EMPTY_SPACE = `DELETE FROM spaces WHERE id = old.space_id
  AND NOT EXISTS (SELECT 1 FROM channels WHERE space_id = old.space_id)
  AND NOT EXISTS (SELECT 1 FROM characters WHERE space_id = old.space_id)`;

const addBytes = (bytes: string, artifactId: string): string =>
  `UPDATE spaces SET bytes = bytes + ${bytes} WHERE id = (SELECT space_id FROM artifacts WHERE id = ${artifactId})`;

const TRIGGERS: [when: string, statements: string][] = [
  [`AFTER INSERT ON progress WHEN ${isWaiting('new.state')}`, flagWaiting('new.artifact_id')],
  [`AFTER UPDATE OF state ON progress WHEN ${isWaiting('old.state || new.state')}`, flagWaiting('new.artifact_id')],
  [`AFTER DELETE ON progress WHEN ${isWaiting('old.state')}`, flagWaiting('old.artifact_id')],
  [`AFTER UPDATE OF condition ON artifacts WHEN ${isWaiting('old.condition || new.condition')}`, flagWaiting('new.id')],

  ['AFTER INSERT ON notes WHEN new.words IS NULL', flagAsks('new')],
  ['AFTER UPDATE ON notes WHEN old.words IS NULL OR new.words IS NULL', flagAsks('new')],
  ['AFTER DELETE ON notes WHEN old.words IS NULL', flagAsks('old')],

  ['AFTER INSERT ON events WHEN new.mark IS NOT NULL', ADD_HIGHLIGHT],
  ['AFTER UPDATE OF undone, mark ON events', `${DROP_HIGHLIGHT}; ${ADD_HIGHLIGHT}`],
  ['AFTER DELETE ON events WHEN old.mark IS NOT NULL', DROP_HIGHLIGHT],
  [
    'AFTER UPDATE OF channel_id, revealed ON artifacts WHEN (old.channel_id, old.revealed) IS NOT (new.channel_id, new.revealed)',
    'UPDATE highlights SET channel_id = new.channel_id, revealed = new.revealed WHERE artifact_id = new.id',
  ],

  ['AFTER INSERT ON definitions', addBytes('octet_length(new.fields)', 'new.artifact_id')],
  [
    'AFTER UPDATE OF fields ON definitions',
    addBytes('octet_length(new.fields) - octet_length(old.fields)', 'new.artifact_id'),
  ],
  [
    'BEFORE DELETE ON artifacts',
    addBytes('(SELECT -total(octet_length(fields)) FROM definitions WHERE artifact_id = old.id)', 'old.id'),
  ],

  ['AFTER INSERT ON channels', ADD_SPACE],
  ['AFTER INSERT ON characters', ADD_SPACE],
  ['AFTER DELETE ON channels', DROP_EMPTY_SPACE],
  ['AFTER DELETE ON characters', DROP_EMPTY_SPACE],
];

export function keepLookups(db: Database): void {
  for (const [index, [when, statements]] of TRIGGERS.entries())
    db.exec(`CREATE TEMP TRIGGER lookup_${index} ${when} BEGIN ${statements}; END`);
}
