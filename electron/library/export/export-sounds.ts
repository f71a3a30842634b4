import { dirname, join, sep } from 'node:path';
import type { ExportOptions, ExportPreview, ExportSummary } from '../../../shared/export.ts';
import { ascending, count } from '../../../shared/text.ts';
import { causeOf, Stale } from '../errors.ts';
import { makeFolder } from '../folders.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { itemsWithIds } from '../queries/items.ts';
import { problemsOf } from '../queries/overview.ts';
import { search, type Search } from '../queries/search.ts';
import { MANIFEST, manifestOf, type Exported } from './manifest.ts';
import { writesTags, type Planned } from './plan-export.ts';
import { newSummary, tally } from './summary.ts';
import { sweepFolder } from './hidden-files.ts';

/** Sounds by their ids, or all that a search finds. */
export type Selection = number[] | Search;

export async function previewExport(
  install: OpenInstall,
  selection: Selection,
  options: ExportOptions,
  mostPaths?: number,
): Promise<ExportPreview> {
  return install.readInWorker('previewExport', await idsOf(install, selection), options, mostPaths);
}

/** Whatever fails is in the summary, and costs nothing else. */
export async function exportSounds(
  install: OpenInstall,
  selection: Selection,
  folder: string,
  options: ExportOptions,
  job: Job = {},
): Promise<ExportSummary> {
  const { format, range, overwrite } = options;
  const { pool } = install.context;
  const summary = newSummary(folder);
  const exported: Exported[] = [];
  const finished = new Set<number>();
  /** By name, the sounds whose file changed under the export and that were not written since. */
  const changed = new Map<string, string>();
  try {
    makeFolder(folder);
  } catch (error) {
    throw new Error(`Can't write to ${folder}: ${causeOf(error)}.`, { cause: error });
  }

  async function writeRest(): Promise<void> {
    const ids = (await idsOf(install, selection)).filter((id) => !finished.has(id));
    const planned = await install.readInWorker('planExport', ids, options);
    for (const within of new Set(planned.flatMap(({ paths }) => paths.map(dirname))))
      await sweepFolder(join(folder, within));
    let stale: Stale | undefined;
    await pool.each('writeSound', [...Map.groupBy(planned, ({ copies }) => copies[0].hash).values()], {
      ...job,
      step: 'exporting',
      bytes: ([{ copies }]) => copies[0].size,
      input: (same) => ({
        copies: same.flatMap(({ copies }) => copies),
        files: same.map(({ paths, tags }) => ({
          paths: paths.map((path) => folder + sep + path),
          tags: writesTags(options) ? tags : null,
        })),
        format,
        range,
        overwrite,
      }),
      done(same, outcome) {
        if (outcome.ok || !outcome.stale) return finish(same, (i) => (outcome.ok ? outcome.value[i] : outcome));
        stale = new Stale(outcome.stale, outcome.cause);
        for (const { tags } of same) changed.set(tags.name, outcome.cause);
      },
    });
    if (stale && !job.signal?.aborted) throw stale;
  }

  function finish(same: Planned[], resultOf: (file: number) => Parameters<typeof tally>[3]): void {
    same
      .flatMap((sound) => sound.paths.map((path) => ({ sound, path })))
      .forEach(({ sound, path }, i) => {
        finished.add(sound.id);
        changed.delete(sound.tags.name);
        tally(summary, sound.tags.name, path, resultOf(i));
        if (resultOf(i) === 'written' || resultOf(i) === 'identical') exported.push({ sound, path });
      });
  }

  await retrying([install], writeRest).catch((error) => {
    if (!(error instanceof Stale)) throw error;
  });
  for (const [name, cause] of changed) summary.failed.push({ name, cause });
  summary.cancelled = job.signal?.aborted ?? false;
  if (options.manifest && !summary.cancelled) {
    const text = manifestOf(
      exported.sort((a, b) => ascending(a.path, b.path)),
      range,
    );
    const written = pool.run('writeText', { path: join(folder, MANIFEST), overwrite, text });
    tally(summary, MANIFEST, MANIFEST, await written.catch((error) => ({ cause: causeOf(error) })));
  }
  summary.kept.sort(ascending);
  return summary;
}

/** What was asked for and is not among the install's sounds: damaged ones are in no list, yet part of everything. */
export function leftOut(install: OpenInstall, selection: Selection): Promise<ExportSummary['failed']> {
  return install.read((db) => {
    if (Array.isArray(selection)) {
      const gone = selection.length - itemsWithIds(db, selection).length;
      return gone > 0 ? [{ name: count(gone, 'selected sound'), cause: 'no longer in the install' }] : [];
    }
    if (selection.queries.some((query) => query.trim())) return [];
    return problemsOf(db)
      .filter(({ kind }) => kind === 'sound' || kind === 'file')
      .map(({ file, name, cause }) => ({ name: name === null ? file : `${name} in ${file}`, cause }));
  });
}

async function idsOf(install: OpenInstall, selection: Selection): Promise<number[]> {
  return Array.isArray(selection) ? selection : (await install.read(search, selection)).ids;
}
