import type { Database } from 'better-sqlite3';
import { column } from '../index/statements.ts';
import { isUnreadable, problemsOf } from './overview.ts';

/** Null unless the install has no item at all, and only files that can't be read. */
export function whyUnreadable(db: Database): string | null {
  if (!isUnreadable(db)) return null;
  const [{ file, cause }] = problemsOf(db);
  return `Nothing in ${column(db, 'SELECT path FROM install')[0]} could be read. ${file}: ${cause}.`;
}
