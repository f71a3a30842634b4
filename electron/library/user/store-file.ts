import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { codeOf } from '../errors.ts';
import { makeFolder } from '../folders.ts';

/** Step n takes the store from version n to n + 1. Steps are only ever added: every older store must still open. */
const MIGRATIONS = [
  `CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE collections (name TEXT PRIMARY KEY) STRICT;
   CREATE TABLE entries (
     collection TEXT NOT NULL REFERENCES collections ON UPDATE CASCADE ON DELETE CASCADE,
     name TEXT NOT NULL,
     hash TEXT NOT NULL,
     PRIMARY KEY (collection, name, hash)
   ) STRICT;
   INSERT INTO collections VALUES ('');`,
  `ALTER TABLE entries RENAME TO sounds;
   CREATE TABLE entries (
     collection TEXT NOT NULL REFERENCES collections ON UPDATE CASCADE ON DELETE CASCADE,
     kind TEXT NOT NULL,
     name TEXT NOT NULL,
     hash TEXT NOT NULL,
     PRIMARY KEY (collection, kind, name, hash)
   ) STRICT;
   INSERT INTO entries SELECT collection, 'sound', name, hash FROM sounds;
   DROP TABLE sounds;`,
];

export const IN_MEMORY = ':memory:';

/** The file is read-only or locked, or its disk is full. */
const UNWRITABLE = /^SQLITE_(READONLY|BUSY|FULL|IOERR|CANTOPEN)/;

/** With `unwritable`, the database is a copy in memory, and this error is why. */
type Opened<T> = T & { db: Database; unwritable?: unknown };

/** Opens the user's store at the current version and reads it. Throws, having changed nothing, if it is damaged or newer. */
export function openStoreFile<T>(path: string, read: (db: Database) => T): Opened<T> {
  if (path !== IN_MEMORY) makeFolder(dirname(path));
  const db = new Sqlite(path, { timeout: 1000 });
  let opened: Opened<T> | undefined;
  try {
    if (versionOf(db) > MIGRATIONS.length) throw new Error('a newer version of Oni Sounds wrote it');
    if (db.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    opened = versionOf(db) === MIGRATIONS.length ? { db, ...read(db) } : migrateOrCopy(db, read);
    return opened;
  } finally {
    if (opened?.db !== db) db.close();
  }
}

function migrateOrCopy<T>(db: Database, read: (db: Database) => T): Opened<T> {
  try {
    return migrate(db, read);
  } catch (error) {
    if (!UNWRITABLE.test(codeOf(error))) throw error;
    return {
      ...migrate(versionOf(db) > 0 ? new Sqlite(db.serialize()) : new Sqlite(IN_MEMORY), read),
      unwritable: error,
    };
  }
}

function migrate<T>(db: Database, read: (db: Database) => T): Opened<T> {
  const steps = db.transaction(() => {
    if (versionOf(db) === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get()) throw new Error('it is not ours');
    for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    return { db, ...read(db) };
  });
  return steps.immediate();
}

function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}
