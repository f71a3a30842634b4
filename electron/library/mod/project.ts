import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import anyAscii from 'any-ascii';
import type { ModReport } from '../../../shared/mod/report.ts';
import type { Identity, ProjectSettings } from '../../../shared/mod/settings.ts';
import { audioFilesOf, isPackage, soleFile, TRANSCRIPT_FILE, type ModFolder } from './project-files.ts';
import { remark } from './remark.ts';
import { readSettings, SETTINGS_FILE } from './settings-file.ts';

/** The community keeps the numbers from here to 69999 for sound mods. */
const FIRST_SOUND_NUMBER = 60_000;
const LONGEST_FOLDER_NAME = 60;
const OTHER_SHEET = /^transcript.*\.(csv|tsv|txt|xlsx?|ods|numbers)$/i;

export interface Project extends ModFolder {
  settings: ProjectSettings;
  /** Where `mod.json` is, or would be written. */
  settingsFile: string;
  transcript: string | null;
  audio: string[];
}

export async function readProject(folder: ModFolder): Promise<Project> {
  if (isPackage(folder)) throw new Error(`${folder.path} is a package. A project is a folder of audio files.`);
  const settingsFile = soleFile(folder, SETTINGS_FILE);
  const transcript = soleFile(folder, TRANSCRIPT_FILE);
  const misnamed = transcript ? [] : folder.files.filter((file) => OTHER_SHEET.test(basename(file)));
  const advice = `Subtitles are read only from ${TRANSCRIPT_FILE}. Save this sheet as "CSV UTF-8" under that name.`;
  return {
    ...folder,
    remarks: [...folder.remarks, ...misnamed.map((file) => remark('warning', file, advice))],
    settings: await readSettings(settingsFile && join(folder.path, settingsFile)),
    settingsFile: settingsFile ?? SETTINGS_FILE,
    transcript,
    audio: await audioFilesOf(folder),
  };
}

/** The name defaults to the folder's, and the number is made from the name. So both stay the same in every build. */
export function identityOf(
  { path, settings }: Project,
  given: Identity = {},
): Pick<ModReport, 'name' | 'number' | 'author' | 'folder'> {
  const name = given.name ?? settings.name ?? (basename(path).normalize() || 'Sounds');
  const number = given.number ?? settings.number ?? FIRST_SOUND_NUMBER + (crc32(name) % 10_000);
  const words = anyAscii(name)
    .replaceAll("'", '')
    .match(/[A-Za-z0-9]+/g) ?? ['Sounds'];
  const joined = words.map((word, i) => (i > 0 ? word[0].toUpperCase() + word.slice(1) : word)).join('');
  // A digit straight after the number would read as a part of it.
  const folder = `${number}${joined.replace(/^(?=\d)/, '_').slice(0, LONGEST_FOLDER_NAME)}`;
  return { name, number, author: given.author ?? settings.author ?? '', folder };
}
