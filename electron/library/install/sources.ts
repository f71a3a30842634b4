import { statSync, type Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { LIMITS } from '../../../shared/limits.ts';
import { ascending, figure } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import * as names from './file-names.ts';
import type { Install } from './find.ts';
import { realPath } from './real-path.ts';
import { walk, type Folder } from './walk.ts';

/** A level file, a `.oni` file or a script: the unit that is read, cached and read again when it changes. */
export interface Source extends names.Origin {
  /** From the install's folder, with forward slashes. An overlay's files start with its folder's name. */
  file: string;
  path: string;
  /** The paths that could be a level's `.raw` and `.sep`: exactly one each in a clean folder. */
  raw: string[];
  sep: string[];
  overlay: boolean;
  /** Of all its files together. */
  size: number;
  stamp: string;
  /** Set for a folder that can't be listed, and so may hold anything. */
  unreadable?: string;
}

const STAMPED_AT_ONCE = 256;

/** The install's files as they are now, by level, the game's own before plug-ins. */
export async function listSources(install: Install, signal?: AbortSignal): Promise<Source[]> {
  const { overlay } = install;
  const passedOver = new Set(install.passedOver);
  const inOverlay = overlay ? await find({ path: overlay, kind: 'tree' }, signal) : [];
  const laidOver = inOverlay.filter(({ file }) => !passedOver.has(file));
  const sources = [
    ...(await find(install, signal)),
    ...laidOver.map((source) => ({ ...source, file: `${basename(overlay ?? '')}/${source.file}`, overlay: true })),
  ];
  for (let at = 0; at < sources.length; at += STAMPED_AT_ONCE) {
    await Promise.all(sources.slice(at, at + STAMPED_AT_ONCE).map(addStamp));
  }
  const rank = ({ level, plugin }: Source): number => (level ?? 1000) * 2 + (plugin ? 1 : 0);
  return sources.sort((a, b) => rank(a) - rank(b) || ascending(a.file, b.file));
}

/** Whether its files are no longer the ones that were listed. */
export function hasChanged(source: Source): boolean {
  const statusOf = (path: string): Stats | string => {
    try {
      return statSync(path);
    } catch (error) {
      return causeOf(error);
    }
  };
  return stampOf(pathsOf(source).map(statusOf)) !== source.stamp;
}

export function pathsOf({ path, raw, sep }: Source): string[] {
  return [path, ...raw, ...sep];
}

async function find({ path, kind }: Install, signal?: AbortSignal): Promise<Source[]> {
  if (kind === 'file') {
    return sourcesIn(dirname(path), { trail: [], files: await readdir(dirname(path)) }, [basename(path)]);
  }
  const enter = (trail: string[]): boolean =>
    kind === 'tree' ||
    !trail.length ||
    isScriptFolder(trail) ||
    (trail.length === 1 && !!names.originOfFolder(trail[0]));
  const { folders, unreadable, exceeded } = await walk(await realPath(path), signal, enter);
  const wanted = folders.map((folder) => gameFilesIn(folder, kind));
  if (exceeded || wanted.flat().length > LIMITS.filesPerInstall) {
    const excess = exceeded ?? `more than ${figure(LIMITS.filesPerInstall)} game files`;
    throw new Error(`${path} holds ${excess}. Open a part of it.`);
  }
  return [
    ...folders.flatMap((folder, i) => sourcesIn(path, folder, wanted[i])),
    ...unreadable.map(({ file, cause }) => ({ ...sourceAt(file, join(path, file)), unreadable: cause })),
  ];
}

function isScriptFolder(trail: string[]): boolean {
  return trail.length <= 2 && /^IGMD$/i.test(trail[0]);
}

function gameFilesIn({ trail, files }: Folder, kind: Install['kind']): string[] {
  if (kind === 'tree') return files.filter((name) => names.isOniFile(name) || names.isScript(name));
  if (trail.length === 0) return names.levelFilesAmong(files);
  return files.filter(isScriptFolder(trail) ? names.isScript : (name) => names.isPackedLevel(trail[0], name));
}

function sourcesIn(root: string, { trail, files }: Folder, wanted: string[]): Source[] {
  const folder = join(root, ...trail);
  const companions = names.companionsAmong(files);
  const level = nearestLevel(root, trail);
  return wanted.map((name) => {
    const source = sourceAt([...trail, name].join('/'), join(folder, name));
    if (names.isScript(name)) return source;
    if (names.isOniFile(name)) return { ...source, ...level };
    const beside = (extension: string): string[] => companions(name, extension).map((file) => join(folder, file));
    return { ...source, ...names.originOfLevelFile(name), raw: beside('.raw'), sep: beside('.sep') };
  });
}

function sourceAt(file: string, path: string): Source {
  return { file, path, raw: [], sep: [], level: null, plugin: null, overlay: false, size: 0, stamp: '' };
}

/**
 * The level that the nearest `level<N>_…` folder gives. Above the folder that was opened, only `level<N>_Final` counts,
 * because any other such name may be chance.
 */
function nearestLevel(root: string, trail: string[]): names.Origin | null | undefined {
  const above = root
    .split(sep)
    .map(names.originOfFolder)
    .filter((origin) => !origin?.plugin);
  return [...above, ...[basename(root), ...trail].map(names.originOfFolder)].findLast(Boolean);
}

async function addStamp(source: Source): Promise<void> {
  // An error is not reported here, but later, when the file is read.
  const statuses = await Promise.all(pathsOf(source).map((path) => stat(path).catch(causeOf)));
  source.stamp = stampOf(statuses);
  source.size = statuses.reduce((sum, status) => sum + (typeof status === 'string' ? 0 : status.size), 0);
}

/** Installers and `cp -p` set a file's modification time, but nothing can set the time of its last change of status. */
function stampOf(statuses: (Stats | string)[]): string {
  return statuses.map((it) => (typeof it === 'string' ? it : `${it.size}:${it.mtimeMs}:${it.ctimeMs}`)).join(' ');
}
