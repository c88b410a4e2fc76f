-- Who owns a secret

ALTER TABLE artifacts RENAME COLUMN preparer_id TO keeper_id; -- whoever last wrote in it
ALTER TABLE artifacts DROP COLUMN preparer_seat;
ALTER TABLE artifacts ADD COLUMN kind TEXT NOT NULL DEFAULT 'quick';
ALTER TABLE artifacts ADD COLUMN written_by TEXT NOT NULL DEFAULT 'nobody';
ALTER TABLE artifacts ADD COLUMN ruled_unseen INTEGER NOT NULL DEFAULT 0;
-- What players last saw of one that is now hidden: its name, and how many of its events.
ALTER TABLE artifacts ADD COLUMN seen_name TEXT;
ALTER TABLE artifacts ADD COLUMN seen_events INTEGER NOT NULL DEFAULT 0;
DROP INDEX artifacts_by_preparer;
CREATE INDEX artifacts_by_keeper ON artifacts (keeper_id) WHERE keeper_id IS NOT NULL;

CREATE TABLE authors (
  user_id TEXT NOT NULL,
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  name TEXT, -- the artifact's, when they last wrote in it: a later one may be a secret
  PRIMARY KEY (user_id, artifact_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX authors_by_artifact ON authors (artifact_id);

INSERT INTO authors SELECT keeper_id, id, iif(revealed, name, NULL) FROM artifacts WHERE keeper_id IS NOT NULL;
UPDATE artifacts SET kind = 'prepared', written_by = 'keeper' WHERE keeper_id IS NOT NULL;

-- Version 1 recorded no writers, so any other GM of the channel may have written. Such an artifact counts as several
-- people's, and is kept by a sitting GM: its preparer if they are one by name.
CREATE TEMP TABLE sitting AS
  SELECT channels.id AS channel_id, gms.id, gms.kind FROM channels JOIN gms
  ON gms.channel_id = iif(channels.id IN (SELECT channel_id FROM gms), channels.id, channels.parent_id);
CREATE INDEX temp.sitting_by_channel ON sitting (channel_id);
UPDATE artifacts SET
  written_by = 'several',
  keeper_id = coalesce(
    (SELECT id FROM sitting WHERE channel_id = artifacts.channel_id AND id = artifacts.keeper_id),
    (SELECT id FROM sitting WHERE channel_id = artifacts.channel_id ORDER BY kind DESC, id LIMIT 1))
WHERE kind = 'prepared'
  AND EXISTS (SELECT 1 FROM sitting WHERE channel_id = artifacts.channel_id AND id <> artifacts.keeper_id);
DROP TABLE sitting;

-- Rolls are made only while an artifact is revealed.
UPDATE artifacts SET seen_events = coalesce(
  (SELECT max(number) FROM events WHERE artifact_id = artifacts.id AND (type LIKE 'enigma-%' OR type LIKE 'aid-%')), 0)
WHERE NOT revealed;

-- Ways back

-- One count orders every act, whatever the host's clock does.
CREATE TABLE steps (latest INTEGER NOT NULL) STRICT;

ALTER TABLE actions ADD COLUMN step INTEGER NOT NULL DEFAULT 0;
ALTER TABLE actions ADD COLUMN undone_at_step INTEGER; -- NULL: it cannot be redone
ALTER TABLE actions ADD COLUMN character_id TEXT; -- whose own act it was
UPDATE actions SET step = ordered.step
FROM (SELECT artifact_id, number, row_number() OVER (ORDER BY CAST(interaction_id AS INTEGER), number) AS step FROM actions) AS ordered
WHERE actions.artifact_id = ordered.artifact_id AND actions.number = ordered.number;
UPDATE actions SET character_id = restore ->> iif(title = 'a handover', '$.cards[1]', '$.cards[0]')
WHERE title NOT IN ('a ruling', 'a narration', 'a forced row', 'an override', 'an identification', 'a reset');
INSERT INTO steps SELECT count(*) FROM actions;

ALTER TABLE events ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
UPDATE events SET at = timed.at
FROM (SELECT actions.artifact_id, events.number, actions.at FROM actions CROSS JOIN events
      ON events.artifact_id = actions.artifact_id AND events.number BETWEEN first_event AND last_event) AS timed
WHERE events.artifact_id = timed.artifact_id AND events.number = timed.number;

ALTER TABLE notes ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notes ADD COLUMN reopened_by INTEGER; -- the undone action that had closed it
DELETE FROM notes WHERE character_id NOT IN (SELECT id FROM characters) AND words IS NULL;

-- The step of the GMs' latest act that undo leaves alone.
ALTER TABLE channels ADD COLUMN lasting_step INTEGER NOT NULL DEFAULT 0;

-- For each character, and for anyone, the latest entry that is not undone is what waits.
CREATE TABLE entered_dice (
  channel_id TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
  character_id TEXT REFERENCES characters ON DELETE CASCADE, -- NULL: whoever rolls next
  faces TEXT NOT NULL,
  step INTEGER NOT NULL,
  undone_at_step INTEGER
) STRICT;
CREATE INDEX entered_dice_by_channel ON entered_dice (channel_id, step);
CREATE INDEX entered_dice_by_character ON entered_dice (character_id) WHERE character_id IS NOT NULL;
INSERT INTO entered_dice (channel_id, character_id, faces, step)
  SELECT id, entered_dice ->> 'characterId', entered_dice -> 'faces', 0 FROM channels
  WHERE entered_dice IS NOT NULL
    AND (entered_dice ->> 'characterId' IS NULL OR entered_dice ->> 'characterId' IN (SELECT id FROM characters));
ALTER TABLE channels DROP COLUMN entered_dice;

-- What an edit or an import wrote over.
CREATE TABLE versions (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  step INTEGER NOT NULL,
  name TEXT NOT NULL,
  fields TEXT NOT NULL,
  PRIMARY KEY (artifact_id, step)
) STRICT;
CREATE INDEX versions_by_step ON versions (step);

-- Privacy

-- Where a deleted character played, so that its player can still export or erase its rolls.
CREATE TABLE former_characters (
  user_id TEXT NOT NULL,
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  character_id TEXT NOT NULL,
  PRIMARY KEY (user_id, artifact_id, character_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_characters_by_artifact ON former_characters (artifact_id);

CREATE INDEX drafts_by_space ON drafts (space_id);
DELETE FROM drafts
WHERE content ->> '$.call.route' = 'fields' AND content ->> '$.call.args[0]' NOT IN (SELECT id FROM artifacts);
