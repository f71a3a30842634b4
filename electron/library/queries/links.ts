/** Who names whom, both ways. Links go by name, so each leads to every variant. */
import type { Database } from 'better-sqlite3';
import type { CueReference } from '../../../shared/formats/cue-references.ts';
import { all } from '../index/statements.ts';
import { ITEM_COLUMNS, itemFrom, itemsWhere, type Cue, type Item, type ItemColumns } from './items.ts';

/** A name in a cue, with all that it could mean. */
export interface Resolved<To extends Item = Item> extends CueReference {
  targets: To[];
}

/** In the cue's own order. */
export function referencesIn<To extends Item = Item>(db: Database, cue: { id: number }): Resolved<To>[] {
  const select = `
    SELECT ref, role, line, to_kind, to_name, ${ITEM_COLUMNS}
    FROM links JOIN refs ON refs.id = ref LEFT JOIN items ON items.id = links.item
    WHERE owner = ? ORDER BY links.rowid`;
  type Row = ItemColumns &
    Pick<Resolved, 'role' | 'line'> & { ref: number; to_kind: Resolved['kind']; to_name: string };
  return Array.from(Map.groupBy(all<Row>(db, select, cue.id), ({ ref }) => ref).values(), (rows) => {
    const [{ role, line, to_kind: kind, to_name: name }] = rows;
    return { role, line, kind, name, targets: rows.filter(({ id }) => id !== null).map(itemFrom) as To[] };
  });
}

/** The groups that an ambient or an impulse names. */
export function partsOf(db: Database, cue: Cue): Resolved<Cue>[] {
  return cue.kind === 'group' ? [] : referencesIn<Cue>(db, cue).filter(({ kind }) => kind === 'group');
}

/** A sound's groups, a group's ambients and impulses, or the impulses that have this one as their alternate. */
export function usersOf(db: Database, item: { id: number }): Cue[] {
  return itemsWhere(db, 'id IN (SELECT owner FROM links WHERE item = ?)', item.id);
}
