import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Remark } from '../../../shared/mod/report.ts';
import { Stale } from '../errors.ts';
import type { Job } from '../job.ts';
import type { Survey } from './audio-tasks.ts';
import { entryName, pruneCache } from './cache.ts';
import type { Candidate } from './candidates.ts';
import type { Project } from './project.ts';
import { remark } from './remark.ts';
import type { Workshop } from './workshop.ts';

/** A file's length is not known before it is read. This keeps a worker's batch to a few files. */
const FILE_BYTES = 200_000;

/** Has the workers read every file. One that can't be read is an error, and costs nothing else. */
export async function surveyAll(
  project: Project,
  candidates: Candidate[],
  { pool, cache }: Workshop,
  job: Job,
  remarks: Remark[],
): Promise<(Candidate & Survey)[]> {
  await mkdir(cache, { recursive: true }).catch(() => {});
  const outcomes = new Map<Candidate, Survey | Error>();
  await pool.each('surveyFile', candidates, {
    ...job,
    step: 'preparing',
    bytes: () => FILE_BYTES,
    input: ({ file, recipe, originals }) => {
      return { path: join(project.path, file), recipe, cache, originals: originals.map(({ audio }) => audio) };
    },
    done: (candidate, outcome) => outcomes.set(candidate, outcome.ok ? outcome.value : outcome.error),
  });
  job.signal?.throwIfAborted();

  const surveyed = candidates.flatMap((candidate) => {
    const outcome = outcomes.get(candidate) ?? new Error('It was not read');
    if (!(outcome instanceof Error)) return [{ ...candidate, ...outcome }];
    if (outcome instanceof Stale) throw outcome;
    remarks.push(remark('error', candidate.file, outcome.message.replace(/\.?$/, '.'), { sound: candidate.name }));
    return [];
  });
  await pruneCache(cache, new Set(surveyed.flatMap(entriesOf)));
  return surveyed;
}

function entriesOf({ entry, prepared }: Survey): string[] {
  if (!prepared) return [entry];
  return [entry, entryName(prepared.hash), entryName(prepared.hash, 'windows'), entryName(prepared.hash, 'mac')];
}
