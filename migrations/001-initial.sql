-- A "space" is a server, or a DM's own channel. JSON columns hold only what differs from a blank record.

CREATE TABLE channels (
  id TEXT PRIMARY KEY,
  space_id TEXT NOT NULL,
  parent_id TEXT, -- threads only
  quick_play INTEGER, -- NULL: as the parent
  entered_dice TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX channels_by_space ON channels (space_id);
CREATE INDEX channels_by_parent ON channels (parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE gms (
  channel_id TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
  id TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('user', 'role')),
  PRIMARY KEY (channel_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX gms_by_id ON gms (id);

CREATE TABLE characters (
  id TEXT PRIMARY KEY,
  space_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  sheet TEXT NOT NULL,
  UNIQUE (user_id, space_id, name_key)
) STRICT;
CREATE INDEX characters_by_space ON characters (space_id);

CREATE TABLE active_characters (
  channel_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  character_id TEXT NOT NULL REFERENCES characters ON DELETE CASCADE,
  PRIMARY KEY (channel_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX active_characters_by_character ON active_characters (character_id);

CREATE TABLE artifacts (
  id TEXT PRIMARY KEY,
  space_id TEXT NOT NULL,
  channel_id TEXT REFERENCES channels, -- NULL: held for its preparer after a takeover
  preparer_id TEXT, -- NULL: a quick artifact
  preparer_seat TEXT, -- the user or role id by which the preparer is a GM there
  game TEXT NOT NULL CHECK (game IN ('gurps', 'exp')),
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  revealed INTEGER NOT NULL,
  clock INTEGER NOT NULL DEFAULT 0, -- minutes of game time that GMs have passed
  condition TEXT NOT NULL DEFAULT '{}'
) STRICT;
CREATE INDEX artifacts_by_channel ON artifacts (channel_id, name_key);
CREATE INDEX artifacts_by_space ON artifacts (space_id);
CREATE INDEX artifacts_by_preparer ON artifacts (preparer_id) WHERE preparer_id IS NOT NULL;

-- Apart from artifacts, so that listing them or changing one's condition does not touch its long texts.
CREATE TABLE definitions (
  artifact_id TEXT PRIMARY KEY REFERENCES artifacts ON DELETE CASCADE,
  fields TEXT NOT NULL
) STRICT;

CREATE TABLE progress (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  character_id TEXT NOT NULL REFERENCES characters ON DELETE CASCADE,
  revision INTEGER NOT NULL, -- only grows, even through an undo
  unseen INTEGER NOT NULL, -- Discord has not yet accepted a card for the latest roll
  state TEXT NOT NULL,
  PRIMARY KEY (artifact_id, character_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX progress_by_character ON progress (character_id);

CREATE TABLE actions (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  number INTEGER NOT NULL,
  interaction_id TEXT NOT NULL,
  at INTEGER NOT NULL,
  title TEXT NOT NULL,
  rolls_so_far INTEGER NOT NULL,
  first_event INTEGER NOT NULL,
  last_event INTEGER NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0,
  dice TEXT NOT NULL, -- the seed and the faces
  restore TEXT NOT NULL, -- what an undo puts back
  PRIMARY KEY (artifact_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  number INTEGER NOT NULL,
  type TEXT NOT NULL,
  character_id TEXT, -- outlives its character, whose rolls stay in history without a name
  undone INTEGER NOT NULL DEFAULT 0,
  shown TEXT, -- NULL: players never learn that it happened
  secret TEXT NOT NULL,
  PRIMARY KEY (artifact_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
  id TEXT PRIMARY KEY,
  artifact_id TEXT NOT NULL REFERENCES artifacts ON DELETE CASCADE,
  character_id TEXT,
  topic TEXT NOT NULL,
  words TEXT, -- NULL: the GM is asked to narrate
  made_by INTEGER NOT NULL, -- action numbers, for undo
  closed_by INTEGER
) STRICT;
CREATE INDEX notes_by_artifact ON notes (artifact_id, made_by);
CREATE INDEX notes_known ON notes (artifact_id, character_id) WHERE words IS NOT NULL AND closed_by IS NULL;

-- A command that waits for a form or a confirmation.
CREATE TABLE drafts (
  id TEXT PRIMARY KEY,
  space_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  at INTEGER NOT NULL,
  content TEXT NOT NULL
) STRICT;
CREATE INDEX drafts_by_age ON drafts (at);

-- Recent interactions that changed something, so that one delivered twice is done once.
CREATE TABLE interactions (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  card TEXT
) STRICT;
