import type { FrameRange } from '../../pcm.ts';
import { RATE } from '../mono.ts';
import { SAME_START, type Heard } from './search.ts';

const LONGEST = 8 * RATE;
/** A patch's marks lie up to 1.5 s from its anchor, and more of a sound makes it surer. */
const CONTEXT = 2.5 * RATE;

/** A part of a clip that is searched by itself. */
export interface Window {
  /** The frame of the whole clip where `samples` start. */
  offset: number;
  samples: Float32Array;
  /** The part of `samples` that no other window searches. */
  range: FrameRange;
}

export function windowsOf(clip: Float32Array): Window[] {
  const length = Math.ceil(clip.length / LONGEST);
  return Array.from({ length }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.round((edge * clip.length) / length));
    const offset = Math.max(0, start - CONTEXT);
    return { offset, samples: clip.slice(offset, end + CONTEXT), range: { start: start - offset, end: end - offset } };
  });
}

/** Joins the finds of all windows, the surest first. A long sound is found in each window that it plays through. */
export function joinFinds<T>(windows: { offset: number; heard: Heard<T>[] }[]): Heard<T>[] {
  const finds = windows.flatMap(({ offset, heard }) => heard.map((find) => ({ ...find, start: find.start + offset })));
  const kept = new Map<T, Heard<T>[]>();
  return finds
    .sort((a, b) => b.evidence - a.evidence)
    .filter((find) => {
      const others = kept.get(find.sought) ?? [];
      // Far into a long sound, the least error of pitch moves its start.
      const slack = SAME_START + find.length / 1000;
      if (others.some(({ start }) => Math.abs(start - find.start) < slack)) return false;
      kept.set(find.sought, [...others, find]);
      return true;
    });
}
