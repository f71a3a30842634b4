import type { FrameRange } from './audio/pcm.ts';

export interface ExportOptions {
  /** `original` keeps the stored bytes. */
  format: 'pcm' | 'original';
  /** By level, every copy is written. */
  folders: 'none' | 'level' | 'group';
  /** `onisplit` gives the names that OniSplit imports, and no tags. */
  names: 'plain' | 'onisplit';
  tags: boolean;
  manifest: boolean;
  overwrite: boolean;
  /** Only this part of each sound, always as PCM. */
  range?: FrameRange;
}

export const DEFAULT_EXPORT: ExportOptions = {
  format: 'pcm',
  folders: 'none',
  names: 'plain',
  tags: true,
  manifest: false,
  overwrite: false,
};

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
  /** Saturated samples, in renders. */
  clipped: number;
  cancelled: boolean;
}

export const DEFAULT_RENDER_SECONDS = 30;
