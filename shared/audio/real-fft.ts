import FFT from 'fft.js';

/**
 * The transform of a real signal. Its even and odd samples go through a complex transform of half the size, as the real
 * and imaginary parts. That is quicker than the library's own real transform, and also gives an inverse.
 *
 * A spectrum has `size + 2` numbers: a real and an imaginary part for each bin up to half the rate.
 */
export class RealFft {
  readonly #half: FFT;
  readonly #turns: Float64Array;

  constructor(size: number) {
    this.#half = new FFT(size / 2);
    this.#turns = new Float64Array(size / 2 + 2).map((_, i) =>
      i % 2 ? Math.cos((Math.PI * (i - 1)) / size) : Math.sin((Math.PI * i) / size),
    );
  }

  transform(spectrum: Float64Array, signal: Float64Array): void {
    this.#half.transform(spectrum, signal);
    spectrum[signal.length] = spectrum[0];
    spectrum[signal.length + 1] = spectrum[1];
    this.#mix(spectrum, -1);
  }

  /** The spectrum is used up. */
  inverse(signal: Float64Array, spectrum: Float64Array): void {
    this.#mix(spectrum, 1);
    this.#half.inverseTransform(signal, spectrum);
  }

  /** Each bin of one transform is a mix of the same bin of the other and its mirror image. */
  #mix(bins: Float64Array, direction: number): void {
    const turns = this.#turns;
    for (let i = 0, j = bins.length - 2; i <= j; i += 2, j -= 2) {
      const evenReal = (bins[i] + bins[j]) / 2;
      const evenImaginary = (bins[i + 1] - bins[j + 1]) / 2;
      const oddReal = (bins[i] - bins[j]) / 2;
      const oddImaginary = (bins[i + 1] + bins[j + 1]) / 2;
      const sine = turns[i];
      const cosine = turns[i + 1] * direction;
      const real = -oddReal * sine - oddImaginary * cosine;
      const imaginary = oddReal * cosine - oddImaginary * sine;
      bins[i] = evenReal + real;
      bins[i + 1] = evenImaginary + imaginary;
      bins[j] = evenReal - real;
      bins[j + 1] = imaginary - evenImaginary;
    }
  }
}
