/** Every file that leaves the product is written here. */
import fs from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../errors.ts';
import { makeFolder } from '../folders.ts';
import { spareBytes } from '../workers/scratch.ts';
import { renameWhenFree, retryIfBusy } from './busy.ts';
import { discard, exclusively, partBeside } from './hidden-files.ts';

/** `kept`: a different file was there, and was left. */
export type Written = 'written' | 'identical' | 'kept';

export interface Destination {
  path: string;
  overwrite: boolean;
}

const GAME_FILE = /\.(dat|raw|sep|oni|bsl)$/i;

/**
 * The file appears whole or not at all, and never replaces a different one unless told to.
 * `content` is called again if it first had to be compared, so that a long render is never held in memory.
 */
export function writeWhole({ path, overwrite }: Destination, content: () => Iterable<Uint8Array>): Written {
  if (GAME_FILE.test(path)) throw new Error("that is a game file's name, and those are never written");
  const existing = fs.lstatSync(path, { throwIfNoEntry: false });
  if (existing?.isFile() && holds(path, existing.size, content())) return 'identical';
  if (existing && !existing.isFile() && !existing.isSymbolicLink())
    throw new Error('something other than a file has that name');
  if (existing && !overwrite) return 'kept';

  const part = partBeside(path);
  const descriptor = create(part);
  try {
    try {
      for (const piece of content()) fs.writeFileSync(descriptor, piece);
    } finally {
      fs.closeSync(descriptor);
    }
    if (overwrite) renameWhenFree(part, path);
    if (overwrite || placeIfFree(part, path)) return 'written';
  } catch (error) {
    discard(part);
    throw error;
  }
  discard(part);
  return holds(path, fs.statSync(path).size, content()) ? 'identical' : 'kept';
}

export function writeText({ text, ...destination }: Destination & { text: string }): Written {
  return writeWhole(destination, () => [Buffer.from(text)]);
}

function create(part: string): number {
  try {
    return fs.openSync(part, 'wx');
  } catch {
    makeFolder(dirname(part));
    return fs.openSync(part, 'wx');
  }
}

/**
 * A hard link fails if another export has taken the name meanwhile, which is what we want. FAT and some network shares
 * have no hard links, so there we rename under a lock.
 */
function placeIfFree(part: string, path: string): boolean {
  try {
    fs.linkSync(part, path);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    return exclusively(path, () => {
      const free = !fs.lstatSync(path, { throwIfNoEntry: false });
      if (free) renameWhenFree(part, path);
      return free;
    });
  }
  discard(part);
  return true;
}

function holds(path: string, size: number, content: Iterable<Uint8Array>): boolean {
  const descriptor = retryIfBusy(() => fs.openSync(path, 'r'));
  try {
    let compared = 0;
    for (const piece of content) {
      const stored = spareBytes(piece.length);
      const read = fs.readSync(descriptor, stored, 0, piece.length, compared);
      if (read < piece.length || Buffer.compare(stored, piece) !== 0) return false;
      compared += piece.length;
    }
    return compared === size;
  } finally {
    fs.closeSync(descriptor);
  }
}
