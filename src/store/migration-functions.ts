import { nameKey } from '../rules/names.ts';

/** What the migrations call, for conversions that SQL alone cannot make. */
export const MIGRATION_FUNCTIONS = { name_key: nameKey };
