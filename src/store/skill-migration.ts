import type { Skill } from '../rules/gurps/skills.ts';

// What versions 1 and 2 stored about skills, in today's shapes.

function basisFrom(words: string) {
  const [, from, penalty] = /^default, (\w+)−(\d+)$/.exec(words) ?? [];
  return from ? { from, modifier: -Number(penalty) } : 'here';
}

/** Version 1 stored no origins. A skill that has outlasted an import was typed; any other may be a file's. */
function resolvedSheet(json: string): string {
  const sheet = JSON.parse(json);
  const origin = sheet.lastImport ? 'hand' : 'import';
  return JSON.stringify({ ...sheet, skills: sheet.skills?.map((skill: Skill) => ({ origin, ...skill })) });
}

export const SKILL_MIGRATION = {
  basis_as_data: (json: string) =>
    JSON.stringify(JSON.parse(json, (key, value) => (key === 'basis' ? basisFrom(value) : value))),
  resolved_sheet: resolvedSheet,
};
