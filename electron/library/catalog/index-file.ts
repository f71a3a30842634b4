import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import { causeOf, codeOf } from '../errors.ts';
import { breathe, queue } from '../job.ts';
import { SCHEMA, SCHEMA_VERSION } from './schema.ts';

const BUSY = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/;
/** Errors that a new file would meet too. Damage shows in too many ways to list, so all others count as that. */
const UNUSABLE = /^(E[A-Z]+$|SQLITE_(FULL|NOMEM|CANTOPEN|IOERR(?!_SHORT_READ)))/;
const BUSY_PATIENCE_MS = 3000;

/** Runs one short step on the connection, waiting without blocking while another process holds the lock. */
export type Step = <T>(step: (db: Database) => T) => Promise<T>;

/** One install's SQLite file. It is a cache: when damaged it is made anew, and when unusable, done without. */
export class IndexFile {
  /** Why the index couldn't be used, if it couldn't. */
  failure: string | null = null;
  /** How often it was found damaged and emptied. */
  resets = 0;
  readonly #path: string;
  readonly #queue = queue();
  #db?: Database;

  constructor(path: string) {
    this.#path = path;
  }

  /** Never rejects: undefined means that the index couldn't be used. */
  use<T>(work: (step: Step) => Promise<T>): Promise<T | undefined> {
    const attempt = (): Promise<T> => work((step) => this.#step(step));
    return this.#queue(() =>
      attempt()
        .catch((error) => {
          if (BUSY.test(codeOf(error)) || UNUSABLE.test(codeOf(error))) throw error;
          this.#reset();
          return attempt();
        })
        .catch((error) => {
          this.failure = `The index ${this.#path} can't be used (${causeOf(error)}), so the install is read anew each time.`;
          return undefined;
        }),
    );
  }

  /** Like `use`, for work that only reads and need not wait for the writing that is under way. */
  peek<T>(work: (step: Step) => Promise<T>): Promise<T | undefined> {
    return work((step) => this.#step(step)).catch(() => this.use(work));
  }

  close(): Promise<void> {
    return this.#queue(() => this.#disconnect());
  }

  async #step<T>(step: (db: Database) => T): Promise<T> {
    await breathe();
    for (const deadline = Date.now() + BUSY_PATIENCE_MS; ; await setTimeout(2 + Math.random() * 10)) {
      try {
        return step((this.#db ??= connect(this.#path)));
      } catch (error) {
        if (!BUSY.test(codeOf(error)) || Date.now() > deadline) throw error;
      }
    }
  }

  #reset(): void {
    this.#disconnect();
    for (const suffix of ['-wal', '-shm', '']) rmSync(this.#path + suffix, { force: true });
    this.resets++;
  }

  #disconnect(): void {
    this.#db?.close();
    this.#db = undefined;
  }
}

/** Where one row is damaged others may be, so a mismatch has the whole index made anew. */
export function requireChecksum(stored: number, computed: number): void {
  if (stored !== computed) throw new Error('it is damaged');
}

function connect(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  const db = new Sqlite(path, { timeout: 0 });
  const version = (): unknown => db.pragma('user_version', { simple: true });
  try {
    // Checksums catch what a power cut may leave, so nothing waits for the disk.
    db.pragma('synchronous = OFF');
    if (version() === 0) {
      db.pragma('page_size = 16384');
      db.pragma('journal_mode = WAL');
      db.transaction(() => version() === 0 && db.exec(SCHEMA)).immediate();
    }
    if (version() !== SCHEMA_VERSION) throw new Sqlite.SqliteError('another version wrote it', 'SQLITE_NOTADB');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
