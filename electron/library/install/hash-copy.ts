import { checkData } from '../../../shared/audio/decode.ts';
import type { Format } from '../../../shared/audio/format.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { scratchBytes } from '../workers/scratch.ts';
import { hashOf, holdsBytes, readAudio } from './audio.ts';

/** A tuple, since thousands of these cross between threads. The twin is a copy that is likely to be the same. */
export type CopyToHash = [path: string, offset: number, size: number, format: Format, twin?: [string, number]];
export type Hashed = { hash: string } | { damage: string };

/**
 * Hashes a copy and checks its data, so that a damaged sound is known before anything plays or exports it.
 * Null says that its bytes are its twin's, which takes a fraction of the time to find out.
 */
export function hashCopy([path, offset, size, format, twin]: CopyToHash): Hashed | null {
  const bytes = readAudio({ path, offset, size, format, hash: null }, scratchBytes(size));
  if (twin && isTwin(...twin, bytes)) return null;
  try {
    checkData(format, bytes);
    return { hash: hashOf(format, bytes) };
  } catch (error) {
    if (error instanceof Damage) return { damage: error.message };
    throw error;
  }
}

/** A twin that can't be read is no reason to give up this copy. */
function isTwin(path: string, offset: number, bytes: Uint8Array): boolean {
  try {
    return holdsBytes(path, offset, bytes);
  } catch {
    return false;
  }
}
