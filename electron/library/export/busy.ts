/** Waiting for files that another program has open. It blocks the thread, so it is for workers. */
import fs from 'node:fs';
import { codeOf } from '../errors.ts';

/**
 * On Windows, a file that a virus scanner has open gives any of these errors. On other systems, the last two are
 * permanent, so waiting doesn't help.
 */
const BUSY = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY'];
const PAUSES_MS = [5, 10, 25, 60, 150, 250, 500];

export function retryIfBusy<T>(step: () => T): T {
  for (const milliseconds of PAUSES_MS) {
    try {
      return step();
    } catch (error) {
      if (!BUSY.includes(codeOf(error))) throw error;
      pause(milliseconds);
    }
  }
  return step();
}

export function renameWhenFree(from: string, to: string): void {
  retryIfBusy(() => fs.renameSync(from, to));
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
