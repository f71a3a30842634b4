import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { ExportOptions, ExportPreview, ExportSummary } from '../../../shared/export.ts';
import { ascending } from '../../../shared/text.ts';
import { causeOf, Stale } from '../errors.ts';
import { makeFolder } from '../folders.ts';
import { all } from '../index/statements.ts';
import { isScript } from '../install/file-names.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { search } from '../queries/search.ts';
import { sweepFolder } from './hidden-files.ts';
import { leftOut, type WantedSounds } from './left-out.ts';
import { listSounds } from './manifest.ts';
import { newSummary, tally } from './summary.ts';
import { writePlanned, type PlannedFile } from './write-planned.ts';

export async function previewExport(
  install: OpenInstall,
  selection: WantedSounds,
  options: ExportOptions,
  mostPaths?: number,
): Promise<ExportPreview> {
  return install.readInWorker('previewExport', await idsOf(install, selection), options, mostPaths);
}

/** A sound that fails is listed in the summary, and the other sounds are still written. */
export async function exportSounds(
  install: OpenInstall,
  selection: WantedSounds,
  folder: string,
  options: ExportOptions,
  job: Job = {},
): Promise<ExportSummary> {
  const summary = newSummary(folder);
  const before = await install.read(stampsOf);
  const files = await writeFiles(install, selection, folder, options, job);
  for (const { sound, path, result } of files) tally(summary, sound.tags.name, path, result);
  summary.kept.sort(ascending);
  summary.cancelled = job.signal?.aborted ?? false;
  await listSounds(install, files, options, summary, job);
  if (summary.cancelled) return summary;

  await install.update();
  const after = await install.read(stampsOf);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (file) => before.get(file) !== after.get(file),
  );
  return { ...summary, changed, leftOut: await install.read(leftOut, selection) };
}

/** Where a game file turns out to have changed, it is read again, and what is left of the export gets a second try. */
async function writeFiles(
  install: OpenInstall,
  selection: WantedSounds,
  folder: string,
  options: ExportOptions,
  job: Job,
): Promise<PlannedFile[]> {
  let files: PlannedFile[] = [];
  await retrying([install], async () => {
    const finished = new Set(files.flatMap(({ sound, stale }) => (stale ? [] : sound.id)));
    const ids = (await idsOf(install, selection)).filter((id) => !finished.has(id));
    const planned = await install.readInWorker('planExport', ids, options);
    await prepareFolder(
      folder,
      planned.flatMap(({ paths }) => paths),
    );
    const names = new Set(planned.map(({ tags }) => tags.name));
    const written = await writePlanned(install.context.pool, planned, folder, options, job);
    files = [...files.filter(({ sound, stale }) => !stale || !names.has(sound.tags.name)), ...written];
    const stale = written.find((file) => file.stale)?.stale;
    if (stale && !job.signal?.aborted) throw stale;
  }).catch((error) => {
    if (!(error instanceof Stale)) throw error;
  });
  return files;
}

async function prepareFolder(folder: string, paths: string[]): Promise<void> {
  try {
    makeFolder(folder);
  } catch (error) {
    throw new Error(`Can't write to ${folder}: ${causeOf(error)}.`, { cause: error });
  }
  for (const within of new Set(['.', ...paths.map(dirname)])) await sweepFolder(join(folder, within));
}

/** The stamp of each file that may hold audio. */
function stampsOf(db: Database): Map<string, string | null> {
  const sources = all<{ file: string; stamp: string | null }>(db, 'SELECT file, stamp FROM published ORDER BY place');
  return new Map(sources.filter(({ file }) => !isScript(file)).map(({ file, stamp }) => [file, stamp]));
}

async function idsOf(install: OpenInstall, selection: WantedSounds): Promise<number[]> {
  return Array.isArray(selection) ? selection : (await install.read(search, selection)).ids;
}
