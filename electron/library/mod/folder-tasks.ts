/** Putting a finished folder in its place. These wait for the disk, so they are for workers. */
import { hash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ascending } from '../../../shared/text.ts';
import { renameWhenFree, retryIfBusy } from '../export/busy.ts';
import { exclusively, partBeside } from '../export/hidden-files.ts';
import { makeFolder } from '../folders.ts';

/** Lists a package's files with their checksums, which tells our own packages from all others. */
const RECEIPT = 'built-by-oni-sounds.txt';
const RECEIPT_HEAD = '# Oni Sounds built this package. It replaces it only while the files are still these.';
/** What a file manager leaves in a folder that it has shown. */
const LITTER = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/i;

export interface Move {
  staged: string;
  path: string;
}

/** Why writing a package at `path` would destroy something of the user's; null if it wouldn't. */
export function packageObstacle(path: string): string | null {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  const files = stats.isDirectory() ? filesIn(path).filter((file) => !LITTER.test(file)) : null;
  if (files?.length === 0) return null;
  if (!files?.includes(RECEIPT)) {
    return `${path} is there already, and Oni Sounds did not build it. Move it, or choose another name or folder.`;
  }
  const listed = new Set(fs.readFileSync(join(path, RECEIPT), 'utf8').split(/\r?\n/));
  const foreign = files.find((file) => file !== RECEIPT && !listed.has(receiptLine(path, file)));
  if (!foreign) return null;
  return `${foreign} in ${path} was added or changed after the last build. Move it out, or choose another folder.`;
}

/** The package appears in one step. An earlier one steps aside first, and comes back if that fails. */
export function placePackage({ staged, path }: Move): void {
  const lines = [RECEIPT_HEAD, ...filesIn(staged).map((file) => receiptLine(staged, file))];
  fs.writeFileSync(join(staged, RECEIPT), lines.map((line) => `${line}\r\n`).join(''));
  const earlier = partBeside(path);
  exclusively(path, () => {
    const obstacle = packageObstacle(path);
    if (obstacle) throw new Error(obstacle);
    if (!fs.existsSync(path)) return renameWhenFree(staged, path);
    renameWhenFree(path, earlier);
    try {
      renameWhenFree(staged, path);
    } catch (error) {
      renameWhenFree(earlier, path);
      throw error;
    }
  });
  try {
    fs.rmSync(earlier, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The new package is in place, and the next build sweeps the folder.
  }
}

/** Files that are the same stay untouched, so that the index reads only the others again. */
export function placeOverlay({ staged, path }: Move): void {
  makeFolder(path);
  const stale = new Set(filesIn(path));
  const changed = filesIn(staged).filter(
    (file) => !stale.delete(file) || !fs.readFileSync(join(staged, file)).equals(fs.readFileSync(join(path, file))),
  );
  for (const file of stale) retryIfBusy(() => fs.rmSync(join(path, file), { force: true }));
  for (const file of changed) {
    makeFolder(dirname(join(path, file)));
    renameWhenFree(join(staged, file), join(path, file));
  }
}

function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort(ascending);
}

function receiptLine(folder: string, file: string): string {
  const path = join(folder, file);
  return `${fs.lstatSync(path).isFile() ? hash('sha256', fs.readFileSync(path)) : 'link'}  ${file}`;
}
