-- Idle servers

-- Each server or DM that has a channel or a character stored. Earlier versions dated only rolls, and a GM may have
-- prepared for months without one, so all count as used now.
CREATE TABLE spaces (
  id TEXT PRIMARY KEY,
  used_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
) STRICT, WITHOUT ROWID;
INSERT INTO spaces (id) SELECT space_id FROM channels UNION SELECT space_id FROM characters;
