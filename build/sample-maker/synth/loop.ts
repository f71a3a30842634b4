import { swell } from './curves.ts';
import { fitted } from './master.ts';
import { framesIn, mix, RATE, shaped, type Signal } from './signal.ts';

/**
 * Loop parts can follow each other in any order if each fades out at its ends, and the same sound, the seam, covers
 * every join. This cuts a seam in two at the join, which is `lead` seconds after the seam's start.
 */
export function seamOf(seam: Signal, lead: number): { before: Signal; after: Signal } {
  return { before: seam.subarray(0, framesIn(lead)), after: seam.subarray(framesIn(lead)) };
}

/** Cuts `own` to `seconds`, and adds a seam's second half at its start and a seam's first half at its end. */
export function joinable(own: Signal, seconds: number, { before, after }: { before: Signal; after?: Signal }): Signal {
  const faded = shaped(fitted(own, seconds), swell(seconds, 0.001, 0.08));
  return mix([faded], [after ?? new Float32Array()], [before, 1, (faded.length - before.length) / RATE]);
}

/** The takes of a steady noise, as parts that follow each other in any order. `make` gives a new stretch each time. */
export function steadyLoops(count: number, seconds: number, make: (seconds: number) => Signal): Signal[] {
  const overlap = Math.min(1, seconds / 3);
  // The powers of unrelated noises add up, so these fades keep the loudness even.
  const stretch = (length: number): Signal =>
    shaped(make(length), (time) => Math.sin((Math.PI / 2) * Math.min(1, time / overlap, (length - time) / overlap)));
  const seam = seamOf(stretch(overlap * 2), overlap);
  return Array.from({ length: count }, () => joinable(stretch(seconds), seconds, seam));
}
