import { crc32 } from 'node:zlib';
import type { Analysis } from '../../../shared/audio/analysis.ts';
import type { Indexed } from './fact-queries.ts';
import { requireChecksum, type Step } from './index-file.ts';
import { inBatches, statement, writeInBatches, type Write } from './statements.ts';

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
  const insert = 'INSERT OR REPLACE INTO analyses VALUES (?, ?, ?, ?, ?)';
  const writeOf =
    (row: AnalysisRow): Write =>
    (db) =>
      statement(db, insert).run(row.hash, row.peak, row.loudness, row.waveform, checksumOf(row));
  await writeInBatches(step, rows.values().map(writeOf));
}

/** Drops the analyses of audio that the sources no longer hold. */
export async function sweepAnalyses(step: Step, indexed: Indexed[]): Promise<void> {
  const stored = new Set(await step((db) => statement<string>(db, 'SELECT hash FROM analyses').pluck().all()));
  if (stored.size === 0) return;
  for (const { facts } of indexed) for (const { hash } of facts.copies) stored.delete(hash as string);
  const writeOf =
    (hash: string): Write =>
    (db) =>
      statement(db, 'DELETE FROM analyses WHERE hash = ?').run(hash);
  await writeInBatches(step, stored.values().map(writeOf));
}

function checksumOf({ hash, peak, loudness, waveform }: AnalysisRow): number {
  return crc32(waveform, crc32(`${hash} ${peak} ${loudness}`));
}
