-- What happened, as data

ALTER TABLE actions RENAME COLUMN title TO kind; -- empty: the action has been erased

UPDATE actions SET kind = CASE kind
  WHEN 'an attempt' THEN 'attempt'
  WHEN 'a hunch' THEN 'hunch'
  WHEN 'a search for a manual' THEN 'research'
  WHEN 'a gadgeteer’s analysis' THEN 'analysis'
  WHEN 'a ruling' THEN 'ruling'
  WHEN 'a withdrawal' THEN 'withdrawal'
  WHEN 'the clearing of a row' THEN 'unforce'
  WHEN 'a forced row' THEN 'force'
  WHEN 'the opening' THEN 'opening'
  WHEN 'a handover' THEN 'handover'
  WHEN 'a request to take over' THEN 'handover-request'
  WHEN 'the closing of a request to take over' THEN 'handover-closing'
  WHEN 'an identification' THEN 'identification'
  WHEN 'a run of rolls' THEN 'run'
  WHEN 'a roll' THEN 'roll'
  WHEN 'a change of pace' THEN 'pace'
  WHEN 'a theatrical roll' THEN 'theatrical'
  WHEN 'a try at switching it off' THEN 'switch-off'
  WHEN 'a narration' THEN 'narration'
  WHEN 'a whisper' THEN 'whisper'
  WHEN 'an override' THEN 'override'
  WHEN 'a lock' THEN 'lock'
  WHEN 'an unlock' THEN 'unlock'
  WHEN 'the end of a wait' THEN 'wait-end'
  WHEN 'a delayed roll' THEN 'delayed-roll'
  WHEN 'a reset' THEN 'reset'
  ELSE kind END;

-- Version 1 stored whole records, as far as they differ from these blanks, in place of patches.
CREATE TEMP TABLE blanks (game TEXT PRIMARY KEY, condition TEXT, progress TEXT);
INSERT INTO blanks VALUES
  ('gurps',
   '{"destroyed":false,"locked":false,"solved":false,"paused":false,"opened":false,"rulings":[],"manualFound":false}',
   '{"joined":false,"trail":[],"minutes":0,"tried":[],"skill":null,"settled":[],"distance":"hands","attempts":0,
     "usedRows":[],"forcedRow":null,"request":null,
     "knowledge":{"powerSwitch":false,"primary":"none","secondary":"none","truth":false,"serendipity":false}}'),
  ('exp',
   '{"destroyed":false,"locked":false,"solved":false,"paused":false,"opened":false,"running":false,"timesStarted":0,
     "discharged":false,"performance":100,"harms":{},"awaitsReferee":false}',
   '{"joined":false,"trail":[],"minutes":0,"tried":[],"position":"start","pace":"normal","trip":null,"passed":[],
     "rolledAt":0,"activations":0,"landings":0,"switchTriedAt":0,"insight":null,"handover":null}');

UPDATE actions SET restore = json_set(restore, '$.condition',
  json_object('set', json_patch(blanks.condition, restore -> 'condition')))
FROM artifacts JOIN blanks USING (game)
WHERE artifacts.id = artifact_id AND restore -> 'progress' IS NOT NULL AND restore ->> 'condition' IS NOT NULL;

-- It kept no trips either, so all the time spent stands for one.
UPDATE actions SET restore = json_set(json_remove(restore, '$.progress'), '$.characters', json((
  SELECT json_group_object(key, json_object('set', json_patch(json_patch(blanks.progress, value),
    iif(value ->> 'position' IS NULL, '{}', json_object('trip', json_object(
      'pace', coalesce(value ->> 'pace', 'normal'), 'minutes', coalesce(value ->> 'minutes', 0)))))))
  FROM json_each(restore, '$.progress'))))
FROM artifacts JOIN blanks USING (game)
WHERE artifacts.id = artifact_id AND restore -> 'progress' IS NOT NULL;

UPDATE progress SET state = json_set(state, '$.trip', json_object(
  'pace', coalesce(state ->> 'pace', 'normal'), 'minutes', coalesce(state ->> 'minutes', 0)))
WHERE state ->> 'position' IS NOT NULL AND state ->> 'trip' IS NULL;

DROP TABLE blanks;

-- Each sentence that an override or a GM's note was stored as, with the change that it tells.
CREATE TEMP TABLE changes (sentence TEXT PRIMARY KEY, change TEXT);
INSERT INTO changes (sentence)
SELECT DISTINCT coalesce(shown ->> 'change', secret ->> 'change') FROM events WHERE type IN ('override', 'gm-note');

UPDATE changes SET change = CASE
  WHEN sentence = 'The GM rules that it has been worked out.' THEN '{"kind":"identified"}'
  WHEN sentence = 'The GM has stopped all rolls.' THEN '{"kind":"locked"}'
  WHEN sentence = 'The GM allows rolls again.' THEN '{"kind":"unlocked"}'
  WHEN sentence = 'The GM carries on.' THEN '{"kind":"carried-on"}'
  WHEN sentence = 'The GM has started this investigation over.' THEN '{"kind":"reset"}'
  WHEN sentence = 'The GM rules that it is destroyed.' THEN '{"kind":"destroyed"}'
  WHEN sentence = 'The GM rules that it is repaired.' THEN '{"kind":"repaired"}'
  WHEN sentence = 'It was destroyed before they could roll.' THEN '{"kind":"wait-ended"}'
  WHEN sentence = 'The next attempt is left to the dice again.' THEN '{"kind":"forced-row","row":null}'
  WHEN sentence GLOB '* does not fit.'
    THEN json_object('kind', 'ruling', 'skill', substr(sentence, 1, length(sentence) - 14), 'fits', json('false'))
  WHEN sentence GLOB '* fits.'
    THEN json_object('kind', 'ruling', 'skill', substr(sentence, 1, length(sentence) - 6), 'fits', json('true'))
  WHEN sentence GLOB 'The next attempt is fixed at row *'
    THEN json_object('kind', 'forced-row', 'row', CAST(substr(sentence, 34) AS INTEGER))
  WHEN sentence GLOB 'Performance is now *'
    THEN json_object('kind', 'performance', 'percent', json(rtrim(substr(sentence, 20), '%.')))
  WHEN sentence GLOB 'The GM set *' THEN json_object('kind', 'set', 'values', json_patch('{}', json_object(
    'attempts', iif(instr(sentence, 'attempts'), CAST(substr(sentence, instr(sentence, 'attempts') + 12) AS INTEGER), NULL),
    'circle', iif(instr(sentence, 'circle'), replace(substr(sentence, instr(sentence, 'circle') + 10, 1), 'S', 'start'), NULL),
    'activations',
    iif(instr(sentence, 'activations'), CAST(substr(sentence, instr(sentence, 'activations') + 15) AS INTEGER), NULL))))
END;

UPDATE events SET
  shown = json_replace(json_remove(shown, '$.solved'), '$.change', json(change)),
  secret = json_replace(secret, '$.change', json(change)),
  mark = iif(change ->> 'kind' = 'reset', 'reset', mark)
FROM changes WHERE type IN ('override', 'gm-note') AND sentence = coalesce(shown ->> 'change', secret ->> 'change');

DROP TABLE changes;

-- A marked event is ordered by its action's step.
UPDATE events SET step = actions.step FROM actions
WHERE mark = 'reset' AND actions.kind = 'reset' AND actions.artifact_id = events.artifact_id
  AND events.number BETWEEN first_event AND last_event;

UPDATE events SET shown = json_set(shown, '$.modifiers', json((
  SELECT json_group_array(json_set(value, '$.name', replace(lower(value ->> 'name'), ' ', '-')))
  FROM json_each(shown, '$.modifiers'))))
WHERE json_array_length(shown, '$.modifiers');

UPDATE events SET secret = json_set(secret, '$.secretModifiers', json((
  SELECT json_group_array(json_set(value, '$.name', replace(lower(value ->> 'name'), ' ', '-')))
  FROM json_each(secret, '$.secretModifiers'))))
WHERE json_array_length(secret, '$.secretModifiers');

-- Ways back

CREATE TABLE time_passed (
  channel_id TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
  step INTEGER NOT NULL, -- of its latest passing, or undoing
  minutes INTEGER NOT NULL,
  undone INTEGER NOT NULL,
  artifact_ids TEXT NOT NULL, -- those whose clocks it moves
  PRIMARY KEY (channel_id, step)
) STRICT, WITHOUT ROWID;

-- A version that was pruned left an empty row.
DELETE FROM versions WHERE fields = '';

-- Play belongs to the table, and words to their writer

-- A writer's copy outlives its artifact.
CREATE TABLE copies (
  user_id TEXT NOT NULL, -- empty: a writer who is unknown, or has been forgotten
  artifact_id TEXT NOT NULL,
  space_id TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  fields TEXT, -- NULL: the artifact's, as nobody has written in it since
  PRIMARY KEY (user_id, artifact_id)
) STRICT;
CREATE INDEX copies_by_artifact ON copies (artifact_id);
CREATE INDEX copies_by_space ON copies (space_id);

-- The GMs that a prepared artifact had when it last lost them all.
CREATE TABLE holders (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  gm_id TEXT NOT NULL,
  PRIMARY KEY (artifact_id, gm_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX holders_by_gm ON holders (gm_id);

CREATE TEMP TABLE sitting AS
SELECT channels.id AS channel_id, gms.id FROM channels JOIN gms
  ON gms.channel_id = iif(channels.id IN (SELECT channel_id FROM gms), channels.id, channels.parent_id);
CREATE INDEX temp.sitting_by_channel ON sitting (channel_id);

-- The keeper, and any writer who is still its GM, has seen the text as it stands.
INSERT INTO copies (user_id, artifact_id, space_id, game, name)
SELECT keeper_id, id, space_id, game, name FROM artifacts WHERE kind = 'prepared' AND keeper_id IS NOT NULL
UNION SELECT user_id, artifacts.id, space_id, game, artifacts.name FROM authors
  JOIN artifacts ON artifacts.id = artifact_id
  JOIN sitting ON sitting.channel_id = artifacts.channel_id AND sitting.id = user_id;

-- What any other writer last saw was not stored, so they get the text only as GMs of its channel.
INSERT INTO copies SELECT '', id, space_id, game, '', '{}' FROM artifacts
WHERE kind = 'prepared' AND written_by <> 'keeper';

-- Where nobody is GM, it waits for its keeper.
INSERT INTO holders SELECT id, keeper_id FROM artifacts
WHERE kind = 'prepared' AND keeper_id IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM sitting WHERE channel_id = artifacts.channel_id);

DROP TABLE sitting;
DROP TABLE authors;

-- Rebuilt, since the games' names were in a CHECK that the compiler cannot see.
CREATE TABLE rebuilt_artifacts (
  id TEXT PRIMARY KEY,
  space_id TEXT NOT NULL,
  channel_id TEXT REFERENCES channels, -- NULL: an earlier release took it out of its channel at a takeover
  game TEXT NOT NULL,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  revealed INTEGER NOT NULL,
  on_hold INTEGER NOT NULL,
  finder_id TEXT, -- who started a quick or sealed one
  clock INTEGER NOT NULL DEFAULT 0, -- minutes of game time that GMs have passed
  condition TEXT NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO rebuilt_artifacts
SELECT id, space_id, channel_id, game, kind, name, name_key, revealed, channel_id IS NULL, finder_id, clock, condition
FROM artifacts ORDER BY rowid;
DROP TABLE artifacts;
ALTER TABLE rebuilt_artifacts RENAME TO artifacts;
CREATE INDEX artifacts_by_channel ON artifacts (channel_id, name_key);
CREATE INDEX artifacts_by_space ON artifacts (space_id);
CREATE INDEX artifacts_by_finder ON artifacts (finder_id) WHERE finder_id IS NOT NULL;

ALTER TABLE events RENAME COLUMN rolled TO own_roll; -- not one that a GM made for a player

-- A lost answer

-- What Discord has yet to take: a character's card, or the whole answer to one user's call.
CREATE TABLE owed (
  key TEXT PRIMARY KEY,
  revision INTEGER NOT NULL, -- the card's, or the time of the answer
  space_id TEXT NOT NULL,
  user_id TEXT,
  artifact_id TEXT,
  character_id TEXT,
  answer TEXT
) STRICT, WITHOUT ROWID;
INSERT INTO owed (key, revision, space_id, artifact_id, character_id)
SELECT artifact_id || ' ' || character_id, revision, space_id, artifact_id, character_id
FROM progress JOIN artifacts ON id = artifact_id WHERE unseen;
ALTER TABLE progress DROP COLUMN unseen;
ALTER TABLE interactions DROP COLUMN card;

ALTER TABLE channels ADD COLUMN dismissed_step INTEGER; -- what waited there by then is left out of other channels' inboxes

-- Skills

-- A patch that splices the rulings now sets them. Undo applies patches newest first, and redo the last undone first.
CREATE TEMP TABLE spliced AS
  SELECT artifact_id, number, rulings_after((SELECT condition FROM artifacts WHERE id = a.artifact_id), (
    SELECT json_group_array(b.restore -> 'condition' ORDER BY iif(b.undone, b.undone_at_step, b.number) DESC)
    FROM actions b WHERE b.artifact_id = a.artifact_id AND b.undone = a.undone AND instr(b.restore, '"rulings"')
      AND iif(a.undone, b.undone_at_step >= a.undone_at_step, b.number >= a.number))) AS rulings
  FROM actions a WHERE instr(restore, '"splice"') AND restore -> '$.condition.splice.rulings' IS NOT NULL;
UPDATE actions SET
  restore = json_set(json_remove(restore, '$.condition.splice'), '$.condition.set.rulings', json(spliced.rulings))
FROM spliced WHERE actions.artifact_id = spliced.artifact_id AND actions.number = spliced.number;
DROP TABLE spliced;

UPDATE events SET shown = basis_as_data(shown) WHERE instr(shown, '"basis"');
UPDATE characters SET sheet = resolved_sheet(sheet) WHERE sheet -> 'skills' IS NOT NULL;
UPDATE definitions SET fields = resolved_skills(fields) WHERE instr(fields, '"only-skills"');
UPDATE versions SET fields = resolved_skills(fields) WHERE instr(fields, '"only-skills"');
UPDATE artifacts SET condition = resolved_skills(condition) WHERE instr(condition, '"rulings"');
UPDATE progress SET state = resolved_skills(state) WHERE instr(state, 'skill') OR instr(state, '"settled"');
UPDATE actions SET restore = resolved_skills(restore)
WHERE instr(restore, 'skill') OR instr(restore, '"settled"');

-- An open approach form has a second menu, whose answer would now go unread.
DELETE FROM drafts WHERE instr(content, '"other-skill"');

-- Mysteries, editions, settings and finds

-- A sealed artifact's possibilities and experiments, as JSON. Those from before there were puzzles have none.
ALTER TABLE definitions ADD COLUMN puzzle TEXT;

-- The edition of EXP that a channel's new artifacts get. Without one, a thread follows its channel.
ALTER TABLE channels ADD COLUMN edition TEXT;

-- The setting of a channel's latest invention. Without one, a thread follows its channel.
ALTER TABLE channels ADD COLUMN setting TEXT;

-- The artifacts that characters hold, by their holder and by their channel.
CREATE INDEX artifacts_by_holder ON artifacts (condition ->> 'holderId') WHERE condition ->> 'holderId' IS NOT NULL;
CREATE INDEX artifacts_held ON artifacts (channel_id, name_key) WHERE condition ->> 'holderId' IS NOT NULL;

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
