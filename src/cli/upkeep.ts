import { existsSync, statSync } from 'node:fs';
import { forgetSpace, forgetUser } from '../game/privacy.ts';
import { Refusal } from '../refusal.ts';
import { backUpDatabase, restoreDatabase } from '../store/backups.ts';
import { explainFailure } from '../store/database.ts';
import { openStore } from '../store/store.ts';

/** `existsSync` would also deny a file in a folder that is closed to this user. */
function isMissing(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') return true;
    throw new Refusal(`This user may not look for ${path}, so check the permissions of the folders above it.`);
  }
}

function checkExists(databasePath: string): void {
  if (isMissing(databasePath)) throw new Refusal(`There is no database at ${databasePath}, so check DATABASE_PATH.`);
}

function backUp(databasePath: string, file: string): string {
  checkExists(databasePath);
  if (existsSync(file)) throw new Refusal(`${file} already exists, so give the backup another name.`);
  backUpDatabase(databasePath, file);
  return `Backed up ${databasePath} to ${file}.`;
}

function restore(databasePath: string, file: string): string {
  if (isMissing(file)) throw new Refusal(`There is no backup at ${file}, so check its name.`);
  const aside = restoreDatabase(databasePath, file);
  return `Restored ${databasePath} from ${file}.${aside ? ` What it replaced is in ${aside}.` : ''}`;
}

async function forget(databasePath: string, whom: 'user' | 'server', id: string): Promise<string> {
  if (!/^\d{1,20}$/.test(id)) throw new Refusal(`A ${whom} id is a number, which Discord copies in Developer Mode.`);
  checkExists(databasePath);
  const store = openStore(databasePath, { waitsForLocks: true });
  try {
    // Neither a migration nor other people's emptied DMs may count as a deletion.
    store.erase.emptyDms();
    const changesBefore = store.changeCount();
    await (whom === 'user' ? forgetUser : forgetSpace)(store, id);
    return `${store.changeCount() > changesBefore ? 'Deleted everything' : 'Nothing is'} stored for ${whom} ${id}.`;
  } finally {
    store.close();
  }
}

/** Does what the arguments ask to the database, and says what it did. */
export async function upkeep(databasePath: string, args: string[]): Promise<string> {
  const [command, subject = '', id = ''] = args;
  try {
    if (command === 'backup' && args.length === 2) return backUp(databasePath, subject);
    if (command === 'restore' && args.length === 2) return restore(databasePath, subject);
    if (command === 'forget' && args.length === 3 && (subject === 'user' || subject === 'server')) {
      return await forget(databasePath, subject, id);
    }
  } catch (error) {
    throw explainFailure(databasePath, error);
  }
  throw new Refusal(`Curio does not understand “${args.join(' ')}”, so see curio --help.`);
}
