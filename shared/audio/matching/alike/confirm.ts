import { compare } from '../../compare.ts';
import type { Pcm } from '../../pcm.ts';
import { SLACK } from './agreement.ts';
import { smoothed } from './anchors.ts';
import { describedPart } from './describe.ts';

/** The waves of one recording follow each other more closely than this, even through two four-bit codecs. */
const LEAST_CORRELATION = 0.93;
/** A long overlap is sampled at this many frames. */
const MOST_PROBES = 2000;

/**
 * Whether the comparer takes two shortlisted sounds for one recording. An edit is no duplicate. The comparer is slow, so
 * it isn't asked about waves that plainly differ where the shortlist has lined them up.
 */
export function isOneRecording(a: Pcm, b: Pcm, lag: number): boolean {
  const [x, y] = [a, b].map(describedPart);
  const lags = Array.from({ length: 2 * SLACK + 1 }, (_, i) => lag - SLACK + i);
  if (!lags.some((tried) => correlation(x, y, tried) >= LEAST_CORRELATION)) return false;
  return !['different', 'edited'].includes(compare(a, b).verdict);
}

function correlation(x: Float32Array, y: Float32Array, lag: number): number {
  const [start, end] = [Math.max(0, -lag), Math.min(x.length, y.length - lag)];
  const stride = Math.ceil((end - start) / MOST_PROBES);
  let [xx, xy, yy] = [0, 0, 0];
  for (let at = start; at < end; at += stride) {
    const first = smoothed(x, at);
    const second = smoothed(y, at + lag);
    xx += first * first;
    xy += first * second;
    yy += second * second;
  }
  return Math.abs(xy) / Math.sqrt(xx * yy);
}
