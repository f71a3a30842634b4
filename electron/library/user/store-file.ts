import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';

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
];

export const IN_MEMORY = ':memory:';

/** Opens the user's store at the current version. Throws, having changed nothing, if it is damaged or newer. */
export function openStoreFile(path: string): Database {
  if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
  const db = new Sqlite(path, { timeout: 1000 });
  const version = (): number => db.pragma('user_version', { simple: true }) as number;
  try {
    if (version() > MIGRATIONS.length) throw new Error('a newer version of Oni Sounds wrote it');
    if (db.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    if (version() < MIGRATIONS.length) {
      db.transaction(() => {
        if (version() === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get()) throw new Error('it is not ours');
        for (const migration of MIGRATIONS.slice(version())) db.exec(migration);
        db.pragma(`user_version = ${MIGRATIONS.length}`);
      }).immediate();
    }
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
