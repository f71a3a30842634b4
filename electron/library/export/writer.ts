/** Every file that leaves the product is written here. */
import fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { threadId } from 'node:worker_threads';
import { codeOf } from '../errors.ts';
import { spareBytes } from '../workers/scratch.ts';

/** `kept`: a different file was there, and was left. */
export type Written = 'written' | 'identical' | 'kept';

export interface Target {
  path: string;
  overwrite: boolean;
}

const PART = /^\.oni-sounds-(\d+)-\d+\.part$/;
const GAME_FILE = /\.(dat|raw|sep|oni|bsl)$/i;

/**
 * The file appears whole or not at all, and never replaces a different one unless told to.
 * `content` is called again if it first had to be compared, so that a long render is never held in memory.
 */
export function writeWhole({ path, overwrite }: Target, content: () => Iterable<Uint8Array>): Written {
  if (GAME_FILE.test(path)) throw new Error("that is a game file's name, and those are never written");
  const existing = fs.lstatSync(path, { throwIfNoEntry: false });
  if (existing?.isFile() && holds(path, existing.size, content())) return 'identical';
  if (existing && !existing.isFile() && !existing.isSymbolicLink())
    throw new Error('something other than a file has that name');
  if (existing && !overwrite) return 'kept';

  const part = `${dirname(path)}${sep}.oni-sounds-${process.pid}-${threadId}.part`;
  const descriptor = create(part);
  try {
    try {
      for (const piece of content()) fs.writeFileSync(descriptor, piece);
    } finally {
      fs.closeSync(descriptor);
    }
    if (overwrite) fs.renameSync(part, path);
    if (overwrite || placeIfFree(part, path)) return 'written';
  } catch (error) {
    fs.rmSync(part, { force: true });
    throw error;
  }
  fs.rmSync(part);
  return holds(path, fs.statSync(path).size, content()) ? 'identical' : 'kept';
}

export function writeText({ text, ...target }: Target & { text: string }): Written {
  return writeWhole(target, () => [Buffer.from(text)]);
}

/** Removes the unfinished files that killed processes left in a folder. */
export async function sweepFolder(folder: string): Promise<void> {
  for (const name of await fs.promises.readdir(folder).catch(() => [])) {
    const writer = PART.exec(name)?.[1];
    if (writer && !isRunning(Number(writer))) await fs.promises.rm(join(folder, name), { force: true });
  }
}

function create(part: string): number {
  try {
    return fs.openSync(part, 'wx');
  } catch (error) {
    // What an earlier process with this id left may be a second name of a finished file, so it is not reused.
    if (codeOf(error) === 'EEXIST') fs.rmSync(part);
    else fs.mkdirSync(dirname(part), { recursive: true });
    return fs.openSync(part, 'wx');
  }
}

/** A hard link fails where the name was taken meanwhile; a rename, all that FAT and some shares offer, would not. */
function placeIfFree(part: string, path: string): boolean {
  try {
    fs.linkSync(part, path);
  } catch {
    if (fs.lstatSync(path, { throwIfNoEntry: false })) return false;
    fs.renameSync(part, path);
    return true;
  }
  fs.unlinkSync(part);
  return true;
}

function holds(path: string, size: number, content: Iterable<Uint8Array>): boolean {
  const descriptor = fs.openSync(path, 'r');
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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
