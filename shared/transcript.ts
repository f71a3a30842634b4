import type { Link } from './model.ts';

/** A row of the transcript's CSV and JSON. A line that no script plays has no file, scene or line. */
export interface TranscriptRow {
  level: number | null;
  file: string | null;
  scene: string | null;
  line: number | null;
  /** The ambient; null for a sound that has a subtitle and no ambient. */
  cue: string | null;
  /** Null where the cue or its sound is missing. */
  sound: string | null;
  speaker: string | null;
  /** The subtitle without its speaker. */
  text: string | null;
  seconds: number | null;
}

export const TRANSCRIPT_COLUMNS = [
  'level',
  'file',
  'scene',
  'line',
  'cue',
  'sound',
  'speaker',
  'text',
  'seconds',
] satisfies (keyof TranscriptRow)[];

export interface TranscriptEntry extends TranscriptRow {
  /** `effect` is a cutscene's effect, which a script plays as it does a line. */
  kind: 'line' | 'effect' | 'music';
  cueLink: Link | null;
  soundLink: Link | null;
}

/** A script's function, or with no file, the lines of a level that no script plays. */
export interface Scene {
  level: number | null;
  file: string | null;
  name: string | null;
  entries: TranscriptEntry[];
}
