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
