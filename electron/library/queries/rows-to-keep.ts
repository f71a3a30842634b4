import type { Database } from 'better-sqlite3';
import type { Row } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';
import { all, column } from '../index/statements.ts';
import { rowsWithIds } from './rows.ts';

const COPIES = 'published CROSS JOIN copies ON source = published.id';
const KEPT = `SELECT hash FROM entries WHERE (folded, kind, name, collection) = (?, 'sound', ?, ?)`;

/**
 * The rows to add to a collection, or to remove from it. A mod's sound stands for the entries of its name that are
 * there already, or else for the game's own sound. So it is still kept when the mod is closed.
 */
export function rowsToKeep(db: Database, collection: string, ids: number[]): Row[] {
  const rows = rowsWithIds(db, ids);
  const fromMod = new Set(column<number>(db, `SELECT item FROM ${COPIES} WHERE overlay`));
  if (fromMod.size === 0) return rows;
  const copies = all<{ name: string; hash: string }>(db, `SELECT name, hash FROM ${COPIES} ORDER BY overlay, place`);
  const byName = Map.groupBy(copies, ({ name }) => name);
  return rows.flatMap((row): Row[] => {
    if (row.kind !== 'sound' || !fromMod.has(row.id)) return [row];
    const kept = column<string>(db, KEPT, fold(row.name), row.name, fold(collection));
    const hashes = kept.length > 0 ? kept : [byName.get(row.name)?.[0].hash ?? row.hash];
    return hashes.map((hash) => ({ ...row, hash }));
  });
}
