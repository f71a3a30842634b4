import type { Database } from 'better-sqlite3';
import type { NearSet } from '../../../shared/alike.ts';
import { isNearKnown } from '../index/finding-near.ts';
import { all } from '../index/statements.ts';
import { sql } from './sql.ts';

export const IS_NEAR = sql`hash IN (SELECT hash FROM near WHERE recording NOT NULL)`;

/** For each recording that has several audios, the sounds that hold it. Null until they have been looked for. */
export function nearDuplicates(db: Database): NearSet[] | null {
  if (!isNearKnown(db)) return null;
  const select = `
    SELECT recording, id, kind, name, hash, partner FROM near JOIN items USING (hash)
    WHERE recording NOT NULL ORDER BY recording, place`;
  const sets = Map.groupBy(all<NearSet[number] & { recording: number }>(db, select), (row) => row.recording);
  return Array.from(sets.values(), (set) => set.map(({ recording, ...sound }) => sound));
}
