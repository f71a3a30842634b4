import { readFile, stat } from 'node:fs/promises';
import { MOD_LIMITS } from '../../../shared/mod/limits.ts';
import { byteSize } from '../../../shared/text.ts';

/** The bytes of a project's `mod.json` or `transcript.csv`. */
export async function readSmallFile(path: string): Promise<Buffer> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MOD_LIMITS.textBytes) throw new Error(`it is larger than ${byteSize(MOD_LIMITS.textBytes)}`);
  return readFile(path);
}
