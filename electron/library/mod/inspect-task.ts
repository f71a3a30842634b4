import { basename } from 'node:path';
import type { Platform } from '../../../shared/model.ts';
import { readSource } from '../install/read-source.ts';

/** The platform that a `.oni` file's sound is stored for, or why it can't be read. */
export function inspectPackageSound(path: string): { storedFor?: Platform; damage?: string } {
  const place = { level: null, plugin: null, overlay: true };
  const { copies, problems } = readSource({
    file: basename(path),
    path,
    raw: [],
    sep: [],
    size: 0,
    stamp: '',
    ...place,
  });
  return { storedFor: copies.at(0)?.platform, damage: problems.at(0)?.cause };
}
