import type { Analysis } from '../../../shared/audio/analysis.ts';
import type { Step } from './index-file.ts';
import { inBatches, statement } from './statements.ts';

export type AnalysisRow = Analysis & { hash: string };

export async function loadAnalyses(step: Step, hashes: string[]): Promise<AnalysisRow[]> {
  const select = 'SELECT analyses.* FROM json_each(?) JOIN analyses ON hash = value';
  const rows: AnalysisRow[] = [];
  for (const batch of inBatches(hashes)) {
    rows.push(...(await step((db) => statement<AnalysisRow>(db, select).all(JSON.stringify(batch)))));
  }
  return rows;
}

export async function saveAnalyses(step: Step, rows: AnalysisRow[]): Promise<void> {
  const insert = 'INSERT OR REPLACE INTO analyses VALUES (@hash, @peak, @loudness, @waveform)';
  for (const batch of inBatches(rows)) {
    await step((db) => db.transaction(() => batch.forEach((row) => statement(db, insert).run(row))).immediate());
  }
}

export async function sweepAnalyses(step: Step): Promise<void> {
  await step((db) => statement(db, 'DELETE FROM analyses WHERE hash NOT IN (SELECT hash FROM copies)').run());
}
