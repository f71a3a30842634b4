import { BANDS, type Spectrum } from './spectra.ts';

export type Motion = Record<'swing' | 'flutter' | 'shimmer' | 'arrival' | 'variety' | 'drift' | 'ends', number[]>;

/** How a sound's spectrum changes as it goes on. */
export function motionOf(spectra: Spectrum[]): Motion {
  const level = spectra.reduce((sum, spectrum) => sum + spectrum.weight * spectrum.level, 0);
  const spread = spectra.reduce((sum, spectrum) => sum + spectrum.weight * (spectrum.level - level) ** 2, 0);
  return {
    swing: [Math.log(Math.sqrt(spread) + 0.04)],
    ends: [spectra[0].level - level, spectra[spectra.length - 1].level - level],
    arrival: arrivalsOf(spectra),
    ...changesOf(spectra),
    ...wanderingOf(spectra),
  };
}

/** From one spectrum to the next: of the level, and apart from that in each quarter of the bands. */
function changesOf(spectra: Spectrum[]): Pick<Motion, 'flutter' | 'shimmer'> {
  const quarters = new Float64Array(4);
  let flutter = 0;
  let total = 0;
  for (let i = 1; i < spectra.length; i++) {
    const before = spectra[i - 1];
    const after = spectra[i];
    const weight = Math.min(before.weight, after.weight);
    const rise = after.level - before.level;
    for (let band = 0; band < BANDS; band++) {
      quarters[((band * 4) / BANDS) | 0] += weight * Math.abs(after.levels[band] - before.levels[band] - rise);
    }
    flutter += weight * Math.abs(rise);
    total += weight;
  }
  return {
    flutter: [Math.log(flutter / total + 0.01)],
    shimmer: Array.from(quarters, (sum) => Math.log((4 * sum) / BANDS / total + 0.03)),
  };
}

/** When each eighth of the bands sounds, from 0 at the start to 1 at the end. */
function arrivalsOf(spectra: Spectrum[]): number[] {
  const [times, amplitudes] = [new Float64Array(8), new Float64Array(8)];
  let passed = 0;
  for (const { bands, weight } of spectra) {
    for (let band = 0; band < BANDS; band++) {
      const amplitude = Math.sqrt(bands[band]);
      times[((band * 8) / BANDS) | 0] += amplitude * (passed + weight / 2);
      amplitudes[((band * 8) / BANDS) | 0] += amplitude;
    }
    passed += weight;
  }
  return Array.from(times, (time, i) => time / amplitudes[i]);
}

/** Apart from the level: how far the bands stray from their means, and which way they go from start to end. */
function wanderingOf(spectra: Spectrum[]): Pick<Motion, 'variety' | 'drift'> {
  const [variety, drift] = [new Float64Array(4), new Float64Array(8)];
  for (let band = 0; band < BANDS; band++) {
    let [sum, squares, passed] = [0, 0, 0];
    for (const { levels, level, weight } of spectra) {
      const value = levels[band] - level;
      sum += weight * value;
      squares += weight * value * value;
      drift[((band * 8) / BANDS) | 0] += weight * value * (passed + weight / 2 - 0.5);
      passed += weight;
    }
    variety[((band * 4) / BANDS) | 0] += Math.sqrt(Math.max(0, squares - sum * sum));
  }
  return { variety: Array.from(variety, (sum) => Math.log((4 * sum) / BANDS + 0.1)), drift: Array.from(drift) };
}
