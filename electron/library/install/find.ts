import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { ascending } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import { companions, isLevelFile, isOniFile } from './file-names.ts';
import { walk, type Folder } from './walk.ts';

/** One data set. */
export interface Install {
  path: string;
  kind: 'levels' | 'tree' | 'file';
}

const LOOKED_FOR = 'level files (GameDataFolder/level0_Final.dat and the like) and .oni files';

/** The data sets at or under a path: folders of level files, nearest the top first, and then trees of `.oni` files. */
export async function findInstalls(path: string, signal?: AbortSignal): Promise<Install[]> {
  const stats = await stat(path).catch((error) => {
    throw new Error(`Can't open ${path}: ${causeOf(error)}.`);
  });
  if (!stats.isDirectory()) return [{ path: await gameFile(resolve(path)), kind: 'file' }];

  const root = await realpath(path);
  const { folders, unreadable, exceeded } = await walk(root, signal);
  const levels = folders.filter(({ files }) => files.some(isLevelFile)).sort(nearestFirst);
  // A game folder still opens when something huge lies beside its data.
  if (exceeded && !(levels[0]?.trail.length <= 1)) {
    throw new Error(
      `${path} holds ${exceeded}, too much for an Oni install. Choose the game's or the mod's own folder.`,
    );
  }
  const installs = [
    ...levels.map(({ trail }): Install => ({ path: join(root, ...trail), kind: 'levels' })),
    ...treeTops(folders, levels).map((top): Install => ({ path: join(root, top), kind: 'tree' })),
  ];
  if (installs.length > 0) return installs;
  const skipped = unreadable.length > 0 ? ` ${unreadable[0].file} ${unreadable[0].cause}.` : '';
  throw new Error(`No Oni data in ${path}. Looked in it and its subfolders for ${LOOKED_FOR}.${skipped}`);
}

async function gameFile(path: string): Promise<string> {
  const [folder, name] = [await realpath(dirname(path)), basename(path)];
  if (isOniFile(name) || (/\.dat$/i.test(name) && name.toLowerCase() !== 'persist.dat')) return join(folder, name);
  const levelFiles = /^\.(raw|sep)$/i.test(extname(name)) ? companions(name, '.dat', await readdir(folder)) : [];
  if (levelFiles.length === 1) return join(folder, levelFiles[0]);
  throw new Error(`${path} is not Oni sound data. Oni Sounds opens ${LOOKED_FOR}, and folders that hold them.`);
}

function nearestFirst(a: Folder, b: Folder): number {
  const key = ({ trail }: Folder): string =>
    `${/^GameDataFolder$/i.test(trail.at(-1) ?? '') ? 0 : 1}${trail.join('/')}`;
  return a.trail.length - b.trail.length || ascending(key(a), key(b));
}

/** The highest folders that hold `.oni` files and no level files, so that the two are never mixed. */
function treeTops(folders: Folder[], levels: Folder[]): string[] {
  const ancestry = (trail: string[]): string[] => ['', ...trail.map((_, i) => trail.slice(0, i + 1).join('/'))];
  const taken = new Set(levels.flatMap(({ trail }) => ancestry(trail)));
  const tops = folders
    .filter(({ files }) => files.some(isOniFile))
    .flatMap(({ trail }) => ancestry(trail).find((folder) => !taken.has(folder)) ?? []);
  return [...new Set(tops)].sort(ascending);
}
