import type { Database, Statement } from 'better-sqlite3';
import type { Step } from './index-file.ts';

export type Write = (db: Database) => unknown;

/** Rows that can be read, or turned into JSON, within a few milliseconds. */
const BATCH_ROWS = 500;
const TRANSACTION_MS = 4;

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

/** In transactions of a few milliseconds each. No write is taken until the lock is held, so a busy index loses none. */
export async function writeInBatches(step: Step, writes: Iterator<Write>): Promise<void> {
  function writeSome(db: Database): boolean {
    for (const deadline = performance.now() + TRANSACTION_MS; performance.now() < deadline;) {
      const { done, value: write } = writes.next();
      if (done) return false;
      write(db);
    }
    return true;
  }
  while (await step((db) => db.transaction(writeSome).immediate(db)));
}
