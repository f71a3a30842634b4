import type { Interval } from '../formats/cues.ts';

/** The engine plays this many frames a second at pitch 1, whatever rate a sound states. */
export const ENGINE_RATE = 22_050;

/** A permutation whose sound is at hand. */
export interface Choice {
  /** Its place among the group's permutations, missing ones included. */
  permutation: number;
  weight: number;
  volume: Interval;
  pitch: Interval;
  /** The sound's id, name and shape. */
  sound: number;
  name: string;
  frames: number;
  channels: number;
}

/** A group with its links resolved. */
export interface Track {
  group: string;
  volume: number;
  pitch: number;
  channels: number;
  preventRepeats: boolean;
  choices: Choice[];
}

/** `main` is the one part of a group or an impulse; the others are an ambient's. */
export type Part = 'main' | 'in' | 'base1' | 'base2' | 'detail' | 'out';

/** A cue as heard in one level: all that the scheduler needs. */
export type Score = { tracks: Partial<Record<Part, Track>> } & (
  { kind: 'group' | 'impulse' } | { kind: 'ambient'; playOnce: boolean; cutOnStop: boolean; detailInterval: Interval }
);

/** One sound, placed in time. Times are frames at `ENGINE_RATE` and may be fractional. */
export interface Voice {
  part: Part;
  group: string;
  choice: Choice;
  start: number;
  /** Before the sound's own end where a stop cuts it. */
  end: number;
  /** The draws, multiplied by the group's. */
  pitch: number;
  volume: number;
  /** Stored frames per output frame: the pitch and the channel-count quirk. */
  speed: number;
  /** The volume through the engine's curve, as a factor. */
  gain: number;
}
