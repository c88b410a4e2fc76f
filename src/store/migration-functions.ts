import { nameKey } from '../rules/names.ts';
import { SKILL_MIGRATION } from './skill-migration.ts';

/** What the migrations call, for conversions that SQL alone cannot make. */
export const MIGRATION_FUNCTIONS = { ...SKILL_MIGRATION, name_key: nameKey };
