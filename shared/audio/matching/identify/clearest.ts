import { DIP, FALL, PEAK, RISE, ROWS, SIDE_BINS } from './contrasts.ts';
import { descending } from './descending.ts';
import { BINS } from './frames.ts';
import { MARKS, PATCH_HOPS } from './patch.ts';

const LEAST_CLARITY = Math.fround(0.05);
/** Every onset rises in all bins at once, so each further rise or fall in one frame counts for this much less. */
const CROWDING = 0.1;
/** Each round takes one mark from a row, so that a held note can't fill a patch. Only narrow sounds need a second. */
const ROUNDS = 4;
/** The share of a typical background's power in each bin: that of pink noise. */
const BACKGROUND = Float32Array.from({ length: BINS }, (_, bin) => 1 / (bin + 3) / Math.log(BINS / 2.5));

export interface Frame {
  /** Counted from the start of the patch. */
  hop: number;
  power: Float32Array;
  /** The power a moment before. */
  before: Float32Array;
}

export interface Mark {
  row: number;
  hop: number;
}

const contrast = new Float32Array(BINS + 1);
/** For each row: its clearest contrast in this round, from 0 to 1; that one's hop; and the clarity of the round before. */
const [clarity, hopOf, taken] = [new Float32Array(ROWS), new Uint8Array(ROWS), new Float32Array(ROWS)];

/** The contrasts that would best show over a background as loud as the sound, the clearest first. */
export function clearestMarks(frames: Frame[]): Mark[] {
  const level = frames.reduce((sum, { power }) => sum + total(power), 0) / frames.length;
  const crowds = new Uint16Array(2 * PATCH_HOPS);
  const marks: Mark[] = [];
  taken.fill(Infinity);
  for (let round = 0; round < ROUNDS && marks.length < MARKS; round++) {
    clarity.fill(LEAST_CLARITY);
    for (const frame of frames) noteContrasts(frame, level);
    for (let row = 0; row < ROWS; row++) if (clarity[row] === LEAST_CLARITY) clarity[row] = 0;
    taken.set(clarity);
    for (const row of descending(clarity)) {
      if (row >= RISE) clarity[row] /= 1 + CROWDING * crowds[2 * hopOf[row] + Number(row >= FALL)]++;
    }
    for (const row of descending(clarity).subarray(0, MARKS - marks.length)) marks.push({ row, hop: hopOf[row] });
  }
  return marks;
}

function noteContrasts({ hop, power, before }: Frame, level: number): void {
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

/** Neighbouring bins say much the same, so only the clearest of them counts. */
function keepClearest(hop: number, above: number, below: number): void {
  for (let bin = 1; bin < BINS; bin++) {
    const value = contrast[bin];
    if (value <= clarity[above + bin] && -value <= clarity[below + bin]) continue;
    const size = Math.abs(value);
    const row = (value > 0 ? above : below) + bin;
    const isExtreme = value * (value - contrast[bin - 1]) > 0 && value * (value - contrast[bin + 1]) >= 0;
    if (isExtreme && size < taken[row]) {
      clarity[row] = size;
      hopOf[row] = hop;
    }
  }
}

function total(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}
