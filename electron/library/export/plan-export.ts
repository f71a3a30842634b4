import type { Database } from 'better-sqlite3';
import type { ExportOptions, ExportPreview } from '../../../shared/export.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import type { AudioRef } from '../install/audio.ts';
import { audioOf, copiesOf } from '../queries/copies.ts';
import { itemsWithIds } from '../queries/items.ts';
import { layOut } from './encoding.ts';
import { MANIFEST } from './manifest.ts';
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

export function writesTags({ tags, names }: ExportOptions): boolean {
  return tags && names === 'plain';
}
