import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { Message } from './loopback/message.ts';

/** As many as three seats can scroll back through, in two channels. */
const KEPT_MESSAGES = 1200;

export interface Entry {
  message: Message;
  /** The command that it answered, such as `enigma try`. */
  command?: string;
  /** Or the name of the button that it answered. */
  control?: string;
}

function openFile(path: string): Database {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new Sqlite(path);
    db.pragma('journal_mode = WAL');
    db.pragma('secure_delete = ON');
    // Found any later, damage would get the bot's advice, which is to restore DATABASE_PATH.
    if (db.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    return db.exec('CREATE TABLE IF NOT EXISTS practice_messages (id INTEGER PRIMARY KEY, entry BLOB NOT NULL) STRICT');
  } catch (error) {
    db?.close();
    throw new Refusal(
      `The practice table cannot open ${path} (${(error as Error).message}), so move it aside or start Curio in another folder.`,
    );
  }
}

/** The channels' messages, which Discord would keep. They share the games' file, so that the two cannot be parted. */
export function openTranscript(path: string, logger: Logger) {
  const db = openFile(path);
  const selectAll = db.prepare<[], Buffer>('SELECT entry FROM practice_messages ORDER BY id').pluck();
  const insert = db.prepare<[string, Buffer]>('REPLACE INTO practice_messages VALUES (?, ?)');
  const remove = db.prepare<[string]>('DELETE FROM practice_messages WHERE id = ?');
  const keepNewest = db.prepare<[number]>(
    'DELETE FROM practice_messages WHERE id <= (SELECT id FROM practice_messages ORDER BY id DESC LIMIT 1 OFFSET ?)',
  );

  /** A card that cannot be saved is still shown, since it may be the one that says that the disk is full. */
  function write(work: () => unknown): void {
    try {
      db.transaction(work)();
    } catch (error) {
      logger.warn({ error }, 'The practice table did not save a message');
    }
  }

  return {
    entries: (): Entry[] => selectAll.all().map((bytes) => deserialize(bytes)),
    save: (entry: Entry): void =>
      write(() => {
        insert.run(entry.message.id, serialize(entry));
        keepNewest.run(KEPT_MESSAGES);
      }),
    remove: (messageId: string): void => write(() => remove.run(messageId)),
    /** Leaves no copy in the log of what has been removed. */
    scrub: (): void => void db.pragma('wal_checkpoint(TRUNCATE)'),
    /** Differs whenever the bot has saved something, since only other connections' commits change it. */
    gamesVersion: (): number => db.pragma('data_version', { simple: true }) as number,
    close: (): void => void db.close(),
  };
}

export type Transcript = ReturnType<typeof openTranscript>;
