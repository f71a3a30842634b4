import type { Database, Statement } from 'better-sqlite3';

/** Rows that one transaction may touch and still end within a few milliseconds. */
export const BATCH_ROWS = 500;

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** Each statement is prepared once for a connection. */
export function statement<Result = unknown>(db: Database, sql: string): Statement<unknown[], Result> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  const found = statements.get(sql) ?? db.prepare(sql);
  prepared.set(db, statements.set(sql, found));
  return found as Statement<unknown[], Result>;
}

export function inBatches<T>(items: T[], size = BATCH_ROWS): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
