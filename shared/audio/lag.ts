import { crossCorrelate } from './fft.ts';
import { framesOf, type Pcm } from './pcm.ts';
import { addResampled } from './resample.ts';

/** Longer pairs are searched at half the rate and then refined, which bounds the transform's time and memory. */
const MOST_FRAMES = 2 ** 19 - 1;
/** Small overlaps match by chance: one must hold this much of the shorter sound, and of either sound's energy. */
const LEAST_LENGTH = 0.5;
const LEAST_ENERGY = 0.8;

/** The frames by which B is most likely a delayed A. Both have the same rate. */
export function findLag(a: Pcm, b: Pcm): number {
  return search(mono(a), mono(b));
}

function search(a: Float32Array, b: Float32Array): number {
  if (a.length + b.length <= MOST_FRAMES) return searchAll(a, b);
  const coarse = 2 * search(halve(a), halve(b));
  const lags = [0, -1, 1, -2, 2].map((step) => coarse + step);
  const scores = lags.map((lag) => Math.abs(productAt(a, b, lag)));
  return lags[scores.indexOf(Math.max(...scores))];
}

function searchAll(a: Float32Array, b: Float32Array): number {
  const products = crossCorrelate(a, b);
  const [aEnergy, bEnergy] = [a, b].map(runningEnergy);
  const least = Math.ceil(Math.min(a.length, b.length) * LEAST_LENGTH);
  let best = 0;
  let bestScore = 0;
  for (let lag = least - a.length; lag <= b.length - least; lag++) {
    const start = Math.max(0, -lag);
    const end = Math.min(a.length, b.length - lag);
    const inA = aEnergy[end] - aEnergy[start];
    const inB = bEnergy[end + lag] - bEnergy[start + lag];
    const share = Math.max(inA / aEnergy[a.length], inB / bEnergy[b.length]);
    if (share < LEAST_ENERGY || inA * inB === 0) continue;
    const score = (share * products[lag < 0 ? lag + products.length : lag] ** 2) / (inA * inB);
    if (score > bestScore) {
      best = lag;
      bestScore = score;
    }
  }
  return best;
}

function productAt(a: Float32Array, b: Float32Array, lag: number): number {
  let sum = 0;
  for (let i = Math.max(0, -lag), end = Math.min(a.length, b.length - lag); i < end; i++) sum += a[i] * b[i + lag];
  return sum;
}

function runningEnergy(signal: Float32Array): Float64Array {
  const sums = new Float64Array(signal.length + 1);
  for (let i = 0; i < signal.length; i++) sums[i + 1] = sums[i] + signal[i] * signal[i];
  return sums;
}

function halve(signal: Float32Array): Float32Array {
  const halved = new Float32Array(signal.length >> 1);
  for (let i = 0; i < halved.length; i++) halved[i] = signal[2 * i] + signal[2 * i + 1];
  return halved;
}

function mono(pcm: Pcm): Float32Array {
  const out = new Float32Array(framesOf(pcm));
  addResampled(out, 1, pcm, 0, 1, 1);
  return out;
}
