import type { ExportSummary } from '../../../shared/export.ts';
import type { FileResult } from './write-sound.ts';

export function newSummary(folder: string): ExportSummary {
  return {
    folder,
    written: 0,
    identical: 0,
    kept: [],
    failed: [],
    leftOut: [],
    changed: [],
    clipped: 0,
    cancelled: false,
  };
}

export function tally(summary: ExportSummary, name: string, path: string, result: FileResult): void {
  if ('cause' in result) return void summary.failed.push({ name, cause: `${path}: ${result.cause}` });
  if (result.written === 'kept') summary.kept.push(path);
  else summary[result.written]++;
  summary.clipped += result.clipped;
}
