import { hash, randomUUID } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { DEFAULT_ENCODING } from '../../../shared/formats/subtitles.ts';
import { causeOf, codeOf } from '../errors.ts';
import type { Install } from '../install/find.ts';
import { connect, MEMORY_PREFIX } from './connection.ts';

/**
 * Errors that a new file in the same place would get too. Any other error may be damage, which has too many codes to
 * list.
 */
const UNUSABLE = /^SQLITE_(BUSY|FULL|NOMEM|CANTOPEN|IOERR(?!_SHORT_READ))/;

export function isIndexError(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_');
}

/** Another encoding or an overlay gives other rows, and so has a file of its own. */
export function indexPath(folder: string, { path, overlay }: Install, encoding = DEFAULT_ENCODING): string {
  return join(folder, `${hash('sha256', JSON.stringify([path, overlay, encoding])).slice(0, 16)}.sqlite`);
}

/** Where one install's index is. It is a cache: a damaged one is removed, and an unusable one is kept elsewhere. */
export class IndexFile {
  path: string;
  /** Why the cache folder can't be used, if it can't. */
  failure: string | null = null;
  readonly #fallbacks = [
    join(tmpdir(), `oni-sounds-${randomUUID()}.sqlite`),
    `${MEMORY_PREFIX}${randomUUID()}?vfs=memdb`,
  ];
  #db?: Database;
  #inode?: number;

  constructor(path: string) {
    this.path = path;
  }

  /** The connection that answers queries. Workers write through their own. */
  get db(): Database {
    if (!this.#db) [this.#db, this.#inode] = [connect(this.path), this.#presentInode()];
    return this.#db;
  }

  /** A new index starts as a copy of the first of these that exists, which saves reading and decoding again. */
  async startFrom(paths: string[]): Promise<void> {
    const path = paths.find(existsSync);
    if (!path || this.failure || existsSync(this.path)) return;
    let db: Database | undefined;
    try {
      await (db = connect(path)).backup(this.path);
    } catch {
      // It starts empty instead.
    } finally {
      db?.close();
    }
  }

  /** The cache may be deleted at any time, and the connection would keep the deleted file. */
  followFile(): void {
    if (this.#db && this.#inode !== this.#presentInode()) this.#disconnect();
  }

  /**
   * Prepares another try after an error: with an empty file if that may help, and otherwise in the next fallback place.
   */
  mend(error: unknown, triedEmpty: boolean): void {
    this.#disconnect();
    if (!triedEmpty && !UNUSABLE.test(codeOf(error)) && this.#remove()) return;
    if (this.failure) this.#remove();
    this.failure ??= `The index ${this.path} can't be used (${causeOf(error)}), so the install is read anew each time.`;
    const next = this.#fallbacks.shift();
    if (!next) throw new Error(`The index can't be written anywhere: ${causeOf(error)}.`);
    this.path = next;
  }

  close(): void {
    this.#disconnect();
    if (this.failure) this.#remove();
  }

  #presentInode(): number | undefined {
    return existsSync(this.path) ? statSync(this.path).ino : undefined;
  }

  #remove(): boolean {
    try {
      for (const suffix of ['-wal', '-shm', '']) rmSync(this.path + suffix, { force: true });
      return true;
    } catch {
      return false;
    }
  }

  #disconnect(): void {
    this.#db?.close();
    this.#db = undefined;
  }
}
