import { crc32 } from 'node:zlib';
import type { Analysis } from '../../../shared/audio/analysis.ts';
import { requireChecksum, type Step } from './index-file.ts';
import { inBatches, statement } from './statements.ts';

export type AnalysisRow = Analysis & { hash: string };
type Stored = AnalysisRow & { checksum: number };

export async function loadAnalyses(step: Step, hashes: string[]): Promise<AnalysisRow[]> {
  const select = 'SELECT analyses.* FROM json_each(?) JOIN analyses ON hash = value';
  const rows: AnalysisRow[] = [];
  for (const batch of inBatches(hashes)) {
    const stored = await step((db) => statement<Stored>(db, select).all(JSON.stringify(batch)));
    for (const { checksum, ...row } of stored) {
      requireChecksum(checksum, checksumOf(row));
      rows.push(row);
    }
  }
  return rows;
}

export async function saveAnalyses(step: Step, rows: AnalysisRow[]): Promise<void> {
  const insert = 'INSERT OR REPLACE INTO analyses VALUES (@hash, @peak, @loudness, @waveform, @checksum)';
  for (const batch of inBatches(rows.map((row) => ({ ...row, checksum: checksumOf(row) })))) {
    await step((db) => db.transaction(() => batch.forEach((row) => statement(db, insert).run(row))).immediate());
  }
}

export async function sweepAnalyses(step: Step): Promise<void> {
  await step((db) => statement(db, 'DELETE FROM analyses WHERE hash NOT IN (SELECT hash FROM copies)').run());
}

function checksumOf({ hash, peak, loudness, waveform }: AnalysisRow): number {
  return crc32(waveform, crc32(`${hash} ${peak} ${loudness}`));
}
