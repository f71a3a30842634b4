import { decibels, framesOf, type Pcm, slice } from './pcm.ts';

/** How well B is A, delayed and scaled, where the two overlap. */
export interface Fit {
  /** B's level over A's, negative if inverted. Least squares would take codec noise for a loss of level. */
  gain: number;
  residualDb: number;
  /** Whether what remains is no more than a codec leaves. */
  same: boolean;
}

/** Fewer frames than this resemble some part of any sound. */
export const LEAST_FRAMES = 128;
/** IMA4 starts at its smallest step and needs about this long to catch up with a sudden attack. */
const ONSET_FRAMES = 32;
/** A residual below this passes whatever it holds. */
const CLEAN_DB = -20;
/** Four-bit codecs leave far more of noisy material, but only as hiss. */
const NOISY_DB = -7;
/** Shares of hiss's energy: the least in its steps and in its sums over a few frames, and the most along the slope. */
const HISS = { steps: 0.7, sums: 0.3, frames: 16, slope: 0.4 };
/** An edit is this many windows in a row that are audible (relative to the mean energy) and don't match. */
const EDIT = { windows: 3, frames: 1024, audible: 0.01, residual: 0.5 };

interface Sums {
  aa: number;
  ab: number;
  bb: number;
}

/** Both sounds have the same rate and channels; `lag` is in whole frames. */
export function fit(a: Pcm, b: Pcm, lag: number): Fit {
  const start = Math.max(0, -lag);
  const end = Math.max(start, Math.min(framesOf(a), framesOf(b) - lag));
  const x = slice(a, { start, end }).samples;
  const y = slice(b, { start: start + lag, end: end + lag }).samples;

  const whole = measure(x, y, a.channels);
  if (whole.same || end - start < LEAST_FRAMES) return whole;
  const skipped = ONSET_FRAMES * a.channels;
  const settled = measure(x.subarray(skipped), y.subarray(skipped), a.channels);
  return settled.same ? { ...settled, residualDb: whole.residualDb } : whole;
}

function measure(x: Int16Array, y: Int16Array, channels: number): Fit {
  const size = EDIT.frames * channels;
  const windows = Array.from({ length: Math.ceil(x.length / size) }, (_, i) => sumsOf(x, y, i * size, size));
  const total = (key: keyof Sums): number => windows.reduce((sum, sums) => sum + sums[key], 0);
  const whole = { aa: total('aa'), ab: total('ab'), bb: total('bb') };
  if (whole.aa === 0 || whole.bb === 0) return { gain: 1, residualDb: Infinity, same: false };

  const gain = Math.sqrt(whole.bb / whole.aa) * (whole.ab < 0 ? -1 : 1);
  const residual = residualOf(whole, gain);
  const residualDb = decibels(Math.sqrt(residual / whole.bb));
  const close = residualDb <= CLEAN_DB || (residualDb <= NOISY_DB && isHiss(x, y, gain, channels, residual));
  return { gain, residualDb, same: close && !edited(windows, gain, whole.bb / windows.length) };
}

function sumsOf(a: Int16Array, b: Int16Array, start: number, size: number): Sums {
  let aa = 0;
  let ab = 0;
  let bb = 0;
  for (let i = start, end = Math.min(a.length, start + size); i < end; i++) {
    aa += a[i] * a[i];
    ab += a[i] * b[i];
    bb += b[i] * b[i];
  }
  return { aa, ab, bb };
}

function residualOf({ aa, ab, bb }: Sums, gain: number): number {
  return Math.max(0, bb - 2 * gain * ab + gain * gain * aa);
}

/** What a filter changes is all treble, or all bass, or follows the sound's slope; a codec's noise is none of these. */
function isHiss(a: Int16Array, b: Int16Array, gain: number, channels: number, residual: number): boolean {
  let [steps, slopes, alongSlope] = [0, 0, 0];
  const bass: Sums = { aa: 0, ab: 0, bb: 0 };
  for (let channel = 0; channel < channels; channel++) {
    let [before, sumA, sumB] = [0, 0, 0];
    for (let i = channels + channel, frame = 1; i < a.length - channels; i += channels, frame++) {
      const left = b[i] - gain * a[i];
      const slope = a[i + channels] - a[i - channels];
      steps += (left - before) ** 2;
      slopes += slope * slope;
      alongSlope += left * slope;
      before = left;
      sumA += a[i];
      sumB += b[i];
      if (frame % HISS.frames !== 0) continue;
      bass.aa += sumA * sumA;
      bass.ab += sumA * sumB;
      bass.bb += sumB * sumB;
      sumA = sumB = 0;
    }
  }
  // At the bass's own gain, which a loss of treble doesn't shift.
  const sums = residualOf(bass, bass.ab / (bass.aa || 1));
  const followsSlope = alongSlope ** 2 > HISS.slope * slopes * residual;
  return steps >= HISS.steps * residual && sums >= HISS.sums * residual && !followsSlope;
}

/** One changed word barely moves the residual of a long sound. */
function edited(windows: Sums[], gain: number, meanEnergy: number): boolean {
  let run = 0;
  return windows.some((sums) => {
    const energy = Math.max(sums.bb, gain * gain * sums.aa);
    run = energy > EDIT.audible * meanEnergy && residualOf(sums, gain) > EDIT.residual * energy ? run + 1 : 0;
    return run >= EDIT.windows;
  });
}
