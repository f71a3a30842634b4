import type { FrameRange } from '../../pcm.ts';
import { contrastGrid } from './contrast-grid.ts';
import { DIP, FALL, PEAK, RISE, ROWS } from './contrasts.ts';
import { BINS, FRAME, HOP } from './frames.ts';
import { REACH } from './patch.ts';
import { LANES, pitchOf } from './pitches.ts';

export const COLUMNS_PER_HOP = 2;
/** The frames of a sound from one column to the next. In the clip they take less time at a higher pitch. */
export const COLUMN = HOP / COLUMNS_PER_HOP;
/** Columns before and after the searched ones, where the marks around an anchor may fall. */
export const MARGIN = REACH * COLUMNS_PER_HOP;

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
  const timeOf = (column: number, pitch: number): number => range.start + ((column - MARGIN) * COLUMN) / pitch;
  const start = Math.max(0, Math.floor(timeOf(0, pitchOf(bank, 0))));
  const end = Math.min(clip.length, Math.ceil(timeOf(width, pitchOf(bank, 0))));
  const { cells, bins, frames, step } = contrastGrid(clip, { start, end }, pitchOf(bank, LANES / 2));
  const wanted = Array.from({ length: LANES }, (_, lane) => lane)
    .filter((lane) => lanes & (1 << lane))
    .map((lane) => ({ lane, pitch: pitchOf(bank, lane), places: placesOf(pitchOf(bank, lane), bins) }));

  const words = new Int32Array(ROWS * width);
  const eights = new Int32Array(4 * BINS);
  for (let column = 0; column < width; column++) {
    eights.fill(0);
    for (const { lane, pitch, places } of wanted) {
      const frame = Math.round((timeOf(column, pitch) - start) / step);
      if (frame >= 0 && frame < frames) setLane(eights, lane, cells, frame * bins, places);
    }
    setColumn(words, column, width, eights);
  }
  return { bank, range, columns, words };
}

/** Where each of a sound's bins falls among the grid's, as far as the clip's band reaches. */
function placesOf(pitch: number, bins: number): Int32Array {
  const places = Int32Array.from({ length: BINS }, (_, bin) => Math.round((2 * bin * pitch * bins) / FRAME));
  return places.filter((place) => place < bins);
}

/** `eights` has a word for each bin and each eight lanes, with a byte for each of peak, dip, rise and fall. */
function setLane(eights: Int32Array, lane: number, cells: Uint8Array, first: number, places: Int32Array): void {
  const eight = lane >> 3;
  const bit = lane & 7;
  for (let bin = 1; bin < places.length; bin++) {
    // The product moves each of a cell's four bits to a byte of its own.
    eights[4 * bin + eight] |= (Math.imul(cells[(first + places[bin]) | 0], 0x204081) & 0x01010101) << bit;
  }
}

function setColumn(words: Int32Array, column: number, width: number, eights: Int32Array): void {
  [PEAK, DIP, RISE, FALL].forEach((row, outcome) => {
    const byteOf = (at: number): number => (eights[at] >> (8 * outcome)) & 255;
    for (let bin = 1, at = 4; bin < BINS; bin++, at += 4) {
      words[(row + bin) * width + column] =
        byteOf(at) | (byteOf(at + 1) << 8) | (byteOf(at + 2) << 16) | (byteOf(at + 3) << 24);
    }
  });
}
