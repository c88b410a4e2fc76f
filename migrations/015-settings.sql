-- The setting of a channel's latest invention. Without one, a thread follows its channel.
ALTER TABLE channels ADD COLUMN setting TEXT;
