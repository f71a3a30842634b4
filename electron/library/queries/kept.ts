/** The user's collections, copied into temporary tables of the connection so that queries can join them. */
import type { Database } from 'better-sqlite3';
import type { LostRow } from '../../../shared/model.ts';
import { fold, naturalKey } from '../../../shared/text.ts';
import { itemId } from '../index/item-id.ts';
import { all, first, insertAll } from '../index/statements.ts';
import type { Collections } from '../user/collections.ts';

/** A mod's sound has other audio after each save, so an entry finds it by its name alone, as it finds a cue. */
const FROM_MOD = `EXISTS (SELECT 1 FROM copies JOIN published ON published.id = source WHERE item = items.id AND overlay)`;

/**
 * `kept` has a row for each entry, and for each item that an entry finds by name. `lost` has the columns of `items`, so that a
 * query finds the entries that the install doesn't have.
 */
const TABLES = `
  CREATE TEMP TABLE entries (collection TEXT, id INTEGER, kind TEXT, name TEXT, folded TEXT, sort_key TEXT, hash TEXT);
  CREATE INDEX temp.entries_by_id ON entries (id);
  CREATE INDEX temp.entries_by_name ON entries (folded);
  CREATE TEMP TABLE store_failure (message TEXT);
  CREATE TEMP VIEW kept AS
    SELECT collection, id FROM entries
    UNION ALL SELECT collection, items.id FROM entries JOIN items USING (folded, kind, name)
    WHERE entries.kind != 'sound' OR ${FROM_MOD};
  CREATE TEMP VIEW lost AS
    SELECT * FROM (
      SELECT DISTINCT id, kind, name, folded, sort_key, hash FROM entries WHERE NOT EXISTS (
        SELECT 1 FROM items
        WHERE (folded, kind, name) = (entries.folded, entries.kind, entries.name)
          AND (kind != 'sound' OR id = entries.id OR ${FROM_MOD}))
    ) LEFT JOIN (SELECT * FROM items WHERE 0) USING (id, kind, name, folded, sort_key, hash);`;

const joinedTo = new WeakMap<Database, Collections>();

export function joinCollections(
  db: Database,
  install: string,
  store: { collections: Collections; failure: string | null },
): void {
  const { collections, failure } = store;
  if (joinedTo.get(db) === collections) return;
  const rows = [...collections].flatMap(([collection, entries]) =>
    Array.from(entries, ({ kind, name, hash }) => {
      const id = itemId(install, kind, name, hash);
      return { collection: fold(collection), id, kind, name, folded: fold(name), sort_key: naturalKey(name), hash };
    }),
  );
  db.transaction(() => {
    db.exec(joinedTo.has(db) ? 'DELETE FROM entries' : TABLES);
    insertAll(db, 'entries', rows);
    if (failure) insertAll(db, 'store_failure', [{ message: failure }]);
  })();
  joinedTo.set(db, collections);
}

/** Why the user's store can't be read, if it can't. Its collections then only seem empty. */
export function storeFailure(db: Database): string | undefined {
  return first<{ message: string }>(db, 'SELECT message FROM store_failure')?.message;
}

export function lostWithIds(db: Database, ids: number[]): LostRow[] {
  const select = `
    SELECT id, 'lost' AS kind, kind AS was, name, hash, iif(
      EXISTS (SELECT 1 FROM items WHERE folded = lost.folded AND name = lost.name AND kind = lost.kind), 'changed', 'gone'
    ) AS reason
    FROM lost WHERE id IN (SELECT value FROM json_each(?))`;
  return all(db, select, JSON.stringify(ids));
}
