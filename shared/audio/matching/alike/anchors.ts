import type { FrameRange } from '../../pcm.ts';

/**
 * An anchor is a peak of a waveform with a sketch of what follows it. A copy of a recording has its peaks at the same
 * places and with the same sketches, whatever its gain, its codec, or what was cut from its ends or added to them.
 *
 * Each anchor is four numbers: its frame, the two halves of its sketch of 64 bits, and its height.
 */
export type Anchors = Int32Array;
export const ANCHOR_SIZE = 4;
export const HEIGHT = 3;

/** A sound is cut into stretches, and the highest peak of each is an anchor. */
const STRETCHES = { count: 24, shortest: 32, longest: 2048 };
const OPENING = 16_384;
/** The frames between the points of a sketch. A bit says whether the wave rises from one point to the next. */
const STRIDE = 11;
const MOST_WRONG_BITS = 12;
/** Peaks more than 50 dB below the highest are mostly the codec's noise. */
const LEAST_HEIGHT = 0.003;

export function anchorsOf(mono: Float32Array, { start, end }: FrameRange): Anchors {
  const { count, shortest, longest } = STRETCHES;
  const stretch = Math.max(shortest, Math.min(longest, 2 ** Math.round(Math.log2((end - start) / count))));
  // The stretches are counted from an early peak, so most copies are cut in the same places.
  const cut = peakIn(mono, start, start + OPENING) - shortest / 2;
  const peaks: number[] = [];
  let highest = 0;
  for (let at = cut - Math.ceil((cut - start) / stretch) * stretch; at < end; at += stretch) {
    const peak = peakIn(mono, Math.max(0, at), at + stretch);
    highest = Math.max(highest, Math.abs(smoothed(mono, peak)));
    peaks.push(peak);
  }
  const clear = peaks.filter((peak) => Math.abs(smoothed(mono, peak)) > highest * LEAST_HEIGHT);
  const anchors = new Int32Array(clear.length * ANCHOR_SIZE);
  clear.forEach((peak, i) => {
    // The peak's own sign is taken out, so an inverted copy has the same sketches.
    const sign = Math.sign(smoothed(mono, peak));
    anchors[i * ANCHOR_SIZE] = peak;
    anchors[i * ANCHOR_SIZE + 1] = sketch(mono, peak + STRIDE, sign);
    anchors[i * ANCHOR_SIZE + 2] = sketch(mono, peak + 33 * STRIDE, sign);
    anchors[i * ANCHOR_SIZE + HEIGHT] = Math.ceil(Math.abs(smoothed(mono, peak)) * 32768);
  });
  return anchors;
}

/** Whether two anchors seem to be the same place in a recording. `i` and `j` are where the anchors start. */
export function sketchesMatch(a: Anchors, i: number, b: Anchors, j: number): boolean {
  return countBits(a[i + 1] ^ b[j + 1]) + countBits(a[i + 2] ^ b[j + 2]) <= MOST_WRONG_BITS;
}

/** Adding up four frames takes out most of a codec's hiss. */
function smoothed(mono: Float32Array, at: number): number {
  return at + 3 < mono.length ? mono[at] + mono[at + 1] + mono[at + 2] + mono[at + 3] : 0;
}

function peakIn(mono: Float32Array, start: number, until: number): number {
  const end = Math.min(until, mono.length - 3);
  let peak = start;
  let height = 0;
  for (let at = start, sum = smoothed(mono, start) - mono[start + 3]; at < end; sum -= mono[at++]) {
    sum += mono[at + 3];
    if (Math.abs(sum) > height) {
      height = Math.abs(sum);
      peak = at;
    }
  }
  return peak;
}

function sketch(mono: Float32Array, start: number, sign: number): number {
  let bits = 0;
  for (let bit = 1, before = smoothed(mono, start); bit <= 32; bit++) {
    const value = smoothed(mono, start + bit * STRIDE);
    bits = (bits << 1) | Number((value - before) * sign > 0);
    before = value;
  }
  return bits;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
