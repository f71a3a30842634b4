/** What the library tells the app and the command line about a project. */
import type { Severity } from '../findings.ts';
import type { CueKind } from '../formats/cues.ts';
import { count } from '../text.ts';
import type { NewUse } from './limits.ts';

/** Something that the user should know. An error blocks the build. */
export interface Remark {
  severity: Severity;
  /** From the project's folder. */
  file: string;
  /** As a spreadsheet numbers it. */
  row: number | null;
  /** The sound that it is about, if any. */
  sound: string | null;
  message: string;
}

export interface ModSound {
  name: string;
  file: string;
  /** Null where it replaces one of the game's. */
  added: NewUse | null;
  channels: number;
  seconds: number;
  gain: number;
  /** In dBFS, after the gain. */
  peak: number;
  loudness: number;
  originalLoudness: number | null;
  clipped: number;
  scriptLine: string | null;
}

export interface ModReport {
  name: string;
  number: number;
  author: string;
  /** The name of the package's folder. */
  folder: string;
  sounds: ModSound[];
  /** Files that are left out, because their samples are still the game's. */
  unchanged: string[];
  cues: { kind: CueKind; name: string; added: boolean }[];
  /** The keys of the subtitles that are changed or new. */
  subtitles: string[];
  remarks: Remark[];
}

export interface Built extends ModReport {
  path: string;
  /** False for a dry run, and where an error blocked the build. */
  written: boolean;
}

export function errorsOf({ remarks }: Pick<ModReport, 'remarks'>): Remark[] {
  return remarks.filter(({ severity }) => severity === 'error');
}

export function placeOf({ file, row }: Remark): string {
  return row === null ? file : `${file}, row ${row}`;
}

/** Such as "3 sounds, 1 cue"; empty where the project changes nothing. */
export function contentsOf({ sounds, cues, subtitles }: ModReport): string {
  return Object.entries({ sound: sounds, cue: cues, subtitle: subtitles })
    .flatMap(([word, { length }]) => (length > 0 ? count(length, word) : []))
    .join(', ');
}
