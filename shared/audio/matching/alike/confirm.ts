import { compare } from '../../compare.ts';
import { framesOf, type Pcm, slice } from '../../pcm.ts';
import { RATE } from '../mono.ts';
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
export function isOneRecording(a: Pcm, b: Pcm, lags: number[]): boolean {
  return lags.some((lag) => linesUp(a, b, lag)) && !['different', 'edited'].includes(compare(a, b).verdict);
}

function linesUp(a: Pcm, b: Pcm, lag: number): boolean {
  const [x, y] = [overlapOf(a, b, -lag), overlapOf(b, a, lag)];
  const nudges = Array.from({ length: 2 * SLACK + 1 }, (_, i) => i - SLACK);
  return nudges.some((nudge) => correlation(x, y, nudge) >= LEAST_CORRELATION);
}

/** The part of a sound that lies beside the other, if that starts at this frame at `RATE`. */
function overlapOf(pcm: Pcm, other: Pcm, from: number): Float32Array {
  const seconds = [from / RATE, from / RATE + framesOf(other) / other.rate];
  const [start, end] = seconds.map((time) => Math.max(0, Math.round(time * pcm.rate)));
  return describedPart(slice(pcm, { start, end }));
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
