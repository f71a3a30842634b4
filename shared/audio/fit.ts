import { hasEditedBand } from './bands.ts';
import { decibels, framesOf, type Pcm, SILENCE_DB, slice } from './pcm.ts';
import { hasEditedStretch, Windows } from './stretches.ts';
import { added, levelChange, matched, residualOf, type Sums } from './sums.ts';

/** How well B is A, delayed and scaled, where the two overlap. */
export interface Fit {
  /**
   * B's level divided by A's, negative if inverted. It is not found by least squares, which would mistake a codec's
   * noise for a loss of level.
   */
  gain: number;
  residualDb: number;
  /** Whether what remains is no more than a codec leaves. */
  same: boolean;
}

/** A sound with fewer frames than this would match some part of any other sound by chance. */
export const LEAST_FRAMES = 128;
/** IMA4 starts at its smallest step and needs about this long to catch up with a sudden attack. */
const ONSET_FRAMES = 32;
/** Any codec may leave a residual up to this level. */
const CLEAN_DB = -20;
/** Four-bit codecs leave a residual up to this level in noisy sounds, but that residual is always hiss. */
const NOISY_DB = -7;
/**
 * What makes a residual hiss, as shares of its energy. Hiss has at least `steps` in the differences between
 * neighbouring frames, at least `sums` in the sums over `frames` frames, and at most `slope` in the part that follows
 * the sound's slope.
 */
const HISS = { steps: 0.7, sums: 0.3, frames: 16, slope: 0.4 };
/** Codecs such as MP3 leave much noise where it is masked, but less than this share of the energy in the bass. */
const CLEAN_BASS = 0.006;
/** No codec changes the level of one channel by more decibels than this. */
const CHANNEL_DB = 1;

/** The parts of both sounds that meet when B is `lag` frames late. */
export function overlap(a: Pcm, b: Pcm, lag: number): [Pcm, Pcm] {
  const start = Math.max(0, -lag);
  const end = Math.max(start, Math.min(framesOf(a), framesOf(b) - lag));
  return [slice(a, { start, end }), slice(b, { start: start + lag, end: end + lag })];
}

/** Both sounds have the same rate, channels and length. */
export function fit(a: Pcm, b: Pcm): Fit {
  const whole = measure(a, b);
  const end = framesOf(a);
  if (whole.same || end < LEAST_FRAMES) return whole;
  const settled = measure(slice(a, { start: ONSET_FRAMES, end }), slice(b, { start: ONSET_FRAMES, end }));
  return settled.same ? { ...settled, residualDb: whole.residualDb } : whole;
}

function measure(a: Pcm, b: Pcm): Fit {
  const channels = Array.from({ length: a.channels }, (_, channel) => new Windows(a, b, channel));
  const whole = added(channels.map((windows) => windows.whole));
  if (whole.aa === 0 || whole.bb === 0) return { gain: 1, residualDb: Infinity, same: false };

  const gain = Math.sqrt(whole.bb / whole.aa) * (whole.ab < 0 ? -1 : 1);
  const residual = residualOf(matched(whole, gain));
  const residualDb = decibels(Math.sqrt(residual / whole.bb));
  const close =
    residualDb <= CLEAN_DB ||
    (residualDb <= NOISY_DB && isCodecNoise(a.samples, b.samples, gain, a.channels, residual, whole.bb));
  const power = whole.bb / b.samples.length;
  const isEdited = (windows: Windows, channel: number): boolean =>
    levelChange(matched(windows.whole, gain)) > CHANNEL_DB ||
    hasEditedStretch(windows, gain, power * windows.frames) ||
    hasEditedBand(a, b, channel, gain, power);
  return { gain, residualDb, same: residualDb === SILENCE_DB || (close && !channels.some(isEdited)) };
}

/**
 * Tells a codec's noise from an edit. An echo or an added sound leaves a residual in the bass, and a filter leaves one
 * that follows the sound's slope.
 */
function isCodecNoise(
  a: Int16Array,
  b: Int16Array,
  gain: number,
  channels: number,
  residual: number,
  energy: number,
): boolean {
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
  // The bass is matched at its own gain, because a loss of treble changes the gain of the whole sound.
  const sums = residualOf(matched(bass, bass.ab / (bass.aa || 1)));
  const followsSlope = alongSlope ** 2 > HISS.slope * slopes * residual;
  const hiss = steps >= HISS.steps * residual && sums >= HISS.sums * residual;
  return !followsSlope && (hiss || sums / HISS.frames <= CLEAN_BASS * energy);
}
