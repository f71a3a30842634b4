import { framesOf, type Pcm } from '../../pcm.ts';
import { DIP, FALL, HOPS_BEFORE, PEAK, RISE, ROWS, SIDE_BINS } from './contrasts.ts';
import { analyser, BINS, FRAME, HOP, powerOf } from './frames.ts';
import { MARKS, packPatches, PATCH_HOPS, REACH, type Patch } from './patch.ts';

/** Only a patch's loudest frames are analysed: they are the ones that a background leaves to be heard. */
const LOUD_HOPS = 32;
const LEAST_CLARITY = 0.05;
/** Every onset rises in all bins at once, so each further rise or fall in one frame counts for this much less. */
const CROWDING = 0.1;

/** The share of a typical background's power in each bin: that of pink noise. */
const BACKGROUND = Float32Array.from({ length: BINS }, (_, bin) => 1 / (bin + 3) / Math.log(BINS / 2.5));

const analyse = analyser();
const frame = new Float32Array(FRAME);
const spectra = Array.from({ length: PATCH_HOPS + HOPS_BEFORE }, () => new Float32Array(BINS + SIDE_BINS));
const contrast = new Float32Array(BINS + 1);

/** Each row's clearest contrast so far, from 0 to 1, and its hop. A held note thus makes one mark, not many. */
const clarity = new Float32Array(ROWS);
const hopOf = new Int32Array(ROWS);

/** What a clip is searched for, to find this audio in it. It goes by frames, since the game ignores a stored rate. */
export function marksOf(pcm: Pcm): Uint8Array {
  const hops = Math.ceil(framesOf(pcm) / HOP);
  const count = Math.ceil(hops / PATCH_HOPS);
  const edge = (i: number): number => Math.floor((i * hops) / count);
  return packPatches(Array.from({ length: count }, (_, i) => patchOf(pcm, edge(i), edge(i + 1)) ?? []).flat());
}

function patchOf(pcm: Pcm, from: number, to: number): Patch | null {
  const hops = loudestHops(pcm, from, to);
  const spectrumAt = (hop: number): Float32Array => spectra[hop - from + HOPS_BEFORE];
  for (const hop of new Set([...hops, ...hops.map((hop) => hop - HOPS_BEFORE)])) measure(pcm, hop, spectrumAt(hop));
  const level = hops.reduce((sum, hop) => sum + total(spectrumAt(hop)), 0) / hops.length;
  clarity.fill(0);
  for (const hop of hops) noteContrasts(hop, spectrumAt(hop), spectrumAt(hop - HOPS_BEFORE), level);

  const crowds = new Uint16Array(2 * PATCH_HOPS);
  for (const row of descending(clarity)) {
    if (row >= RISE) clarity[row] /= 1 + CROWDING * crowds[2 * (hopOf[row] - from) + (row >= FALL ? 1 : 0)]++;
  }
  const rows = descending(clarity).subarray(0, MARKS);
  if (rows.length === 0) return null;
  const markHops = Int32Array.from(rows, (row) => hopOf[row]);
  const median = markHops.toSorted()[rows.length >> 1];
  const anchor = Math.min(Math.max(median, to - REACH), from + REACH);
  return {
    anchor: anchor * HOP,
    rows: new Uint16Array(rows),
    hops: new Int8Array(markHops.map((hop) => hop - anchor)),
  };
}

/** Steps between samples weigh the highs more than the lows, as a background does. A fifth of them is enough. */
function loudestHops({ samples, channels }: Pcm, from: number, to: number): number[] {
  const steps = new Float32Array(to - from);
  for (let hop = from; hop < to; hop++) {
    const end = Math.min(samples.length - channels, (hop * HOP + HOP / 2) * channels);
    let sum = 0;
    for (let i = Math.max(0, hop * HOP - HOP / 2) * channels; i < end; i += 5) {
      sum += Math.abs(samples[i + channels] - samples[i]);
    }
    steps[hop - from] = sum;
  }
  return Array.from(descending(steps).subarray(0, LOUD_HOPS), (i) => from + i);
}

function measure({ samples, channels }: Pcm, hop: number, out: Float32Array): void {
  const first = hop * HOP - FRAME / 2;
  const end = Math.min(FRAME, samples.length / channels - first);
  frame.fill(0);
  for (let i = Math.max(0, -first), at = (first + i) * channels; i < end; i++, at += channels) {
    frame[i] = samples[at] + samples[at + channels - 1];
  }
  powerOf(analyse(frame, FRAME / 2), out);
}

/** A contrast is clear if it would still show over a background as loud as the sound. */
function noteContrasts(hop: number, power: Float32Array, before: Float32Array, level: number): void {
  for (let bin = 1; bin < BINS; bin++) {
    const sides = (power[Math.abs(bin - SIDE_BINS)] + power[bin + SIDE_BINS]) / 2;
    contrast[bin] = (power[bin] - sides) / (power[bin] + sides + level * BACKGROUND[bin]);
  }
  keepClearest(hop, PEAK, DIP);
  for (let bin = 1; bin < BINS; bin++) {
    contrast[bin] = (power[bin] - before[bin]) / (power[bin] + before[bin] + level * BACKGROUND[bin]);
  }
  keepClearest(hop, RISE, FALL);
}

function keepClearest(hop: number, above: number, below: number): void {
  for (let bin = 1; bin < BINS; bin++) {
    const value = contrast[bin];
    if (
      value > clarity[above + bin] &&
      value > LEAST_CLARITY &&
      value > contrast[bin - 1] &&
      value >= contrast[bin + 1]
    ) {
      clarity[above + bin] = value;
      hopOf[above + bin] = hop;
    }
    if (
      -value > clarity[below + bin] &&
      -value > LEAST_CLARITY &&
      value < contrast[bin - 1] &&
      value <= contrast[bin + 1]
    ) {
      clarity[below + bin] = -value;
      hopOf[below + bin] = hop;
    }
  }
}

function total(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

/**
 * The places of up to 1,024 values that are above 0, the greatest value first. Positive floats sort as their bits do,
 * so each place rides in its value's last bits through a plain sort, which is many times quicker than a comparing one.
 */
function descending(values: Float32Array): Int32Array {
  const bits = new Int32Array(values.buffer);
  const keys = new Int32Array(values.length);
  let count = 0;
  for (let i = 0; i < bits.length; i++) if (bits[i] > 0) keys[count++] = (bits[i] & ~1023) | i;
  const places = keys.subarray(0, count).sort().reverse();
  for (let i = 0; i < count; i++) places[i] &= 1023;
  return places;
}
