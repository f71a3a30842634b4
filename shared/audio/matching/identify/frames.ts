import { realTransformOf } from '../../fft.ts';

/** 23 ms at the game's rate, which makes a bin 43 Hz wide. */
export const FRAME = 512;
export const HOP = FRAME / 2;
/** Up to 8.6 kHz: a sound that is played 15% higher still lies in the band that resampling keeps. */
export const BINS = 200;
/** The power of a bin of a clip, whose samples reach 1, that holds only the rounding of 16 bits. */
export const QUIET = 1e-7;

/**
 * Makes a function that gives the spectrum of the `length` samples around `centre`, as pairs of real and imaginary
 * parts. The signal is silent outside its ends. Each call overwrites the result of the one before.
 */
export function analyser(length = FRAME, size = length): (signal: Float32Array, centre: number) => Float64Array {
  const fft = realTransformOf(size);
  const hann = Float64Array.from({ length }, (_, i) => Math.sin((Math.PI * i) / length) ** 2);
  const [frame, spectrum] = [new Float64Array(size), new Float64Array(size + 2)];
  return (signal, centre) => {
    taper(frame, hann, signal, centre - (length >> 1));
    fft.transform(spectrum, frame);
    return spectrum;
  };
}

function taper(frame: Float64Array, hann: Float64Array, signal: Float32Array, first: number): void {
  const from = Math.max(0, -first) | 0;
  const to = Math.min(hann.length, signal.length - first) | 0;
  if (to - from < hann.length) frame.fill(0);
  for (let i = from, at = (first + from) | 0; i < to; i++, at++) frame[i] = hann[i] * signal[at];
}

export function powerOf(spectrum: Float64Array, out: Float32Array): Float32Array {
  for (let bin = 0; bin < out.length; bin++) out[bin] = spectrum[2 * bin] ** 2 + spectrum[2 * bin + 1] ** 2;
  return out;
}

/** The mean of each value and its neighbours within `reach`. */
export function smooth(values: Float32Array, reach: number, out: Float32Array): Float32Array {
  const { length } = values;
  let sum = 0;
  for (let i = 0; i < reach; i++) sum += values[i];
  for (let i = 0; i < length; i++) {
    if (i + reach < length) sum += values[i + reach];
    out[i] = Math.max(0, sum) / (Math.min(length - 1, i + reach) - Math.max(0, i - reach) + 1);
    if (i >= reach) sum -= values[i - reach];
  }
  return out;
}
