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
