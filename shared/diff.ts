import type { Comparison } from './audio/compare.ts';
import type { Kind } from './model.ts';

export const CHANGES = ['changed', 'added', 'removed', 're-encoded', 'moved', 'unreadable'] as const;

/** One difference between install A and install B. */
export interface Change {
  change: (typeof CHANGES)[number];
  kind: Kind;
  name: string;
  a: { id: number; levels: number[] } | null;
  b: { id: number; levels: number[] } | null;
  comparison: Comparison | null;
  fields: { field: string; a: unknown; b: unknown }[];
  /** The above in words. */
  detail: string;
}

export interface Diff {
  /** One side is a mod or a single file, so only what it adds and replaces is listed. */
  overlay: boolean;
  unchanged: number;
  changes: Change[];
}
