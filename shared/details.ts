/** All that is known about one item, for the details panel and the `show` command. */
import type { CueFields, Permutation } from './formats/cues.ts';
import type { CueRow, ItemHandle, Platform, SoundInfo, SoundRow } from './model.ts';
import type { Part } from './playback/score.ts';
import type { UseInfo } from './uses/families.ts';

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
