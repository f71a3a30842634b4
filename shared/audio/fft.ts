import FFT from 'fft.js';

/** A transform's table of sines costs more than running it. Sizes are powers of two, and few. */
const transforms = new Map<number, FFT>();
const tapers = new Map<number, Float64Array>();

/** The Hann window, which keeps a loud pitch from leaking into far ones. */
export function taperOf(size: number): Float64Array {
  if (!tapers.has(size))
    tapers.set(
      size,
      new Float64Array(size).map((_, i) => Math.sin((Math.PI * (i + 0.5)) / size) ** 2),
    );
  return tapers.get(size) as Float64Array;
}

export function transformOf(size: number): FFT {
  if (!transforms.has(size)) transforms.set(size, new FFT(size));
  return transforms.get(size) as FFT;
}

/** The sum of a[i] × b[i + lag] for every lag, at index lag; negative lags count from the end. */
export function crossCorrelate(a: Float32Array, b: Float32Array): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(a.length + b.length + 1));
  const fft = transformOf(size);
  const [ofA, ofB] = [a, b].map((signal) => {
    const [padded, spectrum] = [new Float64Array(size), new Float64Array(size * 2)];
    padded.set(signal);
    fft.realTransform(spectrum, padded);
    return spectrum;
  });
  // Spectra are pairs of real and imaginary parts, and a real signal's is known from its first half.
  for (let i = 0; i <= size; i += 2) {
    const real = ofA[i] * ofB[i] + ofA[i + 1] * ofB[i + 1];
    ofB[i + 1] = ofA[i] * ofB[i + 1] - ofA[i + 1] * ofB[i];
    ofB[i] = real;
  }
  fft.completeSpectrum(ofB);
  fft.inverseTransform(ofA, ofB);
  for (let i = 0; i < size; i++) ofA[i] = ofA[2 * i];
  return ofA.subarray(0, size);
}
