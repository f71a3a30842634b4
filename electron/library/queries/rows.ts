import type { Database } from 'better-sqlite3';
import type { Analysis } from '../../../shared/audio/analysis.ts';
import type { CueRow, Row, SoundRow } from '../../../shared/model.ts';
import { all } from '../index/statements.ts';
import { ITEM_COLUMNS, itemFrom, type ItemColumns } from './items.ts';
import { lostWithIds } from './kept.ts';

const SELECT = `
  SELECT ${ITEM_COLUMNS}, peak, loudness, waveform,
    EXISTS (SELECT 1 FROM kept WHERE kept.id = items.id AND collection = '') AS favourite
  FROM json_each(?) wanted CROSS JOIN items ON items.id = wanted.value LEFT JOIN analyses USING (hash)`;

/** Items with the user's mark and their waveform, in the order asked for. Ids that mean nothing now are left out. */
export function rowsWithIds(db: Database, ids: number[]): Row[] {
  const rows = all<ItemColumns & Analysis & { favourite: number }>(db, SELECT, JSON.stringify(ids)).map(rowFrom);
  if (rows.length === ids.length) return rows;
  const byId = new Map([...rows, ...lostWithIds(db, ids)].map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Only the sounds among them. */
export function soundRows(db: Database, ids: number[]): SoundRow[] {
  return rowsWithIds(db, ids).filter((row) => row.kind === 'sound');
}

function rowFrom(row: ItemColumns & Analysis & { favourite: number }): SoundRow | CueRow {
  const item = itemFrom(row);
  if (item.kind !== 'sound') return Object.assign(item, { favourite: row.favourite === 1 });
  const { peak, loudness, waveform } = row;
  return Object.assign(item, { favourite: row.favourite === 1, analysis: waveform && { peak, loudness, waveform } });
}
