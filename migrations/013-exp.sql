-- The edition of EXP that a channel's new artifacts get. Without one, a thread follows its channel.
ALTER TABLE channels ADD COLUMN edition TEXT;
