import { basename } from 'node:path';

/** Some editions keep a whole level under the extension of a single resource. */
const LEVEL_FILE = /^level(\d{1,3})_(.+)\.(?:dat|oni)$/i;
const LEVEL_FOLDER = /^level(\d{1,3})_(.*)$/i;
const COPY = /^level\d+_Final( -)?( copy)?( \(?\d+\)?)?(?<!_Final)\.(dat|oni)$/i;
const LAST_LEVEL = 127;

export interface Origin {
  level: number | null;
  /** The suffix of a level file or folder, where it is not the game's own. */
  plugin: string | null;
}

export function originOfLevelFile(name: string): Origin | null {
  return origin(LEVEL_FILE.exec(name));
}

export function originOfFolder(name: string): Origin | null {
  return origin(LEVEL_FOLDER.exec(name));
}

/** Whether the engine loads this file as a level. Backups such as `level1_Final - Copy.dat` don't count. */
export function isLevelFile(name: string): boolean {
  return originOfLevelFile(name) !== null && !/^level0_Tools\.\w+$/i.test(name) && !COPY.test(name);
}

/** A file with one resource. */
export function isOniFile(name: string): boolean {
  return /\.oni$/i.test(name) && originOfLevelFile(basename(name)) === null;
}

export function isScript(name: string): boolean {
  return /\.bsl$/i.test(name);
}

/** The level files among a folder's files. A `.oni` is ignored if a `.dat` has the same name. */
export function levelFilesAmong(files: string[]): string[] {
  const levels = files.filter(isLevelFile);
  const known = new Set(levels.map((name) => name.toLowerCase()));
  return levels.filter((name) => !/\.oni$/i.test(name) || !known.has(`${stemOf(name).toLowerCase()}.dat`));
}

/** Whether the file is a level in a folder of its own, as `level1_Final/level1_Final.oni` is. */
export function isPackedLevel(folder: string | undefined, name: string): boolean {
  return isLevelFile(name) && name.toLowerCase() === `${folder}.oni`.toLowerCase();
}

/**
 * Gives a function that finds a level's `.raw` or `.sep`, in any letter case. If exactly one of them has the same case
 * as the level's name, it finds only that one.
 */
export function companionsAmong(files: string[]): (name: string, extension: string) => string[] {
  const byName = Map.groupBy(files, (file) => file.toLowerCase());
  return (name, extension) => {
    const all = byName.get(stemOf(name).toLowerCase() + extension) ?? [];
    const sameCase = all.filter((file) => file.startsWith(stemOf(name)));
    return sameCase.length === 1 ? sameCase : all;
  };
}

function stemOf(name: string): string {
  return name.slice(0, name.lastIndexOf('.'));
}

function origin(match: RegExpExecArray | null): Origin | null {
  if (!match || Number(match[1]) > LAST_LEVEL) return null;
  return { level: Number(match[1]), plugin: match[2].toLowerCase() === 'final' ? null : match[2] };
}
