/** The user's collections, copied into temporary tables of the connection so that queries can join them. */
import type { Database } from 'better-sqlite3';
import type { LostRow } from '../../../shared/model.ts';
import { fold, naturalKey } from '../../../shared/text.ts';
import { itemId } from '../index/item-id.ts';
import { all, first, insertAll } from '../index/statements.ts';
import type { Collections } from '../user/collections.ts';

/** `lost` has the columns of `items`, so that a query finds the kept sounds that the install doesn't have. */
const TABLES = `
  CREATE TEMP TABLE kept (collection TEXT, id INTEGER, name TEXT, folded TEXT, sort_key TEXT, hash TEXT);
  CREATE INDEX temp.kept_by_id ON kept (id);
  CREATE TEMP TABLE store_failure (message TEXT);
  CREATE TEMP VIEW lost AS
    SELECT * FROM (SELECT DISTINCT id, 'sound' AS kind, name, folded, sort_key, hash FROM kept WHERE id NOT IN (SELECT id FROM items))
    LEFT JOIN (SELECT * FROM items WHERE 0) USING (id, kind, name, folded, sort_key, hash);`;

const joinedTo = new WeakMap<Database, Collections>();

export function joinCollections(
  db: Database,
  install: string,
  store: { collections: Collections; failure: string | null },
): void {
  const { collections, failure } = store;
  if (joinedTo.get(db) === collections) return;
  const rows = [...collections].flatMap(([collection, entries]) =>
    Array.from(entries.values(), ({ name, hash }) => {
      const id = itemId(install, 'sound', name, hash);
      return { collection: fold(collection), id, name, folded: fold(name), sort_key: naturalKey(name), hash };
    }),
  );
  db.transaction(() => {
    db.exec(joinedTo.has(db) ? 'DELETE FROM kept' : TABLES);
    insertAll(db, 'kept', rows);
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
    SELECT id, 'lost' AS kind, name, hash, iif(
      EXISTS (SELECT 1 FROM items WHERE folded = lost.folded AND name = lost.name AND kind = 'sound'), 'changed', 'gone'
    ) AS reason
    FROM lost WHERE id IN (SELECT value FROM json_each(?))`;
  return all(db, select, JSON.stringify(ids));
}
