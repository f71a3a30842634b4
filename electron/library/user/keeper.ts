import type { Row } from '../../../shared/model.ts';
import type { Entry } from './collections.ts';
import type { UserStore } from './store.ts';

/** Changes the user's collections, and remembers each removal so that it can be undone. */
export class Keeper {
  readonly #store: UserStore;
  readonly #removals: { collection: string; entries: Entry[] }[] = [];

  constructor(store: UserStore) {
    this.#store = store;
  }

  /** Returns how many were not there before. */
  add(collection: string, rows: Row[]): number {
    const size = (): number => this.#store.collections.get(collection)?.size ?? 0;
    const before = size();
    this.#store.add(collection, entriesOf(rows));
    return size() - before;
  }

  remove(collection: string, rows: Row[]): number {
    const entries = this.#store.remove(collection, entriesOf(rows));
    if (entries.length > 0) this.#removals.push({ collection, entries });
    return entries.length;
  }

  create(name: string, rows: Row[]): void {
    if (this.#store.collections.has(name)) throw new Error(`There is already a collection named “${name}”.`);
    this.add(name, rows);
  }

  rename(collection: string, name: string): void {
    this.#store.rename(collection, name);
    for (const removal of this.#removals) if (removal.collection === collection) removal.collection = name;
  }

  delete(collection: string): void {
    this.#removals.push({ collection, entries: this.#store.delete(collection) });
  }

  /** False if there is nothing to undo. */
  undo(): boolean {
    const last = this.#removals.at(-1);
    // A new collection may have taken the deleted one's name, in another letter case.
    if (last) this.#store.add(this.#store.collectionNamed(last.collection) ?? last.collection, last.entries);
    return this.#removals.pop() !== undefined;
  }
}

function entriesOf(rows: Row[]): Entry[] {
  return rows.map((row) => ({
    kind: row.kind === 'lost' ? row.was : row.kind,
    name: row.name,
    hash: 'hash' in row ? row.hash : '',
  }));
}
