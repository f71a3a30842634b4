import type { Placement } from './placement.ts';

/** An audio that was found in a clip. */
export interface Heard<T> extends Placement {
  sought: T;
  /** Its length in frames of the clip. */
  length: number;
  evidence: number;
}

/** Two finds of one audio that start closer than this are one: 20 ms. */
export const SAME_START = 441;

/** Joins the finds of all windows, the surest first. A long sound is found in each window that it plays through. */
export function joinFinds<T>(finds: Heard<T>[]): Heard<T>[] {
  const starts = new Map<T, number[]>();
  return finds
    .toSorted((a, b) => b.evidence - a.evidence || a.start - b.start)
    .filter(({ sought, start, length }) => {
      const others = starts.getOrInsert(sought, []);
      // Far into a long sound, the least error of pitch moves its start.
      if (others.some((other) => Math.abs(other - start) < SAME_START + length / 1000)) return false;
      others.push(start);
      return true;
    });
}
