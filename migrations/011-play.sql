-- A sealed artifact's possibilities and experiments, as JSON. Those from before there were puzzles have none.
ALTER TABLE definitions ADD COLUMN puzzle TEXT;
