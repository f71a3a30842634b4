/** An Anniversary Edition package keeps its files in `oni/<platform folder>/level<N>_Final/`. */
import { basename } from 'node:path';
import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import { nameOfOniFile } from '../../../shared/formats/instance-file.ts';
import { isOniFile, originOfFolder } from '../install/file-names.ts';
import type { Game } from './game.ts';

export const PLATFORM_FOLDERS = { windows: 'win_only', mac: 'mac_only' };
export type PackagePlatform = keyof typeof PLATFORM_FOLDERS;
export const PLATFORMS = Object.keys(PLATFORM_FOLDERS) as PackagePlatform[];

/** A `.oni` file of a package. */
export interface PackageFile {
  file: string;
  tag: string;
  name: string;
  level: number | null;
  /** Null where it is for both. */
  platform: PackagePlatform | null;
  /** The game has a sound, a cue or the subtitles under this name. */
  replaces: boolean;
}

export function entriesOf(files: string[], { sounds, cues, subtitles }: Game): PackageFile[] {
  const inGame = new Set([
    ...Array.from(sounds.keys(), (name) => `SNDD${name}`),
    ...cues.map(({ name, fields }) => `OSBD${name}${EXTENSIONS[fields.kind]}`),
    ...(subtitles?.length ? ['SUBTsubtitles'] : []),
  ]);
  return files.filter(isOniFile).map((file) => {
    const full = nameOfOniFile(basename(file));
    const folders = file.toLowerCase().split('/').slice(0, -1);
    const level = folders.map(originOfFolder).findLast(Boolean)?.level ?? null;
    const platform = PLATFORMS.find((one) => folders.includes(PLATFORM_FOLDERS[one])) ?? null;
    return { file, tag: full.slice(0, 4), name: full.slice(4), level, platform, replaces: inGame.has(full) };
  });
}

/** The installer moves the game's sounds to level 0, where its cues and subtitles are already, and level 0 wins. */
export function losesToGame({ level, replaces }: PackageFile): boolean {
  return replaces && level !== null && level !== 0;
}

export function isLoaded(entry: PackageFile, platform: PackagePlatform): boolean {
  return (entry.platform ?? platform) === platform && !losesToGame(entry);
}
