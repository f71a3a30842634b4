import type { FrameRange } from '../../shared/audio/pcm.ts';
import type { Playable } from '../../shared/playable.ts';

/** Seconds on the player's time axis. */
export interface Span {
  start: number;
  end: number;
}

/** What the player holds. */
export interface Subject {
  playable: Playable;
  title: string;
  caption: string;
  rate: number;
  /** The length of the time axis, where it is known beforehand. */
  seconds?: number;
  /** Where it starts on the time axis: two compared sounds are lined up. */
  offset?: number;
}

export function frameAt({ rate, offset = 0 }: Subject, seconds: number): number {
  return (seconds - offset) * rate;
}

export function secondsAt({ rate, offset = 0 }: Subject, frame: number): number {
  return frame / rate + offset;
}

export function framesIn(subject: Subject, { start, end }: Span, least = -Infinity): FrameRange {
  const [first, last] = [start, end].map((seconds) => Math.max(least, Math.round(frameAt(subject, seconds))));
  return { start: first, end: last };
}

export function newSeed(): number {
  return Math.floor(Math.random() * 1e6);
}
