/** What the library tells its two faces, the app and the command line. */
import type { Analysis } from './audio/analysis.ts';
import type { Codec } from './audio/format.ts';
import type { CueFields, CueKind, Permutation } from './formats/cues.ts';
import type { Part } from './playback/score.ts';
import type { Field } from './query/parse.ts';
import type { Category } from './uses/categories.ts';
import type { UseInfo } from './uses/families.ts';

export type Kind = 'sound' | CueKind;
export type Platform = 'windows' | 'mac' | 'demo';

/** Enough to show an item and to go to it. */
export interface ItemHandle {
  id: number;
  kind: Kind;
  name: string;
}

export interface SoundInfo extends ItemHandle {
  kind: 'sound';
  levels: number[];
  codec: Codec;
  channels: number;
  rate: number;
  frames: number;
  /** Stored bytes of one copy. */
  size: number;
  copies: number;
  hash: string;
  variant: boolean;
  /** The other names of its audio. */
  aliases: string[];
  text: string | null;
  category: Category;
}

export interface SoundRow extends SoundInfo {
  favourite: boolean;
  analysis: Analysis | null;
}

export interface CueRow extends ItemHandle {
  kind: CueKind;
  /** Where it is stored, and where all its sounds are present. */
  levels: number[];
  playableIn: number[];
  /** What it links to: a group's sounds, or the groups of an ambient or impulse. */
  plays: string[];
  sounds: number;
  missing: number;
  loops: boolean;
  variant: boolean;
  text: string | null;
  category: Category;
  favourite: boolean;
}

/** A favourite or a collection's entry that this install doesn't have. */
export interface LostRow {
  id: number;
  kind: 'lost';
  was: Kind;
  name: string;
  hash: string;
  reason: 'changed' | 'gone';
}

export type Row = SoundRow | CueRow | LostRow;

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

export interface CopyInfo {
  file: string;
  instance: number;
  level: number | null;
  plugin: string | null;
  platform: Platform;
}

/** What leads to an item, through any number of cues. */
export interface PlayedBy {
  uses: UseInfo[];
  /** The script lines among the uses: starts, then changes of volume and stops. */
  calls: CallInfo[];
  unreferenced: boolean;
}

export interface SoundDetails extends Omit<SoundRow, 'copies'>, PlayedBy {
  copies: CopyInfo[];
  variants: SoundInfo[];
  sameAudio: ItemHandle[];
  groups: ItemHandle[];
  /** The ambients and impulses of those groups. */
  usedBy: ItemHandle[];
  notes: string[];
}

export interface PermutationInfo extends Permutation {
  /** The chance of being drawn in the chosen level: 0 where its sound is missing. */
  odds: number;
  link: ItemHandle | null;
}

export interface CallInfo {
  file: string;
  line: number;
  command: string;
  target: string;
  /** The function that the line stands in. */
  scene: string | null;
  /** The statement as it is written. */
  quote: string;
}

export interface CueDetails extends CueRow, PlayedBy {
  files: string[];
  fields: CueFields;
  /** The level that its links were resolved in; null for wherever each is found. */
  level: number | null;
  parts: { part: Part | 'alternate'; name: string; link: ItemHandle | null }[];
  permutations: PermutationInfo[];
  usedBy: ItemHandle[];
  scriptLine: string | null;
  /** The engine's quirks that apply, missing sounds and assumptions. */
  notes: string[];
}

export type Details = SoundDetails | CueDetails;

/** Something wrong in the data. It never stops the rest. */
export interface Problem {
  /** `file`: none of it could be read. `text`: a script, a subtitle or a level's title. */
  kind: 'sound' | 'cue' | 'user' | 'text' | 'file';
  file: string;
  level: number | null;
  /** Null where the whole file is affected. */
  name: string | null;
  cause: string;
}

export type Severity = 'error' | 'warning' | 'note';

export interface Finding {
  severity: Severity;
  rule: 'damaged' | 'missing' | 'channels' | 'stereo-impulse' | 'rate' | 'duration' | 'unused' | 'package' | 'project';
  kind: Kind | 'script' | 'user' | 'file';
  name: string;
  file: string;
  line: number | null;
  message: string;
  /** What the player would hear. */
  effect: string;
  id: number | null;
}

export interface Level {
  level: number;
  title: string | null;
  /** Such as `Chapter 5`, where the level is the game's own. */
  chapter: string | null;
}

export interface Progress {
  step:
    | 'reading'
    | 'analysing'
    | 'fingerprinting'
    | 'exporting'
    | 'preparing'
    | 'encoding'
    | 'comparing'
    | 'verifying'
    | 'identifying';
  done: number;
  total: number;
}
