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
  const errno = (error as NodeJS.ErrnoException | undefined)?.errno;
  return errno && errno < 0 ? getSystemErrorMessage(errno) : messageOf(error);
}
