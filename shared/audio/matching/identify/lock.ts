import FFT from 'fft.js';
import type { Pcm } from '../../pcm.ts';
import { analyser, FRAME, powerOf, QUIET, smooth } from './frames.ts';
import { played, type Placement } from './placement.ts';

/** Lags are counted in quarters of a frame. */
const FINE = 4;
const LAGS = FRAME * FINE;
const WHITENING_BINS = 3;
/** Where a filter or a cut has emptied the clip, whitening stops at this share of the sound's own power. */
const FAINTEST = 0.03;

const analyse = analyser();
const inverse = new FFT(LAGS);
const [cross, lagged] = [new Float64Array(2 * LAGS), new Float64Array(2 * LAGS)];
const [power, around] = [new Float32Array(FRAME / 2), new Float32Array(FRAME / 2)];

/** How far a placement may be out: in frames of the clip, and as a share of its pitch. */
export type Leeway = (period: number) => { lag: number; pitch: number };

export interface Lock extends Placement {
  /** The whitened correlation, in standard deviations of what chance gives. */
  strength: number;
}

/**
 * Makes a rough placement exact enough for the waves to line up. Short pieces around `centres` are each correlated with
 * the clip. A wrong pitch makes their best lags drift along a straight line, so the best line gives start and pitch.
 */
export function lock(clip: Float32Array, sound: Pcm, rough: Placement, centres: number[], leeway: Leeway): Lock {
  const { tables, variance, period } = correlate(clip, sound, rough, centres);
  if (!(variance > 0)) return { ...rough, strength: 0 };
  const [first, last] = [Math.min(...centres), Math.max(...centres)];
  const [middle, span] = [(first + last) / 2, Math.max(FRAME, last - first)];
  const places = centres.map((centre) => (centre - middle) / span);
  const { lag, pitch } = leeway(period);
  const stride = Math.max(1, Math.round((period * FINE) / 6));
  let best = bestLine(tables, places, { lag: 0, drift: 0 }, { lag: lag * FINE, drift: pitch * span * FINE }, stride);
  best = bestLine(tables, places, best, { lag: 2 * stride, drift: 4 * stride }, Math.ceil(stride / 8));
  const stretch = 1 + best.drift / FINE / span;
  return {
    start: middle + best.lag / FINE - (middle - rough.start) * stretch,
    pitch: rough.pitch / stretch,
    strength: best.sum / Math.sqrt(variance),
  };
}

interface Correlation {
  /** Each piece's correlation with the whitened clip, at every lag. */
  tables: Float32Array[];
  /** The variance of their sum, if the sound is not there. */
  variance: number;
  /** The frames in one of the waves that carry the correlation. */
  period: number;
}

function correlate(clip: Float32Array, sound: Pcm, placement: Placement, centres: number[]): Correlation {
  const pieces = centres.map((centre) => {
    const alone = played(sound, placement, { start: centre - FRAME / 2, end: centre + FRAME / 2 });
    return { heard: analyse(clip, centre).slice(0, FRAME), own: analyse(alone, FRAME / 2).slice(0, FRAME) };
  });
  const energy = (side: 'heard' | 'own'): number => pieces.reduce((sum, piece) => sum + energyOf(piece[side]), 0);
  const faintest = (FAINTEST * energy('heard')) / energy('own');
  let [variance, moment] = [0, 0];
  const tables = pieces.map(({ heard, own }) => {
    smooth(powerOf(heard, power), WHITENING_BINS, around);
    powerOf(own, power);
    for (let bin = 1, i = 2; bin < FRAME / 2; bin++, i += 2) {
      const weight = 1 / (around[bin] + faintest * power[bin] + QUIET);
      cross[i] = weight * (heard[i] * own[i] + heard[i + 1] * own[i + 1]);
      cross[i + 1] = weight * (heard[i + 1] * own[i] - heard[i] * own[i + 1]);
      const share = (cross[i] ** 2 + cross[i + 1] ** 2) / LAGS ** 2;
      variance += share;
      moment += share * bin ** 2;
    }
    inverse.inverseTransform(lagged, cross);
    const table = new Float32Array(LAGS);
    for (let i = 0; i < LAGS; i++) table[i] = lagged[2 * i];
    return table;
  });
  return { tables, variance, period: FRAME / Math.sqrt(moment / variance) };
}

function energyOf(spectrum: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < spectrum.length; i++) sum += spectrum[i] ** 2;
  return sum;
}

interface Line {
  /** The lag in the middle, and how much it grows from the first piece to the last. */
  lag: number;
  drift: number;
}

function bestLine(
  tables: Float32Array[],
  places: number[],
  near: Line,
  reach: Line,
  stride: number,
): Line & { sum: number } {
  const [lags, drifts] = [Math.ceil(reach.lag / stride), Math.ceil(reach.drift / stride / 2)];
  const sums = new Float32Array(2 * lags + 1);
  const lowest = near.lag - lags * stride;
  let best = { ...near, sum: 0 };
  for (let step = -drifts; step <= drifts; step++) {
    const drift = near.drift + 2 * step * stride;
    sums.fill(0);
    tables.forEach((table, piece) => {
      let lag = lowest + Math.round(drift * places[piece]);
      for (let i = 0; i < sums.length; i++, lag += stride) sums[i] += table[lag & (LAGS - 1)];
    });
    // A recording may have turned the wave upside down.
    for (let i = 0; i < sums.length; i++) {
      if (Math.abs(sums[i]) > best.sum) best = { lag: lowest + i * stride, drift, sum: Math.abs(sums[i]) };
    }
  }
  return best;
}
