import FFT from 'fft.js';
import { RealFft } from './real-fft.ts';

/** A transform's table of sines costs more than running it. Sizes are powers of two, and few. */
const transforms = new Map<number, FFT>();
const realTransforms = new Map<number, RealFft>();
const tapers = new Map<number, Float64Array>();

/** The Hann window, which keeps a loud pitch from leaking into far ones. */
export function taperOf(size: number): Float64Array {
  return tapers.getOrInsertComputed(size, () =>
    new Float64Array(size).map((_, i) => Math.sin((Math.PI * (i + 0.5)) / size) ** 2),
  );
}

export function transformOf(size: number): FFT {
  return transforms.getOrInsertComputed(size, () => new FFT(size));
}

export function realTransformOf(size: number): RealFft {
  return realTransforms.getOrInsertComputed(size, () => new RealFft(size));
}

/**
 * The sum of a[i] × b[i + lag] at index lag, for every lag at which at least `least` values overlap. Negative lags count
 * from the end.
 */
export function crossCorrelate(a: Float32Array, b: Float32Array, least = 1): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(Math.max(8, a.length + b.length - least)));
  const fft = realTransformOf(size);
  const padded = new Float64Array(size);
  const [ofA, ofB] = [a, b].map((signal) => {
    const spectrum = new Float64Array(size + 2);
    padded.fill(0, signal.length).set(signal);
    fft.transform(spectrum, padded);
    return spectrum;
  });
  for (let i = 0; i <= size; i += 2) {
    const real = ofA[i] * ofB[i] + ofA[i + 1] * ofB[i + 1];
    ofB[i + 1] = ofA[i] * ofB[i + 1] - ofA[i + 1] * ofB[i];
    ofB[i] = real;
  }
  fft.inverse(padded, ofB);
  return padded;
}
