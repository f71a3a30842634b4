import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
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

/** Opens the user's store at the current version and reads it. Throws, having changed nothing, if it is damaged or newer. */
export function openStoreFile<T>(path: string, read: (db: Database) => T): T & { db: Database } {
  if (path !== IN_MEMORY) makeFolder(dirname(path));
  const db = new Sqlite(path, { timeout: 1000 });
  const version = (): number => db.pragma('user_version', { simple: true }) as number;
  try {
    if (version() > MIGRATIONS.length) throw new Error('a newer version of Oni Sounds wrote it');
    if (db.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    if (version() === MIGRATIONS.length) return { db, ...read(db) };
    const migrate = db.transaction(() => {
      if (version() === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get()) throw new Error('it is not ours');
      for (const migration of MIGRATIONS.slice(version())) db.exec(migration);
      db.pragma(`user_version = ${MIGRATIONS.length}`);
      return { db, ...read(db) };
    });
    return migrate.immediate();
  } catch (error) {
    db.close();
    throw error;
  }
}
