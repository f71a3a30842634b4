import { getSystemErrorMessage } from 'node:util';
import { messageOf } from '../../shared/formats/damage.ts';

/** A game file no longer holds the bytes that were indexed. */
export class Stale extends Error {
  override name = 'Stale';
  readonly path: string;

  constructor(path: string, message: string) {
    super(message);
    this.path = path;
  }
}

export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code ?? '');
}

/** The cause in plain words: "permission denied" rather than "EACCES: permission denied, open '/…'". */
export function causeOf(error: unknown): string {
  const { errno, code, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOENT' && path?.includes('\ufffd')) return 'its name is not valid UTF-8, so it needs renaming';
  return errno && errno < 0 ? getSystemErrorMessage(errno) : messageOf(error);
}

/** A whole message for the user, with the path where the error is the system's. */
export function explain(error: unknown): string {
  const path = error instanceof Stale ? undefined : (error as NodeJS.ErrnoException | undefined)?.path;
  return path ? `${path} can't be read: ${causeOf(error)}.` : causeOf(error);
}
