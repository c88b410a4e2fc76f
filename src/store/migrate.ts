import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { packageFile } from '../package-files.ts';
import { Refusal } from '../refusal.ts';
import { nameKey } from '../rules/names.ts';

/** Applies each numbered SQL file that the database lacks, whole or not at all, after copying the database aside. */
export function migrate(db: Database, folder = packageFile('migrations')): void {
  const files = readdirSync(folder)
    .filter((file) => file.endsWith('.sql'))
    .sort();
  const current = db.pragma('user_version', { simple: true }) as number;
  if (current > files.length) {
    throw new Refusal(`The database ${db.name} comes from a newer Curio, so upgrade Curio or restore an older backup.`);
  }

  db.function('name_key', { deterministic: true }, nameKey);
  // Rebuilding a table with these on would delete the rows that refer to it.
  db.pragma('foreign_keys = OFF');
  for (const [version, file] of files.entries()) {
    if (version < current) continue;
    if (current > 0) {
      const backup = `${db.name}.v${version}.bak`;
      rmSync(backup, { force: true });
      db.prepare('VACUUM INTO ?').run(backup);
    }
    db.transaction(() => {
      db.exec(readFileSync(join(folder, file), 'utf8'));
      if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error(`${file} leaves rows that refer to nothing`);
      db.pragma(`user_version = ${version + 1}`);
    }).immediate();
  }
  db.pragma('foreign_keys = ON');
}
