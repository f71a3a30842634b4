import type { Database } from 'better-sqlite3';
import { fold } from '../../../shared/text.ts';
import { causeOf, codeOf } from '../errors.ts';
import { type Collections, type Entry } from './collections.ts';
import { IN_MEMORY, openStoreFile } from './store-file.ts';

/** What the user keeps: favourites, collections and settings. */
export class UserStore {
  /** Set where the store on disk can't be used. Settings then last until closing, and nothing can be kept. */
  readonly failure: string | null = null;
  /** What the user should know: the failure, or why a setting was not saved. */
  warning: string | null;
  collections: Collections;
  readonly #path: string;
  readonly #settings: Map<string, unknown>;
  readonly #db: Database;

  constructor(path: string) {
    this.#path = path;
    let opened;
    try {
      opened = openStoreFile(path, readAll);
    } catch (error) {
      const damaged = error instanceof SyntaxError || /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error));
      this.failure =
        `Your favourites, collections and settings in ${path} can't be opened: ` +
        `${damaged ? 'it is damaged' : causeOf(error)}. The file is left as it is, and changes are not saved.`;
      opened = openStoreFile(IN_MEMORY, readAll);
    }
    [this.#db, this.collections, this.#settings] = [opened.db, opened.collections, opened.settings];
    this.warning = this.failure ?? (opened.unwritable ? this.#unsaved(opened.unwritable) : null);
  }

  setting(key: string): unknown {
    return this.#settings.get(key);
  }

  /** A setting that can't be saved still holds until closing, so a full disk doesn't stop the work. */
  setSetting(key: string, value: unknown): void {
    if (JSON.stringify(value) === JSON.stringify(this.#settings.get(key))) return;
    this.#settings.set(key, value);
    try {
      this.#db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)').run(key, JSON.stringify(value));
    } catch (error) {
      this.warning = this.#unsaved(error);
    }
  }

  /** Queries find collections in any letter case. */
  collectionNamed(name: string): string | undefined {
    return [...this.collections.keys()].find((other) => fold(other) === fold(name));
  }

  /** Makes the collection if it is new. */
  add(collection: string, entries: Entry[]): void {
    this.#change(() => {
      if (!this.collections.has(collection)) this.#checkFree(collection);
      this.#db.prepare('INSERT OR IGNORE INTO collections VALUES (?)').run(collection);
      const insert = this.#db.prepare('INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)');
      for (const { kind, name, hash } of entries) insert.run(collection, kind, name, hash);
    });
  }

  /** Returns the entries that were there, which `add` puts back. */
  remove(collection: string, entries: Entry[]): Entry[] {
    const remove = this.#db.prepare('DELETE FROM entries WHERE collection = ? AND kind = ? AND name = ? AND hash = ?');
    return this.#change(() =>
      entries.filter(({ kind, name, hash }) => remove.run(collection, kind, name, hash).changes > 0),
    );
  }

  /** Returns its entries, which `add` puts back. */
  delete(collection: string): Entry[] {
    const entries = [...(this.collections.get(collection)?.values() ?? [])];
    this.#change(() => this.#db.prepare('DELETE FROM collections WHERE name = ?').run(collection));
    return entries;
  }

  rename(collection: string, name: string): void {
    if (fold(name) !== fold(collection)) this.#checkFree(name);
    this.#change(() => this.#db.prepare('UPDATE collections SET name = ? WHERE name = ?').run(name, collection));
  }

  close(): void {
    this.#db.close();
  }

  #checkFree(name: string): void {
    const taken = /^favou?rites$/.test(fold(name)) ? 'Favourites' : this.collectionNamed(name);
    if (taken !== undefined) throw new Error(`There is already a collection named “${taken}”.`);
  }

  #change<T>(change: () => T): T {
    if (this.warning && this.#db.memory) throw new Error(this.warning);
    try {
      const result = this.#db.transaction(change).immediate();
      this.collections = readCollections(this.#db);
      return result;
    } catch (error) {
      throw codeOf(error).startsWith('SQLITE_') ? new Error(this.#unsaved(error)) : error;
    }
  }

  #unsaved(error: unknown): string {
    return `Changes to your favourites, collections and settings can't be saved in ${this.#path}: ${causeOf(error)}.`;
  }
}

function readAll(db: Database): { collections: Collections; settings: Map<string, unknown> } {
  return { collections: readCollections(db), settings: readSettings(db) };
}

function readCollections(db: Database): Collections {
  const names = db.prepare<[], string>('SELECT name FROM collections ORDER BY rowid').pluck().all();
  const entries = db.prepare<[string], Entry>('SELECT kind, name, hash FROM entries WHERE collection = ?');
  return new Map(names.map((name) => [name, new Set(entries.all(name))]));
}

function readSettings(db: Database): Map<string, unknown> {
  const rows = db.prepare<[], { key: string; value: string }>('SELECT key, value FROM settings').all();
  return new Map(rows.map(({ key, value }) => [key, JSON.parse(value)]));
}
