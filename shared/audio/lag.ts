import { crossCorrelate } from './fft.ts';
import { overlap } from './fit.ts';
import { framesOf, slice, type FrameRange, type Pcm } from './pcm.ts';

/** Longer pairs are searched in outline and then refined, which bounds the transform's time and memory. */
const MOST_FRAMES = 2 ** 18 - 3;
const EXCERPT_FRAMES = 2 ** 14;
/** Small overlaps match by chance: one must hold this much of the shorter sound, and of either sound's energy. */
const LEAST_LENGTH = 0.5;
const LEAST_ENERGY = 0.8;

interface Found {
  lag: number;
  score: number;
}

/** The frames by which B is most likely a delayed A. Both have the same rate. */
export function findLag(a: Pcm, b: Pcm): number {
  const step = Math.ceil((framesOf(a) + framesOf(b)) / MOST_FRAMES);
  if (step <= 1) return searchAll(sums(a, 1), sums(b, 1)).lag;
  // Summing neighbouring frames keeps only the bass. A sound without bass is found by how its loudness changes.
  const [byBass, byLoudness] = [sums, loudness].map((outline) =>
    refine(a, b, searchAll(outline(a, step), outline(b, step)).lag * step, 4 * step + 64),
  );
  return (byLoudness.score > byBass.score ? byLoudness : byBass).lag;
}

/** The loudest short stretch of what A shares with B, in A's frames. */
export function excerptOf(a: Pcm, b: Pcm, lag: number): FrameRange {
  const [shared] = overlap(a, b, lag);
  const levels = loudness(shared, EXCERPT_FRAMES);
  const loudest = levels.reduce((best, level, i) => (level > levels[best] ? i : best), 0);
  const end = Math.max(0, -lag) + Math.min(framesOf(shared), (loudest + 1) * EXCERPT_FRAMES);
  return { start: Math.max(0, -lag, end - EXCERPT_FRAMES), end };
}

function refine(a: Pcm, b: Pcm, lag: number, margin: number): Found {
  const { start, end } = excerptOf(a, b, lag);
  const around = { start: Math.max(0, start + lag - margin), end: end + lag + margin };
  const found = searchAll(sums(slice(a, { start, end }), 1), sums(slice(b, around), 1));
  return { ...found, lag: found.lag + around.start - start };
}

function searchAll(a: Float32Array, b: Float32Array): Found {
  const [aEnergy, bEnergy] = [a, b].map(runningEnergy);
  const least = Math.ceil(Math.min(a.length, b.length) * LEAST_LENGTH);
  const products = crossCorrelate(a, b, least);
  let best = { lag: 0, score: 0 };
  for (let lag = least - a.length; lag <= b.length - least; lag++) {
    const start = Math.max(0, -lag);
    const end = Math.min(a.length, b.length - lag);
    const inA = aEnergy[end] - aEnergy[start];
    const inB = bEnergy[end + lag] - bEnergy[start + lag];
    const share = Math.max(inA / aEnergy[a.length], inB / bEnergy[b.length]);
    if (share < LEAST_ENERGY || inA * inB === 0) continue;
    const score = (share * products[lag < 0 ? lag + products.length : lag] ** 2) / (inA * inB);
    if (score > best.score) best = { lag, score };
  }
  return best;
}

function runningEnergy(signal: Float32Array): Float64Array {
  const sums = new Float64Array(signal.length + 1);
  for (let i = 0; i < signal.length; i++) sums[i + 1] = sums[i] + signal[i] * signal[i];
  return sums;
}

/** One value for each `step` frames, of all channels. */
function sums({ samples, channels }: Pcm, step: number, rectified = false): Float32Array {
  const size = step * channels;
  const blocks = new Float32Array(Math.ceil(samples.length / size));
  for (let block = 0; block < blocks.length; block++) {
    let sum = 0;
    for (let i = block * size, end = Math.min(samples.length, i + size); i < end; i++) {
      sum += rectified ? Math.abs(samples[i]) : samples[i];
    }
    blocks[block] = sum;
  }
  return blocks;
}

/** The loudness over time, minus its mean. With the mean left in, any two loud sounds would match. */
function loudness(pcm: Pcm, step: number): Float32Array {
  const levels = sums(pcm, step, true);
  const mean = levels.reduce((sum, level) => sum + level, 0) / levels.length;
  return levels.map((level) => level - mean);
}
