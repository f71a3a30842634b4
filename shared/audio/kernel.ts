/** Frames on each side of the kernel's middle. */
const RADIUS = 24;
/** Entries per frame. Interpolating between them errs by less than −90 dB. */
export const RESOLUTION = 250;
export const MIDDLE = RADIUS * RESOLUTION;

// As a share of the Nyquist frequency: flat up to 0.8, and more than 80 dB down from 1.
const CUTOFF = 0.89;
const KAISER_BETA = 8.2;

let table: Float32Array | undefined;

/** A low-pass filter, with a spare entry to interpolate towards. Only a thread that resamples waits for it. */
export function kernel(): Float32Array {
  return (table ??= Float32Array.from({ length: 2 * MIDDLE + 2 }, (_, i) => windowedSinc((i - MIDDLE) / RESOLUTION)));
}

/** The kernel between two of its entries. */
export function weightAt(place: number): number {
  const [weights, entry] = [kernel(), place | 0];
  return weights[entry] + (place - entry) * (weights[entry + 1] - weights[entry]);
}

function windowedSinc(x: number): number {
  if (Math.abs(x) >= RADIUS) return 0;
  const sinc = x === 0 ? CUTOFF : Math.sin(Math.PI * CUTOFF * x) / (Math.PI * x);
  return (sinc * bessel(KAISER_BETA * Math.sqrt(1 - (x / RADIUS) ** 2))) / bessel(KAISER_BETA);
}

/** The modified Bessel function I₀, by its series. */
function bessel(x: number): number {
  let sum = 1;
  for (let k = 1, term = 1; term > 1e-10; k++) {
    term *= (x * x) / (4 * k * k);
    sum += term;
  }
  return sum;
}
