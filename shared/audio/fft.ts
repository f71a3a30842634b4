/** The sum of a[i] × b[i + lag] for every lag, at index lag; negative lags count from the end. */
export function crossCorrelate(a: Float32Array, b: Float32Array): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(a.length + b.length + 1));
  const [aReal, aImaginary, real, imaginary] = Array.from({ length: 4 }, () => new Float64Array(size));
  aReal.set(a);
  real.set(b);
  const sines = Float64Array.from({ length: size }, (_, i) => Math.sin((2 * Math.PI * i) / size));
  transform(aReal, aImaginary, sines);
  transform(real, imaginary, sines);
  for (let i = 0; i < size; i++) {
    const product = aReal[i] * real[i] + aImaginary[i] * imaginary[i];
    imaginary[i] = (aReal[i] * imaginary[i] - aImaginary[i] * real[i]) / size;
    real[i] = product / size;
  }
  // With the parts swapped, the transform is its own inverse.
  transform(imaginary, real, sines);
  return real;
}

/** A radix-2 fast Fourier transform, in place. */
function transform(real: Float64Array, imaginary: Float64Array, sines: Float64Array): void {
  const size = real.length;
  for (let i = 1, reversed = 0; i < size; i++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (i >= reversed) continue;
    [real[i], real[reversed]] = [real[reversed], real[i]];
    [imaginary[i], imaginary[reversed]] = [imaginary[reversed], imaginary[i]];
  }
  for (let half = 1, stride = size >> 1; half < size; half *= 2, stride >>= 1) {
    for (let start = 0; start < size; start += 2 * half) {
      for (let i = start, j = start + half, angle = 0; i < start + half; i++, j++, angle += stride) {
        const sin = sines[angle];
        const cos = angle === 0 ? 1 : sines[angle + (size >> 2)];
        const turnedReal = real[j] * cos + imaginary[j] * sin;
        const turnedImaginary = imaginary[j] * cos - real[j] * sin;
        real[j] = real[i] - turnedReal;
        imaginary[j] = imaginary[i] - turnedImaginary;
        real[i] += turnedReal;
        imaginary[i] += turnedImaginary;
      }
    }
  }
}
