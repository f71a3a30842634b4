import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { ascending } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import { companions, isLevelFile, isOniFile, originOfLevelFile } from './file-names.ts';
import { walk, type Folder } from './walk.ts';

/** One data set. */
export interface Install {
  path: string;
  kind: 'levels' | 'tree' | 'file';
}

const MOST_LOOSE_FILES = 20;
const LOOKED_FOR = 'level files (GameDataFolder/level0_Final.dat and the like) and .oni files';

/** The data sets at or under a path: nearest the top first. */
export async function findInstalls(path: string, signal?: AbortSignal): Promise<Install[]> {
  const stats = await stat(path).catch((error) => {
    throw new Error(`Can't open ${path}: ${causeOf(error)}.`);
  });
  if (!stats.isDirectory()) return [{ path: await gameFile(resolve(path)), kind: 'file' }];

  const root = await realpath(path);
  const { folders, unreadable, exceeded } = await walk(root, signal);
  const levels = folders.filter(({ files }) => files.some(isLevelFile));
  // A game folder still opens when something huge lies beside its data.
  if (exceeded && !levels.some(({ trail }) => trail.length <= 1)) {
    throw new Error(
      `${path} holds ${exceeded}, too much for an Oni install. Choose the game's or the mod's own folder.`,
    );
  }
  const found = (kind: Install['kind']) => (trail: string[]) => ({ kind, trail });
  const installs = [
    ...levels.map(({ trail }) => trail).map(found('levels')),
    ...treeTops(folders, levels).map(found('tree')),
    ...levels.flatMap(looseFiles).map(found('file')),
  ]
    .sort((a, b) => rankOf(a) - rankOf(b) || ascending(a.trail.join('/'), b.trail.join('/')))
    .map(({ kind, trail }) => ({ kind, path: join(root, ...trail) }));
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

/** Its depth. A GameDataFolder counts as the game's own folder, and at one depth levels come before `.oni` files. */
function rankOf({ kind, trail }: { kind: Install['kind']; trail: string[] }): number {
  if (kind !== 'levels') return trail.length + 0.5;
  return /^GameDataFolder$/i.test(trail.at(-1) ?? '') ? trail.length - 1.25 : trail.length;
}

/** Beside a plug-in, `.oni` files are part of the mod, and each can be opened. Beside the game's levels they are strays. */
function looseFiles({ trail, files }: Folder): string[][] {
  const isGame = files.some((name) => originOfLevelFile(name)?.plugin === null);
  return isGame
    ? []
    : files
        .filter(isOniFile)
        .slice(0, MOST_LOOSE_FILES)
        .map((name) => [...trail, name]);
}

/** The highest folders that hold `.oni` files and no level files, so that the two are never mixed. */
function treeTops(folders: Folder[], levels: Folder[]): string[][] {
  const ancestry = (trail: string[]): string[] => ['', ...trail.map((_, i) => trail.slice(0, i + 1).join('/'))];
  const taken = new Set(levels.flatMap(({ trail }) => ancestry(trail)));
  const tops = folders
    .filter(({ files }) => files.some(isOniFile))
    .flatMap(({ trail }) => ancestry(trail).find((folder) => !taken.has(folder)) ?? []);
  return Array.from(new Set(tops), (top) => top.split('/').filter(Boolean));
}
