import type { FrameRange } from './audio/pcm.ts';
import { NO_CONVERSION, type Conversion } from './conversion.ts';

export interface ExportOptions extends Conversion {
  /** `original` keeps the stored bytes, so it takes no conversion. */
  format: 'pcm' | 'original';
  /** By level, every copy is written. */
  folders: 'none' | 'level' | 'group' | 'category';
  /** `onisplit` gives the names that OniSplit imports, and no tags. */
  names: 'plain' | 'onisplit';
  tags: boolean;
  manifest: boolean;
  overwrite: boolean;
  /** Only this part of each sound, always as PCM. */
  range?: FrameRange;
  /** Each sound's paths by its id, where the caller names the files, as for a scene's numbered lines. */
  paths?: Map<number, string[]>;
}

export const PLAIN_WAV: Omit<ExportOptions, 'overwrite'> = {
  ...NO_CONVERSION,
  format: 'pcm',
  folders: 'none',
  names: 'plain',
  tags: true,
  manifest: false,
};

export const DEFAULT_EXPORT: ExportOptions = { ...PLAIN_WAV, overwrite: false };

export interface ExportPreview {
  paths: string[];
  files: number;
  bytes: number;
}

export interface ExportSummary {
  folder: string;
  written: number;
  /** Files that were already there with the same bytes. */
  identical: number;
  /** Paths of different files that were already there, and were left. */
  kept: string[];
  failed: { name: string; cause: string }[];
  /** What was asked for, but is damaged or gone. */
  leftOut: { name: string; cause: string }[];
  /** Game files that changed during the export, so that the folder may hold both old and new audio. */
  changed: string[];
  /** Samples that did not fit in 16 bits, after mixing or resampling. */
  clipped: number;
  cancelled: boolean;
}

export const DEFAULT_RENDER_SECONDS = 30;
export const MANIFEST = 'manifest.csv';
