import { existsSync } from 'node:fs';
import { forgetSpace, forgetUser } from '../game/privacy.ts';
import { Refusal } from '../refusal.ts';
import { copyDatabase } from '../store/database.ts';
import { openStore } from '../store/store.ts';

function checkExists(databasePath: string): void {
  if (!existsSync(databasePath)) throw new Refusal(`There is no database at ${databasePath}, so check DATABASE_PATH.`);
}

export function backUp(databasePath: string, file: string): void {
  checkExists(databasePath);
  if (existsSync(file)) throw new Refusal(`${file} already exists, so give the backup another name.`);
  copyDatabase(databasePath, file);
  console.log(`Backed up ${databasePath} to ${file}.`);
}

export async function forget(databasePath: string, whom: 'user' | 'server', id: string): Promise<void> {
  if (!/^\d{1,20}$/.test(id)) throw new Refusal(`A ${whom} id is a number, which Discord copies in Developer Mode.`);
  checkExists(databasePath);
  const store = openStore(databasePath, { waitsForLocks: true });
  try {
    await (whom === 'user' ? forgetUser : forgetSpace)(store, id);
    console.log(
      store.changeCount() > 0 ? `Deleted everything stored for ${whom} ${id}.` : `Nothing is stored for ${whom} ${id}.`,
    );
  } finally {
    store.close();
  }
}
