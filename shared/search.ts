/** How a search's results are ordered and counted. */
import type { Field } from './query/parse.ts';

export const SORT_COLUMNS = [
  'name',
  'length',
  'format',
  'loudness',
  'levels',
  'text',
  'repeats',
  'aliases',
  'plays',
  'sounds',
  'near',
  'likeness',
] as const;

export interface Sort {
  column: (typeof SORT_COLUMNS)[number];
  descending: boolean;
  /** For `likeness`: the traits of the audio that the sounds are held against. */
  like?: number[];
}

export interface Facet {
  field: Field;
  value: string;
  count: number;
}
