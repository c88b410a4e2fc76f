-- Skills

UPDATE events SET shown = basis_as_data(shown) WHERE instr(shown, '"basis"');
UPDATE progress SET state = basis_as_data(state) WHERE instr(state, '"basis"');
UPDATE actions SET restore = basis_as_data(restore) WHERE instr(restore, '"basis"');
UPDATE characters SET sheet = resolved_sheet(sheet) WHERE instr(sheet, '"skills"');
