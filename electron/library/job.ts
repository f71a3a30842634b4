import type { Progress } from '../../shared/progress.ts';

/** How a caller watches and cancels long work. */
export interface Job {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Runs steps one after another, whether or not the earlier ones failed. */
export function queue(): <T>(step: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const result = last.then(step);
    last = result.catch(() => {});
    return result;
  };
}

/** Stops waiting as soon as the user cancels. The work itself stops a little later. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
