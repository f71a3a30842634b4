import { compare, type Comparison } from '../../compare.ts';
import { overlap } from '../../fit.ts';
import { framesOf, type Pcm } from '../../pcm.ts';
import { RATE } from '../mono.ts';
import { SLACK } from './agreement.ts';

/** The waves of one recording follow each other more closely than this, even through two four-bit codecs. */
const LEAST_CORRELATION = 0.9;
/** A long overlap is sampled at this many places. */
const MOST_PROBES = 1000;
/** A probe adds up this many frames at `RATE`, which takes out some of a codec's hiss. More would take out a bird's song. */
const PROBE_FRAMES = 2;
const NUDGES = Array.from({ length: 2 * SLACK + 1 }, (_, i) => i - SLACK);

/**
 * Whether the comparer takes two shortlisted sounds for one recording. An edit is no duplicate. The comparer's search for
 * one sound in the other is slow, so it is skipped if they differ wherever the shortlist has lined them up.
 */
export function isOneRecording(a: Pcm, b: Pcm, lags: number[]): boolean {
  return lags.some((lag) => mayMatchAt(a, b, lag)) && isSame(compare(a, b));
}

function isSame({ verdict }: Comparison): boolean {
  return verdict !== 'different' && verdict !== 'edited';
}

function mayMatchAt(a: Pcm, b: Pcm, lag: number): boolean {
  const correlations = NUDGES.map((nudge) => correlation(a, b, lag + nudge));
  const best = Math.max(...correlations);
  if (best < LEAST_CORRELATION) return false;
  // At another rate the true lag may lie between two frames, where only the search finds it.
  if (a.rate !== RATE || b.rate !== RATE) return true;
  return isSame(compare(...overlap(a, b, lag + NUDGES[correlations.indexOf(best)]), false));
}

/** `lag` is in frames at `RATE`. */
function correlation(a: Pcm, b: Pcm, lag: number): number {
  const start = Math.max(0, -lag);
  const end = Math.min((framesOf(a) * RATE) / a.rate, (framesOf(b) * RATE) / b.rate - lag);
  const stride = Math.ceil((end - start) / MOST_PROBES);
  let xx = 0;
  let xy = 0;
  let yy = 0;
  for (let frame = start; frame < end; frame += stride) {
    const x = probe(a, frame);
    const y = probe(b, frame + lag);
    xx += x * x;
    xy += x * y;
    yy += y * y;
  }
  return Math.abs(xy) / Math.sqrt(xx * yy) || 0;
}

function probe({ samples, channels, rate }: Pcm, frame: number): number {
  const speed = rate / RATE;
  const start = Math.round(frame * speed) * channels;
  const end = Math.min(samples.length, start + Math.ceil(PROBE_FRAMES * speed) * channels);
  let sum = 0;
  for (let at = start; at < end; at++) sum += samples[at];
  return sum;
}
