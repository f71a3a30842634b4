import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import { hasAudioExtension } from '../../../shared/formats/audio-files/extensions.ts';
import { MOD_INFO } from '../../../shared/formats/write/mod-info.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import { ascending } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import { isLevelFile, isOniFile, originOfLevelFile } from '../install/file-names.ts';
import { realPath } from '../install/real-path.ts';
import { walk } from '../install/walk.ts';
import { remark } from './remark.ts';
import { SETTINGS_FILE } from './settings-file.ts';

export const TRANSCRIPT_FILE = 'transcript.csv';

/** Backups and unfinished saves hold audio, but not the audio that the user means. */
const LEFTOVER = /(\.(bak|old|orig|tmp|temp|part|crdownload)|~)$/i;
/** MIDI holds no sound, and text in UTF-16 starts like an `mp1` file. */
const NOT_AUDIO = ['mid', 'mp1'];

/** What a mod's folder holds, by paths from that folder with forward slashes. */
export interface ModFolder {
  path: string;
  files: string[];
  /** Itself and all its subfolders, as whole paths. */
  folders: string[];
  remarks: Remark[];
}

export async function listModFolder(given: string, signal?: AbortSignal): Promise<ModFolder> {
  const stats = await stat(given).catch((error) => {
    throw new Error(`Can't open ${given}: ${causeOf(error)}.`);
  });
  if (!stats.isDirectory()) throw new Error(`${given} is a file. A project or a package is a folder.`);
  const path = await realPath(given);
  const { folders, unreadable, exceeded } = await walk(path, signal);
  if (exceeded) throw new Error(`${given} holds ${exceeded}, too much for a mod. Choose the mod's own folder.`);
  const files = folders.flatMap(({ trail, files }) => files.map((name) => [...trail, name].join('/'))).sort(ascending);
  const level = files.find((file) => originOfLevelFile(basename(file))?.plugin === null);
  if (level) throw new Error(`${given} holds the game's ${level}. A mod needs a folder of its own.`);
  return {
    path,
    files,
    folders: folders.map(({ trail }) => join(path, ...trail)),
    remarks: unreadable.map(({ file, cause }) => remark('error', file, `This folder ${cause}.`)),
  };
}

/** A project may hold the package that was built from it, and a package may come with a recording to preview it. */
export function isPackage({ files }: ModFolder): boolean {
  const hasAtTop = (name: string): boolean => files.some((file) => file.toLowerCase() === name.toLowerCase());
  if (hasAtTop(SETTINGS_FILE) || !files.some(isOniFile)) return false;
  if (hasAtTop(MOD_INFO) || files.some((file) => /^oni\//i.test(file))) return true;
  return !files.some(isContent);
}

/** Whether a folder that could be anything is a project: it has a project's files, and game data only in packages. */
export async function looksLikeProject(path: string): Promise<boolean> {
  const { files } = await listModFolder(path).catch(() => ({ files: [] }));
  const packages = files.filter((file) => isNamed(file, MOD_INFO)).map((file) => file.slice(0, -MOD_INFO.length));
  const own = files.filter((file) => !packages.some((folder) => file.startsWith(folder)));
  return (
    !own.some((file) => isOniFile(file) || isLevelFile(basename(file))) &&
    own.some((file) => isContent(file) || isNamed(file, SETTINGS_FILE))
  );
}

/** The one file of this name, in any subfolder and letter case. */
export function soleFile({ path, files }: ModFolder, name: string): string | null {
  const [first = null, second] = files.filter((file) => isNamed(file, name));
  if (second) throw new Error(`${path} holds both ${first} and ${second}. Keep only one of them.`);
  return first;
}

/**
 * A file with an audio extension counts as audio even if it can't be read. Other files that collect in a folder are
 * ignored.
 */
export async function audioFilesOf({ path, files }: ModFolder): Promise<string[]> {
  const audio: string[] = [];
  for (const file of files) {
    if (LEFTOVER.test(file) || isOniFile(file)) continue;
    if (hasAudioExtension(file) || (await holdsAudio(join(path, file)))) audio.push(file);
  }
  return audio;
}

async function holdsAudio(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => null))?.isFile()) return false;
  const type = await fileTypeFromFile(path).catch(() => undefined);
  return type !== undefined && type.mime.startsWith('audio/') && !NOT_AUDIO.includes(type.ext);
}

function isContent(file: string): boolean {
  return hasAudioExtension(file) || isNamed(file, TRANSCRIPT_FILE);
}

function isNamed(file: string, name: string): boolean {
  return basename(file).toLowerCase() === name.toLowerCase();
}
