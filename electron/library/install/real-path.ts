import { existsSync, realpathSync } from 'node:fs';
import { realpath } from 'node:fs/promises';

/** The system's own way also corrects letter case, but it fails on some RAM disks, where Node's works. */
export function realPath(path: string): Promise<string> {
  return realpath(path).catch((error) => (existsSync(path) ? realpathSync(path) : Promise.reject(error)));
}
