import { statSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { LIMITS } from '../../../shared/limits.ts';
import type { Problem } from '../../../shared/model.ts';
import { ascending, figure } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import { breathe } from '../job.ts';
import * as names from './file-names.ts';
import type { Install } from './find.ts';
import { walk, type Folder } from './walk.ts';

/** A level file, a `.oni` file or a script: the unit that is read, cached and read again when it changes. */
export interface Source extends names.Origin {
  /** From the install's folder, with forward slashes. */
  file: string;
  path: string;
  /** The paths that could be a level's `.raw` and `.sep`: exactly one each in a clean folder. */
  raw: string[];
  sep: string[];
  stamp: string;
}

/** The install's files as they are now, by level, the game's own before plug-ins. */
export async function listSources(
  install: Install,
  signal?: AbortSignal,
): Promise<{ sources: Source[]; unreadable: Problem[] }> {
  if (install.kind === 'file') {
    const root = dirname(install.path);
    const folder = { trail: [], files: await readdir(root) };
    return { sources: [describe(root, folder, basename(install.path))], unreadable: [] };
  }
  const isScriptFolder = (trail: string[]): boolean => trail.length <= 2 && /^IGMD$/i.test(trail[0]);
  const enter = (trail: string[]): boolean => install.kind === 'tree' || !trail.length || isScriptFolder(trail);
  const { folders, unreadable, exceeded } = await walk(await realpath(install.path), signal, enter);
  const wanted = folders.flatMap((folder) => {
    const top = folder.trail.length === 0;
    const belongs = (name: string): boolean =>
      install.kind === 'tree'
        ? names.isOniFile(name) || names.isScript(name)
        : (top ? names.isLevelFile : names.isScript)(name);
    return folder.files.filter(belongs).map((name) => ({ folder, name }));
  });
  if (exceeded || wanted.length > LIMITS.filesPerInstall) {
    const excess = exceeded ?? `more than ${figure(LIMITS.filesPerInstall)} game files`;
    throw new Error(`${install.path} holds ${excess}. Open a part of it.`);
  }

  const sources: Source[] = [];
  for (const { folder, name } of wanted) {
    sources.push(describe(install.path, folder, name));
    await breathe();
  }
  const rank = ({ level, plugin }: Source): number => (level ?? 1000) * 2 + (plugin ? 1 : 0);
  return { sources: sources.sort((a, b) => rank(a) - rank(b) || ascending(a.file, b.file)), unreadable };
}

/** Whether its files are no longer the ones that were listed. */
export function hasChanged({ path, raw, sep, stamp }: Source): boolean {
  return stampOf(path, [...raw, ...sep]) !== stamp;
}

function describe(root: string, { trail, files }: Folder, name: string): Source {
  const folder = join(root, ...trail);
  const path = join(folder, name);
  const isLevel = !names.isOniFile(name) && !names.isScript(name);
  const beside = (extension: string): string[] =>
    isLevel ? names.companions(name, extension, files).map((file) => join(folder, file)) : [];
  const [raw, separate] = [beside('.raw'), beside('.sep')];
  return {
    file: [...trail, name].join('/'),
    path,
    raw,
    sep: separate,
    ...((isLevel ? names.originOfLevelFile(name) : names.isOniFile(name) && nearestLevel(root, trail)) ||
      names.NO_ORIGIN),
    stamp: stampOf(path, [...raw, ...separate]),
  };
}

/** Above the folder that was opened, only the game's own name for a level is more than chance. */
function nearestLevel(root: string, trail: string[]): names.Origin | undefined {
  const above = root
    .split(sep)
    .map(names.originOfFolder)
    .filter((origin) => !origin?.plugin);
  return [...above, ...[basename(root), ...trail].map(names.originOfFolder)].findLast(Boolean) ?? undefined;
}

function stampOf(path: string, companions: string[]): string {
  return [stamp(path, true), ...companions.map((file) => stamp(file, false))].join(' ');
}

/** Audio is checked against its hash whenever it is used. Tables are not, so for them any change of status counts. */
function stamp(path: string, tables: boolean): string {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size}:${mtimeMs}:${tables ? ctimeMs : ''}`;
  } catch (error) {
    return causeOf(error); // reading the file reports it
  }
}
