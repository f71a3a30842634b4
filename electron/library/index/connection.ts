import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { causeOf } from '../errors.ts';
import { makeFolder } from '../folders.ts';
import { SCHEMA, SCHEMA_VERSION } from './schema.ts';

/** The start of the name of a database that is in memory, and that all threads share. */
export const MEMORY_PREFIX = 'file:/';
// SQLite reads such names only if this is set before it loads.
process.env.SQLITE_USE_URI = '1';

/** Writers wait for each other, and the longest write is the derive pass of a very large install. */
const PATIENCE_MS = 30_000;

/** Opens an index, and makes its tables if it is new. */
export function connect(path: string): Database {
  if (!path.startsWith(MEMORY_PREFIX)) makeFolderOf(path);
  const db = new Sqlite(path, { timeout: PATIENCE_MS });
  const version = (): unknown => db.pragma('user_version', { simple: true });
  try {
    db.exec('PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY');
    if (version() === 0) {
      db.pragma('journal_mode = WAL');
      db.transaction(() => version() === 0 && db.exec(`${SCHEMA} PRAGMA user_version = ${SCHEMA_VERSION}`)).immediate();
    }
    if (version() !== SCHEMA_VERSION) throw new Sqlite.SqliteError('another version wrote it', 'SQLITE_NOTADB');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Makes a worker's task of a function of a connection. The connection lasts as long as the task. */
export function onIndex<Args extends unknown[], Result>(
  work: (db: Database, ...args: Args) => Result,
): (input: { index: string; args: Args }) => Result {
  return ({ index, args }) => {
    const db = connect(index);
    try {
      return work(db, ...args);
    } finally {
      db.close();
    }
  };
}

/** The same for a query, which sees the index as it was at one moment. */
export function onSnapshot<Args extends unknown[], Result>(
  query: (db: Database, ...args: Args) => Result,
): (input: { index: string; args: Args }) => Result {
  return onIndex((db, ...args: Args) => db.transaction(() => query(db, ...args))());
}

function makeFolderOf(path: string): void {
  try {
    makeFolder(dirname(path));
  } catch (error) {
    throw new Sqlite.SqliteError(causeOf(error), 'SQLITE_CANTOPEN');
  }
}
