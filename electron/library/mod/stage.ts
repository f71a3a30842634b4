import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MOD_INFO, modInfo } from '../../../shared/formats/write/mod-info.ts';
import { oniFile, oniFileNames } from '../../../shared/formats/write/oni-file.ts';
import { cueResource } from '../../../shared/formats/write/osbd.ts';
import { subtitlesResource } from '../../../shared/formats/write/subt.ts';
import { causeOf } from '../errors.ts';
import { partBeside, sweepFolder } from '../export/hidden-files.ts';
import { makeFolder } from '../folders.ts';
import { PLATFORM_FOLDERS, type PackagePlatform } from './package-files.ts';
import { unlessAborted, type Job } from '../job.ts';
import type { Plan } from './plan.ts';
import type { Workshop } from './workshop.ts';

/** Encoding a sample takes a worker as long as going through this many stored bytes. */
const SAMPLE_COST = 100;

/** Writes the package into a hidden folder beside `path`, and has `place` move it. The hidden folder never stays. */
export async function stage(
  plan: Plan,
  { path, platforms }: { path: string; platforms: PackagePlatform[] },
  shop: Workshop,
  job: Job,
  place: 'placePackage' | 'placeOverlay',
): Promise<void> {
  const staged = partBeside(path);
  try {
    makeFolder(dirname(path));
    await sweepFolder(dirname(path));
    await mkdir(staged);
    await writeTables(plan, staged);
    await unlessAborted(writeSounds(plan, staged, platforms, shop, job), job.signal);
    job.signal?.throwIfAborted();
    await shop.pool.run(place, { staged, path });
  } catch (error) {
    job.signal?.throwIfAborted();
    throw new Error(`${path} was not written: ${causeOf(error).replace(/\.$/, '')}.`, { cause: error });
  } finally {
    await rm(staged, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}

/** The installer moves every sound to level 0, where the cues and subtitles are already. */
async function levelFolder(staged: string, platformFolder: string): Promise<string> {
  const folder = join(staged, 'oni', platformFolder, 'level0_Final');
  await mkdir(folder, { recursive: true });
  return folder;
}

async function writeTables({ project, report, cues, subtitles }: Plan, staged: string): Promise<void> {
  const { modVersion = '1.0', description = `${report.name}, a sound mod.` } = project.settings;
  await writeFile(join(staged, MOD_INFO), modInfo({ ...report, version: modVersion, description }));
  const resources = cues.map(({ name, fields }) => cueResource(name, fields));
  if (subtitles) resources.push(subtitlesResource(subtitles));
  if (resources.length === 0) return;
  const folder = await levelFolder(staged, 'common');
  for (const [i, name] of oniFileNames(resources).entries()) await writeFile(join(folder, name), oniFile(resources[i]));
}

async function writeSounds(
  { project, sounds }: Plan,
  staged: string,
  platforms: PackagePlatform[],
  { pool, cache }: Workshop,
  job: Job,
): Promise<void> {
  if (sounds.length === 0) return;
  const names = oniFileNames(sounds.map(({ name }) => ({ tag: 'SNDD', name })));
  const folders = await Promise.all(platforms.map((platform) => levelFolder(staged, PLATFORM_FOLDERS[platform])));
  const all = sounds.flatMap(({ name, file, recipe, prepared: { hash, frames, channels } }, i) =>
    platforms.map((platform, p) => {
      const source = { path: join(project.path, file), recipe, cache, hash };
      return {
        cost: frames * channels * SAMPLE_COST,
        input: { ...source, name, platform, to: join(folders[p], names[i]) },
      };
    }),
  );
  // Progress is shown from the start, because a single long track reports nothing until it is done.
  job.onProgress?.({ step: 'encoding', done: 0, total: 1 });
  const failed = new AbortController();
  // The longest go first, so that no thread is left with one at the end.
  await pool.each(
    'writeModSound',
    all.sort((a, b) => b.cost - a.cost),
    {
      ...job,
      signal: AbortSignal.any([failed.signal, job.signal ?? failed.signal]),
      step: 'encoding',
      bytes: ({ cost }) => cost,
      input: ({ input }) => input,
      done: (_, outcome) => outcome.ok || failed.abort(outcome.error),
    },
  );
  failed.signal.throwIfAborted();
}
