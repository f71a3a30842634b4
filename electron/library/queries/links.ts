/** Who names whom, both ways. Links go by name, so each leads to every variant. */
import type { Database } from 'better-sqlite3';
import type { ScriptCall } from '../../../shared/app-state.ts';
import type { CueReference } from '../../../shared/formats/cue-references.ts';
import type { CallInfo, Link } from '../../../shared/model.ts';
import { all } from '../index/statements.ts';
import { ITEM_COLUMNS, itemFrom, itemsWhere, type Cue, type Item, type ItemColumns } from './items.ts';

/** A name in a cue, with all that it could mean. */
export interface Resolved<Target extends Item = Item> extends CueReference {
  targets: Target[];
}

const CALL_COLUMNS = 'from_name AS file, line, role AS command, to_name AS target, scene, quote';

/** In the cue's own order. */
export function referencesIn<Target extends Item = Item>(db: Database, cue: { id: number }): Resolved<Target>[] {
  const select = `
    SELECT ref, role, line, to_kind, to_name, ${ITEM_COLUMNS}
    FROM links JOIN refs ON refs.id = ref LEFT JOIN items ON items.id = links.item
    WHERE owner = ? ORDER BY links.rowid`;
  type Row = ItemColumns &
    Pick<Resolved, 'role' | 'line'> & { ref: number; to_kind: Resolved['kind']; to_name: string };
  return Array.from(Map.groupBy(all<Row>(db, select, cue.id), ({ ref }) => ref).values(), (rows) => {
    const [{ role, line, to_kind: kind, to_name: name }] = rows;
    return { role, line, kind, name, targets: rows.filter(({ id }) => id !== null).map(itemFrom) as Target[] };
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

/** Every call of every script, with the first cue that it names. */
export function scriptCalls(db: Database): ScriptCall[] {
  const select = `
    SELECT ${CALL_COLUMNS}, items.id, kind, name, min(links.rowid) AS position
    FROM links JOIN refs ON refs.id = ref LEFT JOIN items ON items.id = links.item
    WHERE owner IS NULL AND from_kind = 'script' GROUP BY ref ORDER BY position`;
  return all<CallInfo & Link>(db, select).map(({ file, line, command, target, scene, quote, id, kind, name }) => {
    return { file, line, command, target, scene, quote, link: id === null ? null : { id, kind, name } };
  });
}
