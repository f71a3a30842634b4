import type { Comparison } from './audio/compare.ts';
import type { Kind, Platform } from './model.ts';

export const CHANGES = ['changed', 'added', 'removed', 're-encoded', 'moved', 'unreadable'] as const;

export interface ChangedSide {
  /** Only a sound or a cue has one. */
  id?: number;
  levels: number[];
  /** Those for which a sound's copies are stored. */
  platforms: Platform[];
}

/** One difference between install A and install B. */
export interface Change {
  change: (typeof CHANGES)[number];
  kind: Kind | 'subtitle' | 'script';
  /** For a subtitle its key, and for a script its path. */
  name: string;
  a: ChangedSide | null;
  b: ChangedSide | null;
  comparison: Comparison | null;
  fields: { field: string; a: unknown; b: unknown }[];
  /** The above in words. */
  detail: string;
}

export interface Diff {
  /** One side is a mod or a single file, so only what it adds and replaces is listed. */
  overlay: boolean;
  /** How many sounds and cues are the same. */
  unchanged: number;
  changes: Change[];
}
