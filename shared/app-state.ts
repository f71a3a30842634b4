import type { Format } from './audio/format.ts';
import type { Comparison } from './audio/compare.ts';
import type { Level, Row } from './model.ts';
import type { Facet } from './search.ts';

/** A folder or file that can be opened. The window knows it by id; the path is only for showing. */
export interface Place {
  id: number;
  name: string;
  path: string;
}

/** Where an open install is in its indexing. `unreadable` may be a disc that was taken out. */
export type Phase = { name: 'reading' | 'analysing' | 'ready' | 'cancelled' } | { name: 'unreadable'; cause: string };

/** Which results are out of date: all of them, waveforms and loudness, what is found by ear, or what the user keeps. */
export type Changed = 'items' | 'analyses' | 'fingerprints' | 'collections';

/** What the window and every command need to know of an install. */
export interface Overview {
  levels: Level[];
  sounds: number;
  problems: number;
  /** The files that can't be read at all, or that lose more than one sound or cue to damage. */
  unreadable: string[];
  /** False while a new install shows the levels that are read so far. */
  complete: boolean;
  partial: boolean;
  /** Some text depends on the encoding. */
  foreignText: boolean;
}

export interface InstallState extends Place, Omit<Overview, 'foreignText'> {
  /** Differs for each opening. */
  serial: number;
  isSample: boolean;
  phase: Phase;
  /** All the data sets in the folder that was opened, this one included. */
  dataSets: Place[];
  encoding: string;
  /** Some text is not ASCII, and the user has not yet said what it is. */
  encodingInDoubt: boolean;
}

export interface AppState {
  version: string;
  install: InstallState | null;
  opening: Place | null;
  /** The last place that could not be opened, and why. */
  failure: { place: Place; cause: string } | null;
  /** Indexing was cancelled before it was done. */
  unfinished: boolean;
  warnings: string[];
  recent: Place[];
  found: Place[];
  collections: { name: string; size: number }[];
  exportFolder: string;
}

export type TaskName = 'index' | 'export' | 'diff' | 'identify' | 'mod' | 'build';

export interface SearchReply {
  ids: number[];
  /** The first screenful. */
  rows: Row[];
  facets: Facet[];
  ignored: string[];
  /** In the order of likeness: each sound's, from 0 to 1, by its id. */
  scores?: Map<number, number>;
}

/** One of two compared sounds. */
export interface Side extends Format {
  id: number;
  name: string;
  /** Its levels and install, or its folder on disk. */
  origin: string;
  /** It is in the open install. */
  own: boolean;
  frames: number;
  hash: string | null;
  /** How one of the user's files is stored, before it was decoded. */
  file?: { codec: string; channels: number };
}

export interface Compared {
  a: Side;
  b: Side;
  comparison: Comparison;
}
