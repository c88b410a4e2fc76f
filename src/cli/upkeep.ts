import { existsSync, statSync } from 'node:fs';
import { Refusal } from '../refusal.ts';
import { withHome } from '../settings.ts';
import { backUpDatabase, restoreDatabase } from '../store/backups.ts';
import { checkSqliteLoads, explainFailure } from '../store/database.ts';
import { forget, forgetIdle, listIdle } from './forget.ts';

/** `existsSync` would also deny a file in a folder that is closed to this user. */
function isMissing(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') return true;
    throw new Refusal(`This user may not look for ${path}, so check the permissions of the folders above it.`);
  }
}

function existing(databasePath: string): string {
  if (isMissing(databasePath)) throw new Refusal(`There is no database at ${databasePath}, so check DATABASE_PATH.`);
  return databasePath;
}

function backUp(databasePath: string, file: string): string {
  if (existsSync(file)) throw new Refusal(`${file} already exists, so give the backup another name.`);
  backUpDatabase(databasePath, file);
  return `Backed up ${databasePath} to ${file}.`;
}

function restore(databasePath: string, file: string): string {
  if (isMissing(file)) throw new Refusal(`There is no backup at ${file}, so check its name.`);
  const aside = restoreDatabase(databasePath, file);
  return `Restored ${databasePath} from ${file}.${aside ? ` What it replaced is in ${aside}.` : ''}`;
}

function readId(whom: string, id: string): string {
  if (/^\d{1,20}$/.test(id)) return id;
  throw new Refusal(`A ${whom} id is a number, which Discord copies in Developer Mode.`);
}

function readDays(days: string): number {
  if (/^[1-9]\d{0,4}$/.test(days)) return Number(days);
  throw new Refusal('Give the time as a whole number of days, such as 365.');
}

/** Does what the arguments ask to the database, and says what it did. */
export async function upkeep(databasePath: string, args: string[], isConfirmed = false): Promise<string> {
  const [command, subject = '', value = ''] = args;
  const is = (name: string, length: number) => command === name && args.length === length;
  checkSqliteLoads();
  try {
    if (is('backup', 2)) return backUp(existing(databasePath), withHome(subject));
    if (is('restore', 2)) return restore(databasePath, withHome(subject));
    if (is('idle', 2)) return await listIdle(readDays(subject), existing(databasePath));
    if (is('forget', 3) && subject === 'idle')
      return await forgetIdle(readDays(value), existing(databasePath), isConfirmed);
    if (is('forget', 3) && (subject === 'user' || subject === 'server'))
      return await forget(subject, readId(subject, value), existing(databasePath));
  } catch (error) {
    throw explainFailure(databasePath, error);
  }
  throw new Refusal(`Curio does not understand “${args.join(' ')}”, so see curio --help.`);
}
