-- The artifacts that characters hold, by their holder and by their channel.
CREATE INDEX artifacts_by_holder ON artifacts (condition ->> 'holderId') WHERE condition ->> 'holderId' IS NOT NULL;
CREATE INDEX artifacts_held ON artifacts (channel_id, name_key) WHERE condition ->> 'holderId' IS NOT NULL;
