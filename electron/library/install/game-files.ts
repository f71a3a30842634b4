import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import type { ByteSource } from '../../../shared/formats/byte-source.ts';
import { causeOf, Stale } from '../errors.ts';

/** Enough for every level of the game, and few enough for any system's limit. */
const MOST_KEPT = 32;

const descriptors: number[] = [];
const files = new Map<string, GameFile>();
let [users, keepers] = [0, 0];

/** The only way that game files are opened. They are read-only, and are closed once nothing uses or keeps them. */
export function withGameFiles<T>(use: (open: (path: string) => GameFile) => T): T {
  users++;
  try {
    return use((path) => files.get(path) ?? open(path));
  } finally {
    users--;
    closeUnneeded();
  }
}

/** Keeps files open from one use to the next, until the returned function is called. */
export function keepGameFiles(): () => void {
  keepers++;
  return () => {
    keepers--;
    closeUnneeded();
  };
}

function closeUnneeded(): void {
  if (users > 0 || (keepers > 0 && descriptors.length <= MOST_KEPT)) return;
  for (const descriptor of descriptors.splice(0)) closeSync(descriptor);
  files.clear();
}

function open(path: string): GameFile {
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    descriptors.push(descriptor);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    const file = new GameFile(descriptor, path, stats.size);
    files.set(path, file);
    return file;
  } catch (error) {
    throw new Stale(path, `${basename(path)} can't be read: ${causeOf(error)}`);
  }
}

export class GameFile implements ByteSource {
  readonly name: string;
  readonly size: number;
  readonly #descriptor: number;
  readonly #path: string;

  constructor(descriptor: number, path: string, size: number) {
    this.name = basename(path);
    this.size = size;
    this.#descriptor = descriptor;
    this.#path = path;
  }

  read(offset: number, length: number): Uint8Array {
    return this.readInto(Buffer.allocUnsafe(length), offset);
  }

  readInto(bytes: Uint8Array, offset: number): Uint8Array {
    for (let done = 0; done < bytes.length;) {
      const read = readSync(this.#descriptor, bytes, done, bytes.length - done, offset + done);
      if (read === 0) throw new Stale(this.#path, `${this.name} has become shorter`);
      done += read;
    }
    return bytes;
  }
}
