import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { MANIFEST, type ExportOptions, type ExportPreview } from '../../../shared/export.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import type { AudioRef } from '../install/audio.ts';
import { audioOf, copiesOf } from '../queries/copies.ts';
import { itemsWithIds } from '../queries/items.ts';
import { layOut } from './containers.ts';
import { writesTags } from './encoding.ts';
import { pathKey } from './file-name.ts';
import { planPaths } from './plan.ts';
import { tagsOf } from './tags.ts';

/** All that it takes to write one sound. */
export interface Planned {
  id: number;
  /** From the export's folder. */
  paths: string[];
  tags: Tags;
  /** The copies that its files stand for. */
  copies: AudioRef[];
}

/** Ids that are not those of sounds are left out. */
export function planExport(db: Database, ids: number[], options: ExportOptions): Planned[] {
  const paths = planPaths(db, options);
  return itemsWithIds(db, ids)
    .filter(({ kind }) => kind === 'sound')
    .map((sound) => ({
      id: sound.id,
      paths: paths.get(sound.id) ?? [],
      tags: tagsOf(db, sound, options.range),
      copies: options.folders === 'level' ? copiesOf(db, sound).map(({ audio }) => audio) : [audioOf(db, sound)],
    }));
}

/** Lists at most `mostPaths` of the files. */
export function previewExport(db: Database, ids: number[], options: ExportOptions, mostPaths?: number): ExportPreview {
  const planned = planExport(db, ids, options);
  const paths = [...(options.manifest ? [MANIFEST] : []), ...planned.flatMap(({ paths }) => paths)];
  const sizes = planned.map(({ paths, tags, copies: [audio] }) => {
    const { head, size, tail } = layOut(audio.format, audio.size, options, writesTags(options) ? tags : null);
    return paths.length * (head.length + size + tail.length);
  });
  return { paths: paths.slice(0, mostPaths), files: paths.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

/** The sounds whose files are in the folder already, apart from those with a `known` path key. */
export function planUnlisted(db: Database, folder: string, known: string[], options: ExportOptions): Planned[] {
  const keys = new Set(known);
  const isUnlisted = (path: string): boolean => !keys.has(pathKey(path)) && existsSync(join(folder, path));
  const ids = [...planPaths(db, options)].flatMap(([id, paths]) => (paths.some(isUnlisted) ? id : []));
  if (ids.length === 0) return [];
  return planExport(db, ids, options).map((sound) => ({ ...sound, paths: sound.paths.filter(isUnlisted) }));
}
