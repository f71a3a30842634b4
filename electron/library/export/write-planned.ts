import { sep } from 'node:path';
import type { ExportOptions } from '../../../shared/export.ts';
import { Stale } from '../errors.ts';
import type { Job } from '../job.ts';
import type { Pool } from '../workers/pool.ts';
import type { Planned } from './plan-export.ts';
import type { FileResult } from './write-sound.ts';

export interface PlannedFile {
  sound: Planned;
  /** From the export's folder. */
  path: string;
  result: FileResult;
  /** Set where it failed because its game file has changed. */
  stale?: Stale;
}

/** Resampling takes far longer than decoding, and a cancel has to wait for a batch. */
const RESAMPLING_COST = 30;

/** Writes the sounds' files, with one decoding of each audio. After a cancel, it gives those that were done. */
export async function writePlanned(
  pool: Pool,
  planned: Planned[],
  folder: string,
  options: ExportOptions,
  job: Job,
): Promise<PlannedFile[]> {
  const files: PlannedFile[] = [];
  await pool.each('writeSound', [...Map.groupBy(planned, ({ copies }) => copies[0].hash).values()], {
    ...job,
    step: 'exporting',
    bytes: ([{ copies }]) => copies[0].size * (options.rate ? RESAMPLING_COST : 1),
    input: (same) => ({
      copies: same.flatMap(({ copies }) => copies),
      files: same.map(({ paths, tags }) => ({ paths: paths.map((path) => folder + sep + path), tags })),
      options,
    }),
    done(same, outcome) {
      const stale = !outcome.ok && outcome.error instanceof Stale ? outcome.error : undefined;
      const resultAt = (i: number): FileResult => (outcome.ok ? outcome.value[i] : { cause: outcome.error.message });
      same
        .flatMap((sound) => sound.paths.map((path) => ({ sound, path })))
        .forEach((file, i) => files.push({ ...file, result: resultAt(i), stale }));
    },
  });
  return files;
}
