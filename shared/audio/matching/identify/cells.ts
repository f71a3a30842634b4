import type { Pcm } from '../../pcm.ts';
import { analyser, FRAME, HOP } from './frames.ts';
import { overlap, played, type Placement } from './placement.ts';

export const HALF = FRAME / 2;

const [analyseClip, analyseSound] = [analyser(), analyser()];

/** One frame: the sound's spectrum, and for each bin with its neighbours the products of clip and sound. */
export interface Cells {
  centre: number;
  own: Float64Array;
  clipClip: Float32Array;
  clipOwn: Float32Array;
  ownOwn: Float32Array;
}

/** The frames in which a sound is playing. */
export function cellsOf(clip: Float32Array, sound: Pcm, placement: Placement): Cells[] {
  const range = overlap(clip, sound, placement);
  const alone = played(sound, placement, range);
  return Array.from({ length: Math.ceil(alone.length / HOP) + 1 }, (_, hop) => {
    const centre = range.start + hop * HOP;
    const [heard, own] = [analyseClip(clip, centre), analyseSound(alone, hop * HOP).slice(0, FRAME)];
    return { centre, own, clipClip: product(heard, heard), clipOwn: product(heard, own), ownOwn: product(own, own) };
  });
}

function product(a: Float64Array, b: Float64Array): Float32Array {
  const sums = new Float32Array(HALF);
  for (let bin = 1, i = 0; bin < HALF - 1; bin++, i += 2) {
    let sum = 0;
    for (let j = i; j < i + 6; j++) sum += a[j] * b[j];
    sums[bin] = sum;
  }
  return sums;
}
