import type { Form, FormValues } from '../wire.ts';

/** What a tab keeps through a reload. */
interface Memory {
  line?: string;
  /** Oldest first. */
  sentLines?: string[];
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
