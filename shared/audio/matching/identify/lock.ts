import type { Pcm } from '../../pcm.ts';
import { correlate, FINE, LAGS } from './correlate.ts';
import { FRAME } from './frames.ts';
import type { Placement } from './placement.ts';

/** How far a placement may be out: in frames of the clip, and as a share of its pitch. */
export type Leeway = (period: number) => { lag: number; pitch: number };

const SILENT = new Float32Array(LAGS);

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
  const sums = new Float64Array(2 * lags + 1);
  const lowest = near.lag - lags * stride;
  let best = { ...near, sum: 0 };
  for (let step = -drifts; step <= drifts; step++) {
    const drift = near.drift + 2 * step * stride;
    addUp(
      sums,
      tables,
      places.map((place) => lowest + Math.round(drift * place)),
      stride,
    );
    // A recording may have turned the wave upside down.
    for (let i = 0; i < sums.length; i++) {
      if (Math.abs(sums[i]) > best.sum) best = { lag: lowest + i * stride, drift, sum: Math.abs(sums[i]) };
    }
  }
  return best;
}

/** The sums of all tables, each read in strides from its own start. Taking four at a time is twice as quick. */
function addUp(sums: Float64Array, tables: Float32Array[], starts: number[], stride: number): void {
  const wrap = LAGS - 1;
  sums.fill(0);
  for (let piece = 0; piece < tables.length; piece += 4) {
    const [a, b = SILENT, c = SILENT, d = SILENT] = tables.slice(piece, piece + 4);
    const [p, q, r, s] = [0, 1, 2, 3].map((i) => starts[piece + i] | 0);
    for (let i = 0, lag = 0; i < sums.length; i++, lag = (lag + stride) | 0) {
      sums[i] += a[(p + lag) & wrap] + b[(q + lag) & wrap] + (c[(r + lag) & wrap] + d[(s + lag) & wrap]);
    }
  }
}
