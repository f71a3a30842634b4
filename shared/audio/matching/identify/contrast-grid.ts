import type { FrameRange } from '../../pcm.ts';
import { HOPS_BEFORE, SIDE_BINS } from './contrasts.ts';
import { analyser, FRAME, HOP, powerOf } from './frames.ts';

// The ratios of power that count as a contrast.
const ACROSS_BINS = 1.5;
const ACROSS_TIME = 2;

/** A spectrogram of contrasts, fine enough in time and frequency to be read off at any pitch near its own. */
export interface ContrastGrid {
  /** Frame after frame of `bins` cells. A cell's bits, from the lowest, say peak, dip, rise and fall. */
  cells: Uint8Array;
  bins: number;
  frames: number;
  /** The samples from one frame to the next. */
  step: number;
}

export function contrastGrid(clip: Float32Array, { start, end }: FrameRange, pitch: number): ContrastGrid {
  const length = 2 * Math.round(FRAME / pitch / 2);
  const bins = 2 ** Math.ceil(Math.log2(length * 0.9));
  const step = Math.round(length / 6);
  const frames = Math.ceil((end - start) / step);
  const side = Math.round((2 * SIDE_BINS * pitch * bins) / FRAME);
  const back = Math.round((HOPS_BEFORE * HOP) / pitch / step);
  const analyse = analyser(length, 2 * bins);
  const recent = Array.from({ length: back + 1 }, () => new Float32Array(bins));
  const cells = new Uint8Array(frames * bins);
  for (let frame = 0; frame < frames; frame++) {
    const power = powerOf(analyse(clip, start + frame * step), recent[frame % recent.length]);
    compareCells(power, recent[(frame + 1) % recent.length], side, cells.subarray(frame * bins));
  }
  return { cells, bins, frames, step };
}

/** Comparing by the sign of a difference takes no branch, which here would be guessed wrongly half of the time. */
const differences = new Float32Array(4);
const signs = new Uint32Array(differences.buffer);

function compareCells(power: Float32Array, before: Float32Array, side: number, cells: Uint8Array): void {
  for (let bin = 0; bin < power.length - side; bin++) {
    const here = power[bin];
    const sides = (power[Math.abs(bin - side)] + power[bin + side]) / 2;
    differences[0] = ACROSS_BINS * sides - here;
    differences[1] = ACROSS_BINS * here - sides;
    differences[2] = ACROSS_TIME * before[bin] - here;
    differences[3] = ACROSS_TIME * here - before[bin];
    cells[bin] = (signs[0] >>> 31) | ((signs[1] >>> 31) << 1) | ((signs[2] >>> 31) << 2) | ((signs[3] >>> 31) << 3);
  }
}
