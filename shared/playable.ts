import type { FrameRange } from './audio/pcm.ts';
import type { Score, Voice } from './playback/score.ts';

/** All playback reaches the window at this rate, through our resampler. */
export const OUTPUT_RATE = 44_100;

/** One performance of a cue. */
export interface CuePlayable {
  kind: 'cue';
  id: number;
  seed: number;
  level: number | null;
  /** When a looping ambient is told to stop, in frames; null for never. */
  stopAt: number | null;
  /** Draw only this sound of the group, as the game would play it. */
  only?: number;
}

/** With a `rate`, a sound plays that many frames a second, whatever rate it states. */
export type Playable =
  | { kind: 'sound'; id: number; copy?: number; rate?: number }
  | CuePlayable
  | { kind: 'difference'; a: number; b: number };

export interface Shape {
  rate: number;
  channels: number;
  /** Infinity for a looping ambient that has not been stopped. */
  frames: number;
}

/** A run of playback: from frame `start` to the end of `range`, and round `range` again if `loop`. */
export interface Run {
  start: number;
  range: FrameRange | null;
  loop: boolean;
}

export interface Chunk {
  shape: Shape;
  /** Stereo, interleaved, at `OUTPUT_RATE`. Shorter than asked for at the end of the run. */
  samples: Float32Array;
}

export interface Picture {
  shape: Shape;
  /** What was drawn: the range that was asked for, or all of a sound. */
  range: FrameRange;
  outlines: Int16Array[];
  voices: Voice[];
  /** What a cue's voices are drawn from. */
  score: Score | null;
}
