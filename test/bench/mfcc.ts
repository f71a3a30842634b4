/** The usual way to tell likeness, as a yardstick: the means and deviations of mel-frequency cepstral coefficients. */
import { analyser, powerOf } from '../../shared/audio/matching/identify/frames.ts';
import { RATE } from '../../shared/audio/matching/mono.ts';

const [SIZE, HOP, BANDS, COEFFICIENTS, RANGE_DB] = [1024, 256, 40, 20, 80];
const spectrumAt = analyser(SIZE);
const edges = Array.from({ length: BANDS + 2 }, (_, i) => 700 * ((1 + RATE / 2 / 700) ** (i / (BANDS + 1)) - 1));
const filters = Array.from({ length: BANDS }, (_, band) => {
  const [low, middle, high] = edges.slice(band).map((hertz) => (hertz * SIZE) / RATE);
  const bins = Array.from({ length: Math.floor(high) - Math.floor(low) }, (_, i) => Math.floor(low) + 1 + i);
  return bins.map((bin) => [bin, Math.min((bin - low) / (middle - low), (high - bin) / (high - middle))]);
});
const cosines = Array.from({ length: COEFFICIENTS }, (_, k) =>
  filters.map((_, band) => Math.cos((Math.PI * k * (band + 0.5)) / BANDS)),
);

/** One row for each sound. Each column has a mean of 0 and a deviation of 1. */
export function mfccProfiles(sounds) {
  const rows = sounds.map(profileOf);
  const columns = rows[0].map((_, k) => spread(rows.map((row) => row[k])));
  return rows.map((row) => row.map((value, k) => (value - columns[k][0]) / columns[k][1]));
}

function profileOf(mono) {
  const frames = Array.from({ length: Math.floor(mono.length / HOP) + 1 }, (_, frame) => {
    const power = powerOf(spectrumAt(mono, frame * HOP), new Float32Array(SIZE / 2 + 1));
    return filters.map(
      (filter) => 10 * Math.log10(filter.reduce((sum, [bin, share]) => sum + share * power[bin], 1e-10)),
    );
  });
  const floor = frames.reduce((most, levels) => Math.max(most, ...levels), -Infinity) - RANGE_DB;
  return cosines.flatMap((cosine) =>
    spread(frames.map((levels) => levels.reduce((sum, level, band) => sum + Math.max(level, floor) * cosine[band], 0))),
  );
}

function spread(values) {
  const mean = (numbers) => numbers.reduce((sum, value) => sum + value, 0) / numbers.length;
  const middle = mean(values);
  return [middle, Math.sqrt(mean(values.map((value) => (value - middle) ** 2)))];
}
