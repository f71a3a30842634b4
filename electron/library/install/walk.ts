import { opendir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { LIMITS } from '../../../shared/limits.ts';
import { ascending, figure } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import { realPath } from './real-path.ts';

export interface Folder {
  /** The names of the folders that lead to it from the root. */
  trail: string[];
  files: string[];
}

export interface Tree {
  folders: Folder[];
  unreadable: { file: string; cause: string }[];
  /** The limit that ended the walk early, in words. */
  exceeded: string | null;
}

/** Hidden files, which include macOS's `._` companions, and the folder that its zip files add. */
const IGNORED = /^(\.|__MACOSX$)/;

/** Lists a tree from the top down, within the limits. `root` is a real path. Links are followed, each target once. */
export async function walk(
  root: string,
  signal?: AbortSignal,
  enter: (trail: string[]) => boolean = () => true,
): Promise<Tree> {
  const tree: Tree = { folders: [], unreadable: [], exceeded: null };
  const seen = new Set<string>();
  const plain = [{ trail: [] as string[], real: root }];
  // Links wait until the plain folders are done, so that a folder is known by its own name where it has one.
  const linked: typeof plain = [];
  let entries = 0;

  for (let next = plain.shift(); next; next = plain.shift() ?? linked.shift()) {
    signal?.throwIfAborted();
    const { trail, real } = next;
    if (seen.has(real) || !enter(trail)) continue;
    seen.add(real);
    if (trail.length > LIMITS.folderDepth) return { ...tree, exceeded: `folders more than ${LIMITS.folderDepth} deep` };
    if (seen.size > LIMITS.folders) return { ...tree, exceeded: `more than ${figure(LIMITS.folders)} folders` };

    const files: string[] = [];
    try {
      const listing = await opendir(real, { bufferSize: 1024 });
      for await (const entry of listing) {
        if (++entries > LIMITS.entries) return { ...tree, exceeded: `more than ${figure(LIMITS.entries)} files` };
        if (IGNORED.test(entry.name)) continue;
        const target = entry.isSymbolicLink() && (await linkedFolder(join(real, entry.name)));
        if (entry.isDirectory()) plain.push({ trail: [...trail, entry.name], real: join(real, entry.name) });
        else if (!target) files.push(entry.name);
        else if (!holds(target, root)) linked.push({ trail: [...trail, entry.name], real: target });
      }
    } catch (error) {
      tree.unreadable.push({ file: trail.join('/') || root, cause: `can't be read: ${causeOf(error)}` });
    }
    tree.folders.push({ trail, files: files.sort(ascending) });
  }
  return tree;
}

async function linkedFolder(link: string): Promise<string | null> {
  const stats = await stat(link).catch(() => null);
  return stats?.isDirectory() ? realPath(link) : null;
}

function holds(folder: string, path: string): boolean {
  return (path + sep).startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
