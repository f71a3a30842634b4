import type { Database, Statement } from 'better-sqlite3';

/** Running a statement costs more than inserting a short row does. */
const ROWS_AT_ONCE = 32;

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** Each statement is prepared once for a connection. */
export function statement<Result = unknown>(db: Database, sql: string): Statement<unknown[], Result> {
  const statements = prepared.getOrInsertComputed(db, () => new Map());
  // SQLite would plan it again for each value that is compared with an indexed column. The plus sign stops that.
  const found = statements.getOrInsertComputed(sql, () => db.prepare(sql.replaceAll('= ?', '= +?')));
  return found as Statement<unknown[], Result>;
}

export function all<Row>(db: Database, sql: string, ...values: unknown[]): Row[] {
  return statement<Row>(db, sql).all(values);
}

export function first<Row>(db: Database, sql: string, ...values: unknown[]): Row | undefined {
  return statement<Row>(db, sql).get(values);
}

/** The first value of each row. */
export function column<Value>(db: Database, sql: string, ...values: unknown[]): Value[] {
  return statement<Value>(db, sql).pluck().all(values);
}

/** All rows have the same keys in the same order, which name the columns. A row whose key is taken is left out. */
export function insertAll(db: Database, table: string, rows: object[]): void {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0]);
  const tuple = `(${columns.map(() => '?')})`;
  let at = 0;
  for (const count of [ROWS_AT_ONCE, 1]) {
    if (at + count > rows.length) continue;
    const insert = statement(
      db,
      `INSERT INTO ${table} (${columns}) VALUES ${Array(count).fill(tuple)} ON CONFLICT DO NOTHING`,
    );
    for (; at + count <= rows.length; at += count) {
      insert.run(...([] as unknown[]).concat(...rows.slice(at, at + count).map(Object.values)));
    }
  }
}
