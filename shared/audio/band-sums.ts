import { taperOf, transformOf } from './fft.ts';
import { framesOf, type Pcm } from './pcm.ts';
import type { Sums } from './sums.ts';

/** In hertz. Lossy codecs are free to drop what lies outside, and few people miss it. */
const EDGES = [60, 150, 300, 500, 800, 1200, 1600, 2100, 2700, 3400, 4300, 5400, 6800, 8500, 10_500];
/** Resamplers and codecs roll off above this share of the sample rate. */
const HIGHEST = 0.4;
const WINDOW_SECONDS = 0.023;
const WINDOWS_IN_STRETCH = 20;
const LONG_SECONDS = 3;

/** Energies as the time domain has them. `ab` is the part of the product that is in phase, and `across` the rest. */
export interface Band extends Sums {
  across: number;
  bins: number;
  /** Where the band begins. */
  hertz: number;
}

export interface Stretch {
  frames: number;
  bands: Band[];
}

/** One channel of two sounds of equal shape and length, band by band, in stretches of about half a second. */
export function* bandSums(a: Pcm, b: Pcm, channel: number): Generator<Stretch> {
  const size = 2 ** Math.max(6, Math.round(Math.log2(a.rate * WINDOW_SECONDS)));
  const edges = [...new Set(EDGES.map((hertz) => Math.round(Math.min(hertz / a.rate, HIGHEST) * size) || 1))];
  const taper = taperOf(size);
  const [both, spectrum] = [new Float64Array(size * 2), new Float64Array(size * 2)];
  const frames = framesOf(a);
  // The windows overlap for a short sound, so that its attack can't fall between two. For a long sound, we can skip
  // every second window.
  const hop = size * (frames < size * WINDOWS_IN_STRETCH ? 1 / 4 : frames < LONG_SECONDS * a.rate ? 1 : 2);
  const scale = ((4 / 3) * hop) / size ** 2;

  for (let start = 0; start < frames; start += size * WINDOWS_IN_STRETCH) {
    const end = Math.min(frames, start + size * WINDOWS_IN_STRETCH);
    const bands = edges
      .slice(1)
      .map((edge, i) => ({ aa: 0, ab: 0, bb: 0, across: 0, bins: edge - edges[i], hertz: (edges[i] * a.rate) / size }));
    for (let at = start; at < end; at += hop) {
      fill(both, taper, a, b, (at - size / 2) * a.channels + channel);
      transformOf(size).transform(spectrum, both);
      for (let i = 0; i < bands.length; i++) addBins(bands[i], spectrum, edges[i], scale);
    }
    yield { frames: end - start, bands };
  }
}

/** One transform serves both: A is its real part and B its imaginary part. */
function fill(
  both: Float64Array,
  taper: Float64Array,
  { samples: a, channels }: Pcm,
  { samples: b }: Pcm,
  from: number,
): void {
  for (let i = 0, at = from; i < taper.length; i++, at += channels) {
    const inside = at >= 0 && at < a.length;
    both[2 * i] = inside ? a[at] * taper[i] : 0;
    both[2 * i + 1] = inside ? b[at] * taper[i] : 0;
  }
}

function addBins(band: Band, spectrum: Float64Array, first: number, scale: number): void {
  let [aa, ab, bb, across] = [0, 0, 0, 0];
  for (let i = first * 2, end = (first + band.bins) * 2; i < end; i += 2) {
    const mirror = spectrum.length - i;
    const aReal = spectrum[i] + spectrum[mirror];
    const aImaginary = spectrum[i + 1] - spectrum[mirror + 1];
    const bReal = spectrum[i + 1] + spectrum[mirror + 1];
    const bImaginary = spectrum[mirror] - spectrum[i];
    aa += aReal * aReal + aImaginary * aImaginary;
    bb += bReal * bReal + bImaginary * bImaginary;
    ab += aReal * bReal + aImaginary * bImaginary;
    across += aReal * bImaginary - aImaginary * bReal;
  }
  band.aa += aa * scale;
  band.ab += ab * scale;
  band.bb += bb * scale;
  band.across += across * scale;
}
