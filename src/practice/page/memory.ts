import type { Form, FormValues } from '../wire.ts';

/** What is in the command box. */
export interface Draft {
  path?: string;
  /** By option. */
  texts?: Record<string, string>;
  line?: string;
}

/** What a tab keeps through a reload. */
interface Memory {
  draft?: Draft;
  openForm?: { form: Form; values: FormValues };
}

const KEY = 'curio';

// A browser that forbids storage throws. The page then only forgets on a reload.

function stored(): Memory {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

export const memory: Readonly<Memory> = stored();

export function remember(changes: Memory): void {
  Object.assign(memory, changes);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {}
}
