/** An install's items and levels, as the library hands them to the app and the command line. */
import type { Analysis } from './audio/analysis.ts';
import type { Codec } from './audio/format.ts';
import type { CueKind } from './formats/cues.ts';
import type { Category } from './uses/categories.ts';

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

/** Favourites are the collection with no name. */
export const FAVOURITES = '';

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

export interface Level {
  level: number;
  title: string | null;
  /** Such as `Chapter 5`, where the level is the game's own. */
  chapter: string | null;
}
