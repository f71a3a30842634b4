import type { FrameRange } from '../../pcm.ts';
import { analyser } from '../identify/frames.ts';
import { RATE } from '../mono.ts';

const SIZE = 512;
export const BINS = SIZE / 2;
/** A long sound is sampled at this many moments, which bounds its cost. */
const MOST_SPECTRA = 64;
const LEAST_HOP = 128;
/** Nothing counts as quieter than 70 dB below the loudest moment. */
const FLOOR = 1e-7;
/** A tiny energy, far below the smallest step of a sample. It prevents a division by zero in a pause. */
const TRACE = 1e-15;

/** The first bin of each band, and the end of the last: even steps of pitch as the ear hears it, up to 10.5 kHz. */
const EDGES = Array.from({ length: 33 }, (_, band) =>
  Math.max(band + 1, Math.round((400 * ((1 + 10_500 / 400) ** (band / 32) - 1) * SIZE) / RATE)),
);
export const BANDS = EDGES.length - 1;

const spectrumAt = analyser(SIZE);

/** One moment of a sound. */
export interface Spectrum {
  /** Of each bin. */
  amplitudes: Float32Array;
  /** The energy of each band, and of all. */
  bands: Float32Array;
  energy: number;
  /** The logarithm of each band's energy, relative to the loudest moment, and their mean. */
  levels: Float32Array;
  level: number;
  /** How much this moment counts: the louder, the more. A sound's weights add up to 1. */
  weight: number;
}

/** Spectra at even distances through a range. */
export function spectraOf(mono: Float32Array, { start, end }: FrameRange): Spectrum[] {
  const count = Math.max(2, Math.min(MOST_SPECTRA, Math.floor((end - start) / LEAST_HOP)));
  const memory = new Float32Array(count * (BINS + 2 * BANDS));
  let used = 0;
  const take = (length: number): Float32Array => memory.subarray(used, (used += length));
  const spectra = Array.from({ length: count }, (_, i): Spectrum => {
    const [amplitudes, bands] = [take(BINS), take(BANDS)];
    amplitudesOf(spectrumAt(mono, Math.round(start + ((i + 0.5) * (end - start)) / count)), amplitudes);
    const energy = sumBands(amplitudes, bands);
    return { amplitudes, bands, energy, levels: take(BANDS), level: 0, weight: Math.sqrt(Math.sqrt(energy)) };
  });
  const loudest = Math.max(...spectra.map(({ energy }) => energy));
  const weights = spectra.reduce((sum, { weight }) => sum + weight, 0);
  for (const spectrum of spectra) {
    let sum = 0;
    for (let band = 0; band < BANDS; band++) {
      sum += spectrum.levels[band] = Math.log(spectrum.bands[band] / loudest + FLOOR);
    }
    spectrum.level = sum / BANDS;
    spectrum.weight /= weights;
  }
  return spectra;
}

function amplitudesOf(complex: Float64Array, amplitudes: Float32Array): void {
  for (let bin = 0; bin < BINS; bin++) {
    amplitudes[bin] = Math.sqrt(complex[2 * bin] * complex[2 * bin] + complex[2 * bin + 1] * complex[2 * bin + 1]);
  }
}

function sumBands(amplitudes: Float32Array, bands: Float32Array): number {
  let energy = 0;
  for (let band = 0; band < BANDS; band++) {
    let sum = TRACE;
    for (let bin = EDGES[band]; bin < EDGES[band + 1]; bin++) sum += amplitudes[bin] * amplitudes[bin];
    bands[band] = sum;
    energy += sum;
  }
  return energy;
}
