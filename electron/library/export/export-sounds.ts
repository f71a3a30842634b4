import { mkdir } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { ExportOptions, ExportPreview, ExportSummary } from '../../../shared/export.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { ascending } from '../../../shared/text.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { audioOf, type Sound } from '../catalog/items.ts';
import { causeOf } from '../errors.ts';
import { breathe, type Job } from '../job.ts';
import type { Library } from '../library.ts';
import { layOut } from './encoding.ts';
import { MANIFEST, manifestOf, type Exported } from './manifest.ts';
import { planPaths, type Planned } from './plan.ts';
import { newSummary, tally } from './summary.ts';
import { tagsOf } from './tags.ts';
import { sweepFolder } from './writer.ts';

export async function previewExport(catalog: Catalog, sounds: Sound[], options: ExportOptions): Promise<ExportPreview> {
  const plan = planPaths(catalog, options);
  const paths: string[] = options.manifest ? [MANIFEST] : [];
  let bytes = 0;
  for (const sound of sounds) {
    const { head, size, tail } = layOut(sound.audio, sound.audio.size, options, tagsFor(sound, catalog, options));
    for (const path of plan.get(sound)?.paths ?? []) {
      paths.push(path);
      bytes += head.length + size + tail.length;
    }
    await breathe();
  }
  return { paths, files: paths.length, bytes };
}

/** Writes the sounds, which are of the library's current catalog. Whatever fails is in the summary, and costs nothing else. */
export async function exportSounds(
  library: Library,
  sounds: Sound[],
  folder: string,
  options: ExportOptions,
  job: Job = {},
): Promise<ExportSummary> {
  const { format, range, overwrite } = options;
  const summary = newSummary(folder);
  const exported: Exported[] = [];
  // A file that changes under the export brings a new catalog, and with it a new plan.
  const plans = new Map<Catalog, Map<Sound, Planned>>();
  function planOf(sound: Sound): Planned {
    if (!plans.has(library.catalog)) plans.set(library.catalog, planPaths(library.catalog, options));
    for (const plan of plans.values()) if (plan.has(sound)) return plan.get(sound) as Planned;
    throw new Error(`${sound.name} has changed since it was chosen. Export it again.`);
  }
  const folders = new Set(sounds.flatMap((sound) => planOf(sound).paths.map(dirname)));
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new Error(`Can't write to ${folder}: ${causeOf(error)}.`);
  });
  for (const within of folders) await sweepFolder(join(folder, within));

  await library.eachAudio('writeSound', sounds, {
    ...job,
    step: 'exporting',
    input: (same) => ({
      copies:
        options.folders === 'level'
          ? same.flatMap((sound) => sound.copies.map((_, i) => audioOf(sound, i)))
          : same.map((sound) => audioOf(sound)),
      files: same.map(planOf).map(({ sound, catalog, paths }) => ({
        paths: paths.map((path) => folder + sep + path),
        tags: tagsFor(sound, catalog, options),
      })),
      format,
      range,
      overwrite,
    }),
    done(same, outcome) {
      if (!outcome.ok) return summary.failed.push(...same.map(({ name }) => ({ name, cause: outcome.cause })));
      const files = same
        .map(planOf)
        .flatMap(({ sound, catalog, paths }) => paths.map((path) => ({ sound, catalog, path })));
      files.forEach((file, i) => {
        const result = outcome.value[i];
        tally(summary, file.sound.name, file.path, result);
        if (result === 'written' || result === 'identical') exported.push(file);
      });
    },
  });

  summary.cancelled = job.signal?.aborted ?? false;
  if (options.manifest && !summary.cancelled) {
    const text = manifestOf(
      exported.sort((a, b) => ascending(a.path, b.path)),
      range,
    );
    const written = library.pool.run('writeText', { path: join(folder, MANIFEST), overwrite, text });
    tally(summary, MANIFEST, MANIFEST, await written.catch((error) => ({ cause: causeOf(error) })));
  }
  summary.kept.sort(ascending);
  return summary;
}

function tagsFor(sound: Sound, catalog: Catalog, { tags, names, range }: ExportOptions): Tags | null {
  return tags && names === 'plain' ? tagsOf(sound, catalog, range) : null;
}
