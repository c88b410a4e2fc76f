-- Keys now ignore the kind of dash or quote, so two of a user's characters may share one. Both stay.

CREATE TABLE rekeyed_characters (
  id TEXT PRIMARY KEY,
  space_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  sheet TEXT NOT NULL
) STRICT;
-- The order of rows says which character is the newest.
INSERT INTO rekeyed_characters SELECT id, space_id, user_id, name, name_key(name), sheet FROM characters ORDER BY rowid;
DROP TABLE characters;
ALTER TABLE rekeyed_characters RENAME TO characters;
CREATE INDEX characters_by_user ON characters (user_id, space_id);
CREATE INDEX characters_by_space ON characters (space_id);

UPDATE artifacts SET name_key = name_key(name) WHERE name_key <> name_key(name);

-- EXP weapons that have gone off. Each discharge holds until the next reset for everyone.
CREATE TEMP TABLE exp_resets AS
  SELECT artifact_id, number FROM events
  WHERE NOT undone AND character_id IS NULL AND shown ->> 'change' = 'The GM has started this investigation over.';
CREATE INDEX temp.exp_resets_by_artifact ON exp_resets (artifact_id, number);
CREATE TEMP TABLE discharges AS
  SELECT artifact_id, number,
    (SELECT min(r.number) FROM exp_resets r WHERE r.artifact_id = e.artifact_id AND r.number > e.number) AS until
  FROM events e WHERE type = 'aid-roll' AND NOT undone AND shown ->> 'damage' IS NOT NULL;
CREATE INDEX temp.discharges_by_artifact ON discharges (artifact_id, number);

-- Undoing the discharge must put back the condition that it found, which is the next one stored.
UPDATE actions AS a SET restore = json_set(restore, '$.condition', json(coalesce(
  (SELECT later.restore -> 'condition' FROM actions later
   WHERE later.artifact_id = a.artifact_id AND later.number > a.number AND NOT later.undone
     AND later.restore -> 'condition' IS NOT NULL ORDER BY later.number LIMIT 1),
  (SELECT condition FROM artifacts WHERE id = a.artifact_id))))
WHERE restore -> 'condition' IS NULL AND EXISTS (
  SELECT 1 FROM discharges d WHERE d.artifact_id = a.artifact_id AND d.number BETWEEN a.first_event AND a.last_event);
UPDATE actions AS a SET restore = json_set(restore, '$.condition.discharged', json('true'))
WHERE restore -> 'condition' IS NOT NULL AND EXISTS (
  SELECT 1 FROM discharges d
  WHERE d.artifact_id = a.artifact_id AND a.first_event > d.number AND a.first_event <= coalesce(d.until, a.first_event));
UPDATE artifacts SET condition = json_set(condition, '$.discharged', json('true'))
WHERE id IN (SELECT artifact_id FROM discharges WHERE until IS NULL);

-- A persona in mid-trip: the minutes of her rolls since she last left Start.
UPDATE progress AS p SET state = json_set(state, '$.trip', json_object(
  'pace', coalesce(state ->> 'pace', 'normal'),
  'minutes', (
    SELECT total(shown ->> 'minutes') FROM events e
    WHERE e.artifact_id = p.artifact_id AND e.character_id = p.character_id AND type = 'aid-roll' AND NOT undone
      AND number > (
        SELECT coalesce(max(b.number - coalesce(b.shown ->> 'lapsed' AND length(b.shown ->> 'to') = 1, 0)), 0) FROM events b
        WHERE b.artifact_id = p.artifact_id AND coalesce(b.character_id, p.character_id) = p.character_id AND NOT b.undone
          AND (b.type IN ('aid-step-aside', 'aid-take-over') OR length(b.shown ->> 'to') > 1 OR b.shown ->> 'lapsed'
            OR b.shown ->> 'change' LIKE 'The GM set the circle to Start%'
            OR b.shown ->> 'change' = 'The GM has started this investigation over.')))))
WHERE state ->> 'position' IS NOT NULL;

-- A prepared artifact that has only ever had theatrical rolls carries on under that system.
UPDATE definitions AS d SET fields = json_set(fields, '$.system', 'theatrical')
WHERE artifact_id IN (SELECT id FROM artifacts WHERE preparer_id IS NOT NULL)
  AND EXISTS (SELECT 1 FROM events e WHERE e.artifact_id = d.artifact_id AND type = 'aid-theatrical' AND NOT undone)
  AND NOT EXISTS (SELECT 1 FROM events e WHERE e.artifact_id = d.artifact_id AND type = 'aid-roll' AND NOT undone);

DROP TABLE discharges;
DROP TABLE exp_resets;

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

-- Version 1 erased a user's events, but left their actions and dice.
UPDATE actions AS a SET
  interaction_id = '', at = 0, title = '', character_id = NULL, undone = 1, dice = '{}', restore = '{}'
WHERE NOT instr(restore -> 'progress', character_id)
  OR (first_event <= last_event AND NOT EXISTS (
    SELECT 1 FROM events e WHERE e.artifact_id = a.artifact_id AND e.number BETWEEN first_event AND last_event));

CREATE INDEX drafts_by_space ON drafts (space_id);
CREATE INDEX drafts_by_user ON drafts (user_id);
DELETE FROM drafts
WHERE content ->> '$.call.route' = 'fields' AND content ->> '$.call.args[0]' NOT IN (SELECT id FROM artifacts);
-- A refused form holds what was typed, but not what it first showed, so none of its inputs may pass for untouched.
UPDATE drafts SET content = json_set(content, '$.form.inputs', (
  SELECT json_group_array(json_set(input.value, '$.original', '(not recorded)')) FROM json_each(content, '$.form.inputs') AS input))
WHERE content ->> '$.call.route' = 'fields' AND content ->> '$.consent.submitted' AND content -> 'form' IS NOT NULL;

-- The table

-- Whoever has rolled is near, unless a row here says otherwise.
CREATE TABLE presence (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  character_id TEXT NOT NULL REFERENCES characters ON DELETE CASCADE,
  near INTEGER NOT NULL,
  PRIMARY KEY (artifact_id, character_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX presence_by_character ON presence (character_id);

ALTER TABLE artifacts ADD COLUMN finder_id TEXT; -- who started a quick or sealed one
CREATE INDEX artifacts_by_finder ON artifacts (finder_id) WHERE finder_id IS NOT NULL;
UPDATE artifacts SET finder_id = (
  SELECT min(user_id) FROM characters WHERE space_id = artifacts.space_id HAVING count(DISTINCT user_id) = 1)
WHERE kind = 'quick' AND channel_id = space_id; -- in a DM

CREATE TABLE met_purposes (
  space_id TEXT NOT NULL,
  purpose_id TEXT NOT NULL,
  PRIMARY KEY (space_id, purpose_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE notes ADD COLUMN author_id TEXT; -- who typed its words
ALTER TABLE notes ADD COLUMN optional INTEGER NOT NULL DEFAULT 0; -- asked of a table that has no GM
CREATE INDEX notes_by_author ON notes (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX notes_asked ON notes (artifact_id) WHERE words IS NULL AND closed_by IS NULL AND NOT undone AND NOT optional;

-- The campaign

-- NULL: as the parent channel.
ALTER TABLE channels ADD COLUMN rolls_per_day INTEGER;
ALTER TABLE channels ADD COLUMN pause_on_harm INTEGER;

ALTER TABLE events ADD COLUMN rolled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN mark TEXT; -- 'solved' or 'harm', for the recap and the inbox
ALTER TABLE events ADD COLUMN step INTEGER NOT NULL DEFAULT 0; -- only of a marked one
UPDATE events SET
  rolled = type LIKE 'enigma-%' OR type IN ('aid-roll', 'aid-theatrical') OR shown -> 'roll' IS NOT NULL,
  mark = CASE
    WHEN shown ->> 'destroyed' OR shown ->> 'outcome' IN ('catastrophe', 'misfire', 'injury')
      OR (type = 'aid-roll' AND shown ->> 'damage' IS NOT NULL) THEN 'harm'
    WHEN shown ->> 'outcome' IN ('mastery', 'serendipity') OR shown ->> 'to' = 'identified'
      OR (type IN ('enigma-gadgeteer', 'aid-theatrical') AND shown ->> 'success')
      OR shown ->> 'change' = 'The GM rules that it has been worked out.' THEN 'solved'
  END;
CREATE INDEX events_marked ON events (artifact_id, at, step, mark) WHERE mark IS NOT NULL AND NOT undone;

CREATE TABLE inbox_visits (
  user_id TEXT NOT NULL,
  space_id TEXT NOT NULL,
  step INTEGER NOT NULL,
  PRIMARY KEY (user_id, space_id)
) STRICT, WITHOUT ROWID;
