import { readdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { packageFile } from '../package-files.ts';
import { Refusal } from '../refusal.ts';
import { nameKey } from '../rules/names.ts';
import { syncFile, syncFolder } from './durability.ts';
import { SKILL_MIGRATION } from './skill-migration.ts';

const MIGRATIONS = packageFile('migrations');

const migrationsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.sql'))
    .sort();

/** Refuses a database that this Curio is too old for. */
export function versionOf(db: Database, folder = MIGRATIONS): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version <= migrationsIn(folder).length) return version;
  throw new Refusal(`The database ${db.name} comes from a newer Curio, so upgrade Curio or restore an older backup.`);
}

export const isOutdated = (db: Database): boolean => versionOf(db) < migrationsIn(MIGRATIONS).length;

/** The copy gets its name only once it is whole, so that a failure leaves nothing that looks like one. */
export function copyWhole(db: Database, file: string, check?: (copy: string) => void): void {
  const partial = `${file}.partial`;
  const clear = () => {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  };
  clear();
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    check?.(partial);
    syncFile(partial);
    renameSync(partial, file);
    syncFolder(dirname(file));
  } finally {
    clear();
  }
}

interface MigrationOptions {
  folder?: string;
  onMigration?(news: string): void;
}

/** Applies each numbered SQL file that the database lacks, whole or not at all, after copying the database aside. */
export function migrate(db: Database, { folder = MIGRATIONS, onMigration }: MigrationOptions = {}): void {
  const current = versionOf(db, folder);
  const files = migrationsIn(folder);
  const isUpgrade = current > 0 && current < files.length;
  if (isUpgrade) {
    const copy = `${realpathSync(db.name)}.v${current}.bak`;
    const mebibytes = Math.ceil(statSync(db.name).size / 2 ** 20);
    onMigration?.(`Upgrading the database (${mebibytes} MiB), which may take a while. First copying it to ${copy}.`);
    copyWhole(db, copy);
  }

  // For conversions that SQL alone cannot make.
  for (const [name, convert] of Object.entries({ ...SKILL_MIGRATION, name_key: nameKey }))
    db.function(name, { deterministic: true }, convert);
  // Rebuilding a table with these on would delete the rows that refer to it.
  db.pragma('foreign_keys = OFF');
  for (const [version, file] of files.entries()) {
    if (version < current) continue;
    if (isUpgrade) onMigration?.(`Migrating it to version ${version + 1} of ${files.length}.`);
    db.transaction(() => {
      db.exec(readFileSync(join(folder, file), 'utf8'));
      if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error(`${file} leaves rows that refer to nothing`);
      db.pragma(`user_version = ${version + 1}`);
    }).immediate();
  }
  db.pragma('foreign_keys = ON');
  // The log has grown as large as all that was rewritten, and would keep that room.
  if (isUpgrade) db.pragma('wal_checkpoint(TRUNCATE)');
}
