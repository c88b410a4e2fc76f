-- Idle servers

-- Each server or DM that has a channel or a character stored. Earlier versions dated only rolls, and a GM may have
-- prepared for months without one, so all count as used now.
CREATE TABLE spaces (
  id TEXT PRIMARY KEY,
  used_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
  bytes INTEGER NOT NULL DEFAULT 0 -- of its artifacts' texts
) STRICT, WITHOUT ROWID;
INSERT INTO spaces (id) SELECT space_id FROM channels UNION SELECT space_id FROM characters;

-- Large servers. src/store/lookups.ts keeps these true from here on, so this comes after any change to their sources.

UPDATE spaces SET bytes = (
  SELECT total(octet_length(fields)) FROM artifacts JOIN definitions ON artifact_id = artifacts.id WHERE space_id = spaces.id);

ALTER TABLE artifacts ADD COLUMN waits INTEGER NOT NULL DEFAULT 0; -- play may be waiting for a GM's ruling
ALTER TABLE artifacts ADD COLUMN asks INTEGER NOT NULL DEFAULT 0; -- a GM may be asked to narrate
UPDATE artifacts SET waits = 1
WHERE instr(condition, '"awaitsReferee":') OR id IN (SELECT artifact_id FROM progress WHERE instr(state, '"request":'));
UPDATE artifacts SET asks = 1
WHERE id IN (SELECT artifact_id FROM notes WHERE words IS NULL AND closed_by IS NULL AND NOT undone AND NOT optional);
CREATE INDEX artifacts_waiting ON artifacts (channel_id, name_key) WHERE waits;
CREATE INDEX artifacts_asking ON artifacts (channel_id, name_key) WHERE asks;
CREATE INDEX artifacts_paused ON artifacts (channel_id, name_key) WHERE condition ->> 'paused';

-- The marked events that have not been taken back, by where their artifact is now.
CREATE TABLE highlights (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  number INTEGER NOT NULL,
  channel_id TEXT,
  revealed INTEGER NOT NULL,
  step INTEGER NOT NULL,
  at INTEGER NOT NULL,
  mark TEXT NOT NULL,
  PRIMARY KEY (artifact_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO highlights SELECT id, number, channel_id, revealed, step, at, mark
FROM events JOIN artifacts ON id = artifact_id WHERE mark IS NOT NULL AND NOT undone;
CREATE INDEX highlights_by_channel ON highlights (channel_id, step, at, number, mark, revealed);
DROP INDEX events_marked;

DROP INDEX notes_asked;
CREATE INDEX notes_asked ON notes (artifact_id, made_by) WHERE words IS NULL AND closed_by IS NULL AND NOT undone;
DROP INDEX notes_known;
CREATE INDEX notes_known ON notes (artifact_id, character_id, topic)
WHERE words IS NOT NULL AND closed_by IS NULL AND NOT undone;
DROP INDEX artifacts_by_space;
CREATE INDEX artifacts_by_space ON artifacts (space_id, name_key);
