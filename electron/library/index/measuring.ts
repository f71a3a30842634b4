import type { Progress } from '../../../shared/progress.ts';
import { inBatches, type Pool, type PoolJob } from '../workers/pool.ts';
import type { IndexFile } from './index-file.ts';
import type { Measure } from './measure.ts';
import { all } from './statements.ts';

export interface Measuring extends PoolJob {
  table: Measure;
  /** Stores the rows of the audios with the hashes that it is given. */
  task: 'storeAnalyses' | 'storeFingerprints';
  step: Progress['step'];
  /** How many times as long as decoding the task takes, which keeps its batches as short. */
  effort?: number;
  /** Only these audios. */
  hashes?: string[];
}

/** What storing a row costs, as a number of bytes of audio. */
const ROW_BYTES = 2000;

/** Has the workers fill in the rows that a table lacks, in the list's order. Calls `onChange` if there were any. */
export async function measureAudios(
  index: IndexFile,
  pool: Pool,
  measuring: Measuring,
  onChange: () => void,
): Promise<void> {
  const { table, task, hashes, effort = 1, ...job } = measuring;
  const among = hashes ? 'hash IN (SELECT value FROM json_each(?))' : 'hash NOT NULL';
  const select = `SELECT DISTINCT hash, size FROM items WHERE ${among} AND hash NOT IN (SELECT hash FROM ${table}) ORDER BY place`;
  const waiting = all<{ hash: string; size: number }>(index.db, select, ...(hashes ? [JSON.stringify(hashes)] : []));
  if (waiting.length === 0) return;
  await pool
    .all(
      task,
      inBatches(waiting, ({ size }) => (size + ROW_BYTES) * effort),
      {
        ...job,
        input: ({ items }) => ({ index: index.path, args: [items.map(({ hash }) => hash)] }),
        bytes: ({ bytes }) => bytes,
      },
    )
    .finally(onChange);
}
