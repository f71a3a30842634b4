import { BANDS, BINS, type Spectrum } from './spectra.ts';

export type Timbre = Record<'colour' | 'balance' | 'tilt' | 'noisiness' | 'bass' | 'air' | 'tones' | 'ring', number[]>;

/** In bins of 43 Hz: about an octave each. */
const OCTAVES = [1, 12, 24, 48, 96, 160, 240];
const REGISTERS = [4, 24, 64, 128, 230];
/** A tone is what stands out from this many bins on either side. */
const SURROUND = 4;

/** What a sound is made of, whatever its level and whenever it happens. */
export function timbreOf(spectra: Spectrum[]): Timbre {
  const [energies, levels, shape] = [BANDS, BANDS, BINS].map((length) => new Float64Array(length));
  for (const spectrum of spectra) {
    const scale = spectrum.weight / Math.sqrt(spectrum.energy);
    for (let bin = 0; bin < BINS; bin++) shape[bin] += scale * spectrum.amplitudes[bin];
    for (let band = 0; band < BANDS; band++) {
      energies[band] += spectrum.bands[band];
      levels[band] += spectrum.weight * spectrum.levels[band];
    }
  }
  const [energy, level] = [mean(energies) * BANDS, mean(levels)];
  const relief = reliefOf(shape);
  const tones = Array.from(relief.subarray(0, BINS / 4));
  const height = Math.hypot(...tones) + 0.01;
  return {
    colour: Array.from(energies, (part) => (part / energy) ** 0.25),
    balance: Array.from(levels, (part) => part - level),
    tilt: [1, 2].map((turns) => mean(levels.map((part, i) => part * Math.cos((Math.PI * turns * (i + 0.5)) / BANDS)))),
    noisiness: OCTAVES.slice(1).map((end, i) => Math.log(0.02 + unevenness(spectra, OCTAVES[i], end))),
    bass: Array.from(shape.subarray(0, 6), (amplitude) => Math.log(amplitude + 0.003)),
    air: [192, 208, 224, 240].map((bin) =>
      Math.log(mean(shape, bin, bin + 16) / (mean(shape, 128, 192) + 1e-9) + 0.01),
    ),
    tones: tones.map((part) => part / height),
    ring: REGISTERS.slice(1).map((end, i) => Math.log(0.01 + deviation(relief.subarray(REGISTERS[i], end)))),
  };
}

/** How far each bin stands above those around it, as a logarithm. */
function reliefOf(shape: Float64Array): Float64Array {
  const levels = shape.map((amplitude) => Math.log(amplitude + 1e-4));
  return levels.map(
    (level, bin) => level - mean(levels, Math.max(0, bin - SURROUND), Math.min(BINS, bin + SURROUND + 1)),
  );
}

/** Low for noise, which fills the bins evenly, and high for tones. */
function unevenness(spectra: Spectrum[], start: number, end: number): number {
  let result = 0;
  for (const { amplitudes, weight } of spectra) {
    let sum = 0;
    let squares = 0;
    for (let bin = start; bin < end; bin++) {
      sum += amplitudes[bin];
      squares += amplitudes[bin] * amplitudes[bin];
    }
    if (sum > 0) result += weight * Math.log((squares * (end - start)) / (sum * sum));
  }
  return result;
}

function deviation(values: Float64Array): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

function mean(values: Float64Array, start = 0, end = values.length): number {
  let sum = 0;
  for (let i = start; i < end; i++) sum += values[i];
  return sum / (end - start);
}
