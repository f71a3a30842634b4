const LEVEL_FILE = /^level(\d{1,3})_(.+)\.dat$/i;
const LEVEL_FOLDER = /^level(\d{1,3})_(.*)$/i;
const COPY = /^level\d+_Final( -)?( copy)?( \(?\d+\)?)?(?<!_Final)\.dat$/i;
const LAST_LEVEL = 127;

export interface Origin {
  level: number | null;
  /** The suffix of a level file or folder, where it is not the game's own. */
  plugin: string | null;
}

export const NO_ORIGIN: Origin = { level: null, plugin: null };

export function originOfLevelFile(name: string): Origin | null {
  return origin(LEVEL_FILE.exec(name));
}

export function originOfFolder(name: string): Origin | null {
  return origin(LEVEL_FOLDER.exec(name));
}

/** The level files that the engine loads, less a file manager's copies of the game's own. */
export function isLevelFile(name: string): boolean {
  return originOfLevelFile(name) !== null && name.toLowerCase() !== 'level0_tools.dat' && !COPY.test(name);
}

export function isOniFile(name: string): boolean {
  return /\.oni$/i.test(name);
}

export function isScript(name: string): boolean {
  return /\.bsl$/i.test(name);
}

/** The files beside `name` with its stem and another extension, in any letter case; only the best where one is. */
export function companions(name: string, extension: string, siblings: string[]): string[] {
  const stem = name.slice(0, name.lastIndexOf('.'));
  const all = siblings.filter((sibling) => sibling.toLowerCase() === stem.toLowerCase() + extension);
  const sameCase = all.filter((sibling) => sibling.startsWith(stem));
  return sameCase.length === 1 ? sameCase : all;
}

function origin(match: RegExpExecArray | null): Origin | null {
  if (!match || Number(match[1]) > LAST_LEVEL) return null;
  return { level: Number(match[1]), plugin: match[2].toLowerCase() === 'final' ? null : match[2] };
}
