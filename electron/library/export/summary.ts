import type { ExportSummary } from '../../../shared/export.ts';
import type { Written } from './writer.ts';

export function newSummary(folder: string): ExportSummary {
  return { folder, written: 0, identical: 0, kept: [], failed: [], clipped: 0, cancelled: false };
}

export function tally(summary: ExportSummary, name: string, path: string, result: Written | { cause: string }): void {
  if (result === 'kept') summary.kept.push(path);
  else if (typeof result === 'string') summary[result]++;
  else summary.failed.push({ name, cause: `${path}: ${result.cause}` });
}
