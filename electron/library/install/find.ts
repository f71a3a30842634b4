import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { ascending } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import { companionsAmong, isLevelFile, isOniFile, isPackedLevel, originOfLevelFile } from './file-names.ts';
import { realPath } from './real-path.ts';
import { walk, type Folder } from './walk.ts';

/** One data set. */
export interface Install {
  path: string;
  kind: 'levels' | 'tree' | 'file';
  /** A tree of `.oni` files that is laid over it. */
  overlay?: string;
  /** The overlay's files that the game would not load, such as another platform's. */
  passedOver?: string[];
}

const MOST_LOOSE_FILES = 20;
const LOOKED_FOR = 'level files (GameDataFolder/level0_Final.dat and the like) and .oni files';

/** The data sets at or under a path: nearest the top first. */
export async function findInstalls(path: string, signal?: AbortSignal): Promise<Install[]> {
  const stats = await stat(path).catch((error) => {
    throw new Error(`Can't open ${path}: ${causeOf(error)}.`);
  });
  if (!stats.isDirectory()) return [{ path: await gameFile(resolve(path)), kind: 'file' }];

  const root = await realPath(path);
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
    ...dataSetsOf(levels).map(found('levels')),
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
  const [folder, name] = [await realPath(dirname(path)), basename(path)];
  if (/\.(dat|oni)$/i.test(name) && name.toLowerCase() !== 'persist.dat') return join(folder, name);
  const beside = companionsAmong(/^\.(raw|sep)$/i.test(extname(name)) ? await readdir(folder) : []);
  const levelFiles = [beside(name, '.dat'), beside(name, '.oni')].find(({ length }) => length > 0) ?? [];
  if (levelFiles.length === 1) return join(folder, levelFiles[0]);
  throw new Error(`${path} is not Oni sound data. Oni Sounds opens ${LOOKED_FOR}, and folders that hold them.`);
}

/**
 * Data sets rank by their depth. A GameDataFolder counts as the folder above it, and at one depth, levels come before
 * `.oni` files.
 */
function rankOf({ kind, trail }: { kind: Install['kind']; trail: string[] }): number {
  if (kind !== 'levels') return trail.length + 0.5;
  return /^GameDataFolder$/i.test(trail.at(-1) ?? '') ? trail.length - 1.25 : trail.length;
}

/** A level in a folder of its own belongs with those in the folders beside that. */
function dataSetsOf(levels: Folder[]): string[][] {
  const trails = levels.flatMap(({ trail, files }) =>
    files.filter(isLevelFile).map((name) => (isPackedLevel(trail.at(-1), name) ? trail.slice(0, -1) : trail).join('/')),
  );
  return Array.from(new Set(trails), (trail) => trail.split('/').filter(Boolean));
}

/**
 * Beside a plug-in, `.oni` files are part of the mod, and each can be opened. Beside the game's levels, they are
 * ignored.
 */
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
  // Anniversary Edition's installer keeps the untouched levels in `vanilla`, beside its packages.
  const installers = folders.flatMap(({ trail }) =>
    /^vanilla$/i.test(trail.at(-1) ?? '') ? [trail.slice(0, -1)] : [],
  );
  const taken = new Set([...levels.map(({ trail }) => trail), ...installers].flatMap(ancestry));
  const tops = folders
    .filter(({ files }) => files.some(isOniFile))
    .flatMap(({ trail }) => ancestry(trail).find((folder) => !taken.has(folder)) ?? []);
  return Array.from(new Set(tops), (top) => top.split('/').filter(Boolean));
}
