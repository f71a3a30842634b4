/** A folder's manifest lists what every export has put there. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MANIFEST, type ExportOptions, type ExportSummary } from '../../../shared/export.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import type { Shape } from '../../../shared/playable.ts';
import { ascending } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import type { Job } from '../job.ts';
import type { OpenInstall } from '../open-install.ts';
import type { Pool } from '../workers/pool.ts';
import { exportedShape } from './encoding.ts';
import { pathKey } from './file-name.ts';
import type { ManifestRow } from './merge-manifest.ts';
import { tally } from './summary.ts';
import { writePlanned, type PlannedFile } from './write-planned.ts';
import type { FileResult } from './write-sound.ts';

const COLUMNS = [
  'file',
  'name',
  'levels',
  'seconds',
  'frames',
  'channels',
  'rate',
  'codec',
  'groups',
  'subtitle',
  'hash',
  'category',
];

export interface ManifestFile extends Shape {
  path: string;
  result: FileResult;
  tags: Tags;
  /** These describe the stored audio, so a render has neither. */
  codec?: string;
  hash?: string | null;
}

/** Adds an export's files, and those that an earlier export with the same options wrote without listing them. */
export async function listSounds(
  install: OpenInstall,
  files: PlannedFile[],
  options: ExportOptions,
  summary: ExportSummary,
  job: Job,
): Promise<void> {
  const { pool } = install.context;
  const { folder } = summary;
  if (!options.manifest && !(await hasManifest(folder))) return;
  // A manifest that can't be read is reported when it is added to.
  const listed = await pool.run('readManifest', join(folder, MANIFEST)).catch(() => []);
  const known = [...listed, ...files.map(({ path }) => pathKey(path))];
  const unlisted = await install.readInWorker('planUnlisted', folder, known, options);
  // These files exist already, so this call only compares them and writes nothing.
  const earlier = await writePlanned(pool, unlisted, folder, { ...options, overwrite: false }, job);
  const all = [...files, ...earlier].map(({ sound, path, result }) => {
    const [{ format, size, hash }] = sound.copies;
    return { path, result, tags: sound.tags, codec: format.codec, hash, ...exportedShape(format, size, options) };
  });
  await addToManifest(pool, all, summary, options.manifest);
}

/** Whether the folder has a manifest that we wrote, and not just a file of the user's with that name. */
export async function hasManifest(folder: string): Promise<boolean> {
  const [header] = (await readFile(join(folder, MANIFEST), 'utf8').catch(() => '')).split(/[\r\n]/, 1);
  return /\bfile\b/.test(header) && /\bhash\b/.test(header);
}

/** The manifest counts as one of the export's files where it was `asked` for. */
export async function addToManifest(
  pool: Pool,
  files: ManifestFile[],
  summary: ExportSummary,
  asked = false,
): Promise<void> {
  const rows = files.toSorted((a, b) => ascending(a.path, b.path)).flatMap(rowsOf);
  try {
    const written = await pool.run('writeManifest', { path: join(summary.folder, MANIFEST), columns: COLUMNS, rows });
    if (asked) tally(summary, MANIFEST, MANIFEST, { written, clipped: 0 });
  } catch (error) {
    summary.failed.push({ name: MANIFEST, cause: causeOf(error) });
  }
}

function rowsOf({ path, result, tags, frames, channels, rate, codec = '', hash = '' }: ManifestFile): ManifestRow[] {
  if ('cause' in result || result.written === 'kept') return [];
  const { name, levels, groups, subtitle, category = '' } = tags;
  const measured = { seconds: Number((frames / rate).toFixed(3)), frames, channels, rate, codec, hash };
  const cells = {
    file: path,
    name,
    levels: levels.join(' '),
    groups: groups.join(' '),
    subtitle,
    category,
    ...measured,
  };
  return [{ cells, fresh: result.written === 'written' }];
}
