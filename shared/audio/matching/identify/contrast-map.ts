import type { FrameRange } from '../../pcm.ts';
import { DIP, FALL, HOPS_BEFORE, PEAK, RISE, ROWS, SIDE_BINS } from './contrasts.ts';
import { analyser, BINS, FRAME, HOP, powerOf } from './frames.ts';
import { REACH } from './patch.ts';
import { LANES, pitchOf } from './pitches.ts';

export const COLUMNS_PER_HOP = 2;
/** The frames of a sound from one column to the next. In the clip they take less time at a higher pitch. */
export const COLUMN = HOP / COLUMNS_PER_HOP;
/** Columns before and after the searched ones, where the marks around an anchor may fall. */
export const MARGIN = REACH * COLUMNS_PER_HOP;

// The ratios of power that count as a contrast.
const ACROSS_BINS = 1.5;
const ACROSS_TIME = 2;

/** A clip's contrasts, row after row. Each bit of a word says what a sound at that lane's pitch would have met. */
export interface ContrastMap {
  bank: number;
  range: FrameRange;
  columns: number;
  words: Int32Array;
}

export function contrastMap(clip: Float32Array, range: FrameRange, bank: number, lanes: number): ContrastMap {
  const columns = Math.ceil(((range.end - range.start) * pitchOf(bank, LANES - 1)) / COLUMN);
  const width = columns + 2 * MARGIN;
  const { cells, count, step, size } = contrastsOf(clip, pitchOf(bank, LANES / 2));
  const words = new Int32Array(ROWS * width);
  for (let lane = 0; lane < LANES; lane++) {
    if (!(lanes & (1 << lane))) continue;
    const pitch = pitchOf(bank, lane);
    const frames = Int32Array.from({ length: width }, (_, column) =>
      Math.round((range.start + ((column - MARGIN) * COLUMN) / pitch) / step),
    );
    const [from, to] = [frames.findIndex((frame) => frame >= 0), frames.findLastIndex((frame) => frame < count)];
    for (let bin = 1; bin < BINS && bin * pitch < FRAME / 2 - 1; bin++) {
      const source = Math.round((bin * pitch * size) / FRAME) * count;
      for (let column = from, at = bin * width + from; column <= to; column++, at++) {
        const cell = cells[source + frames[column]];
        words[PEAK * width + at] |= (cell & 1) << lane;
        words[DIP * width + at] |= ((cell >> 1) & 1) << lane;
        words[RISE * width + at] |= ((cell >> 2) & 1) << lane;
        words[FALL * width + at] |= (cell >> 3) << lane;
      }
    }
  }
  return { bank, range, columns, words };
}

/** One spectrogram serves a whole bank: it is fine enough in time and frequency to be read off at each pitch. */
function contrastsOf(
  clip: Float32Array,
  pitch: number,
): { cells: Uint8Array; count: number; step: number; size: number } {
  const length = 2 * Math.round(FRAME / pitch / 2);
  const size = 2 ** Math.ceil(Math.log2(2 * length));
  const step = Math.round(length / 8);
  const count = Math.ceil(clip.length / step);
  const side = Math.round((SIDE_BINS * pitch * size) / FRAME);
  const analyse = analyser(length, size);
  const recent = Array.from(
    { length: Math.round((HOPS_BEFORE * HOP) / pitch / step) + 1 },
    () => new Float32Array(size / 2),
  );
  const cells = new Uint8Array((count * size) / 2);
  for (let frame = 0; frame < count; frame++) {
    const power = powerOf(analyse(clip, frame * step), recent[frame % recent.length]);
    const before = recent[(frame + 1) % recent.length];
    for (let bin = 0; bin < size / 2 - side; bin++) {
      const [here, sides] = [power[bin], (power[Math.abs(bin - side)] + power[bin + side]) / 2];
      cells[bin * count + frame] =
        Number(here > ACROSS_BINS * sides) |
        (Number(here * ACROSS_BINS < sides) << 1) |
        (Number(here > ACROSS_TIME * before[bin]) << 2) |
        (Number(here * ACROSS_TIME < before[bin]) << 3);
    }
  }
  return { cells, count, step, size };
}
