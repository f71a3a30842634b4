import { taperOf, transformOf } from './fft.ts';
import { framesOf, type FrameRange, type Pcm } from './pcm.ts';

export const SPECTROGRAM_ROWS = 192;
/** Levels count in half decibels from here. A sine at full scale is 0 dB. */
export const LOWEST_DB = -120;

/** A long window tells pitches apart, and a short one moments. Zooming in shortens it. */
const WINDOW = { longest: 0.046, shortest: 0.006, inView: 12 };
/** A column of a long sound shows the loudest of at most this many windows. */
const MOST_WINDOWS = 6;

/** The pitch at a height from 0 to 1. The square gives low pitches more room, much as hearing does. */
export function hertzAt(height: number, top: number): number {
  return top * height * height;
}

export function heightOf(hertz: number, top: number): number {
  return Math.sqrt(hertz / top);
}

/** The frames of a window. `spectrogramOf` looks half as many beyond each end of its range. */
export function windowFrames({ start, end }: FrameRange, rate: number): number {
  const wanted = Math.max(WINDOW.shortest * rate, Math.min(WINDOW.longest * rate, (end - start) / WINDOW.inView));
  return 2 ** Math.max(5, Math.round(Math.log2(wanted)));
}

/** The levels of a range, row by row from the pitch `top` down to 0. Both channels' energy is in one picture. */
export function spectrogramOf(pcm: Pcm, range: FrameRange, columns: number, top: number): Uint8ClampedArray {
  const size = windowFrames(range, pcm.rate);
  const powersAt = analyser(pcm, size);
  const step = (range.end - range.start) / columns;
  const windows = Math.max(1, Math.min(MOST_WINDOWS, Math.ceil((step * 2) / size)));
  const edges = Array.from(
    { length: SPECTROGRAM_ROWS + 1 },
    (_, row) => (hertzAt(row / SPECTROGRAM_ROWS, top) / pcm.rate) * size,
  );
  const levels = new Uint8ClampedArray(columns * SPECTROGRAM_ROWS);
  const powers = new Float64Array(size / 2 + 1);
  for (let column = 0; column < columns; column++) {
    powers.fill(0);
    for (let i = 0; i < windows; i++) powersAt(Math.round(range.start + (column + (i + 0.5) / windows) * step), powers);
    for (let row = 0; row < SPECTROGRAM_ROWS && edges[row + 1] <= size / 2; row++) {
      const decibels = 10 * Math.log10(powerBetween(powers, edges[row], edges[row + 1]));
      levels[(SPECTROGRAM_ROWS - 1 - row) * columns + column] = (decibels - LOWEST_DB) * 2;
    }
  }
  return levels;
}

/** A low row lies between two bins, and a high one spans several. */
function powerBetween(powers: Float64Array, low: number, high: number): number {
  const middle = (low + high) / 2;
  const below = Math.floor(middle);
  let power = powers[below] + (middle - below) * (powers[below + 1] - powers[below]);
  for (let bin = Math.ceil(low); bin < high; bin++) power = Math.max(power, powers[bin]);
  return power;
}

/** Gives a function that raises `powers` to those of the window around a frame. */
function analyser(pcm: Pcm, size: number): (centre: number, powers: Float64Array) => void {
  const { samples, channels } = pcm;
  const frames = framesOf(pcm);
  const taper = taperOf(size).map((weight) => weight / (size * 16_384));
  const [window, spectrum] = [new Float64Array(size * 2), new Float64Array(size * 2)];
  return (centre, powers) => {
    // The left channel is the real part and the right the imaginary, so one transform serves both.
    for (let i = 0, frame = centre - size / 2; i < size; i++, frame++) {
      const inside = frame >= 0 && frame < frames;
      window[2 * i] = inside ? samples[frame * channels] * taper[i] : 0;
      window[2 * i + 1] = inside ? samples[(frame + 1) * channels - 1] * taper[i] : 0;
    }
    transformOf(size).transform(spectrum, window);
    for (let bin = 0; bin < powers.length; bin++) {
      const [up, down] = [bin * 2, ((size - bin) % size) * 2];
      const power = spectrum[up] ** 2 + spectrum[up + 1] ** 2 + spectrum[down] ** 2 + spectrum[down + 1] ** 2;
      powers[bin] = Math.max(powers[bin], power);
    }
  };
}
