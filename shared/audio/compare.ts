import { align, type Alignment } from './align.ts';
import { decibels, framesOf, type Pcm, SILENCE_DB } from './pcm.ts';

export { difference } from './difference.ts';

export interface Comparison {
  /** `identical` is about stored bytes, which only the caller knows. `longer` and `shorter` speak of B. */
  verdict: 'identical' | 'same-samples' | 'same-recording' | 'longer' | 'shorter' | 'edited' | 'different';
  /** B's level relative to A's; null for different recordings. */
  gainDb: number | null;
  /** What remains where they overlap once the gain is matched, relative to the signal; null for different recordings. */
  residualDb: number | null;
  /** Seconds, B − A. */
  lengthDifference: number;
  /** Seconds by which the recording starts later in B. */
  offset: number;
  inverted: boolean;
}

export const IDENTICAL: Comparison = {
  verdict: 'identical',
  gainDb: 0,
  residualDb: SILENCE_DB,
  lengthDifference: 0,
  offset: 0,
  inverted: false,
};

/** IMA4 pads to a packet, and a codec takes about as long to fall silent after an abrupt end. */
const PACKET_FRAMES = 64;
/** A mono MS ADPCM block of 1,024 bytes is 2,036 frames. */
const BLOCK_FRAMES = 2048;
/** The RMS of padding, in sample steps: an idle codec doesn't quite reach zero. */
const NEAR_SILENCE = 32;

/** A steep filter can leave so little in phase that least squares finds no gain at all. */
const LEAST_SHARE = 0.1;

const EXACT: Alignment = { gain: 1, residualDb: SILENCE_DB, same: true, offset: 0 };

/**
 * A quick comparison, or null if only the slow one can tell. The slow part is to look for one sound inside another.
 * Sounds of different lengths can't be mere re-encodings, so for them that part is skipped.
 */
export function compareBriefly(a: Pcm, b: Pcm): Comparison | null {
  const search = Math.abs(secondsOf(b) - secondsOf(a)) <= PACKET_FRAMES / Math.min(a.rate, b.rate);
  const comparison = compare(a, b, search);
  return search || !['different', 'edited'].includes(comparison.verdict) ? comparison : null;
}

/** Without `search`, the two are only compared with their starts lined up. */
export function compare(a: Pcm, b: Pcm, search = true): Comparison {
  const lengthDifference = secondsOf(b) - secondsOf(a);
  const match = isSilent(a) && isSilent(b) ? EXACT : align(a, b, search);
  if (!match) return { ...IDENTICAL, verdict: 'different', gainDb: null, residualDb: null, lengthDifference };

  const { residualDb, offset } = match;
  // Audio that an edit adds must not count as gain, so for an edit the gain comes from least squares.
  const gain = match.same ? match.gain : match.gain * Math.max(LEAST_SHARE, 1 - 10 ** (residualDb / 10) / 2);
  const equal = offset === 0 && haveEqualSamples(a, b);
  const verdict = equal ? 'same-samples' : 'same-recording';
  // A codec may add up to a packet of frames. But if the samples are unchanged, no codec was used, so every extra frame
  // counts.
  const slack = residualDb > SILENCE_DB ? PACKET_FRAMES / Math.min(a.rate, b.rate) : 0;
  const excess = Math.abs(lengthDifference) - slack;
  const sameLength = excess <= 0 || (offset === 0 && endsInPadding(lengthDifference > 0 ? b : a, excess));
  return {
    verdict: !match.same ? 'edited' : sameLength ? verdict : lengthDifference > 0 ? 'longer' : 'shorter',
    gainDb: decibels(Math.abs(gain)),
    residualDb,
    lengthDifference,
    offset,
    inverted: gain < 0,
  };
}

function secondsOf(pcm: Pcm): number {
  return framesOf(pcm) / pcm.rate;
}

function isSilent({ samples }: Pcm): boolean {
  return samples.every((sample) => sample === 0);
}

/** Where both have frames. Mono equals the same in both channels. */
function haveEqualSamples(a: Pcm, b: Pcm): boolean {
  if (a.rate !== b.rate) return false;
  const end = Math.min(framesOf(a), framesOf(b));
  for (let frame = 0; frame < end; frame++) {
    if (a.samples[frame * a.channels] !== b.samples[frame * b.channels]) return false;
    if (a.samples[(frame + 1) * a.channels - 1] !== b.samples[(frame + 1) * b.channels - 1]) return false;
  }
  return true;
}

function endsInPadding({ samples, channels, rate }: Pcm, seconds: number): boolean {
  const frames = Math.round(seconds * rate);
  if (frames >= BLOCK_FRAMES) return false;
  const tail = samples.subarray(samples.length - frames * channels);
  return tail.reduce((sum, sample) => sum + sample * sample, 0) <= tail.length * NEAR_SILENCE ** 2;
}
