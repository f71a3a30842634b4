import { expect, test } from 'vitest';
import { convert } from '../../../shared/audio/convert.ts';

const RATE = 22_050;
const sine = (frames, cycles, peak = 10_000) =>
  Float32Array.from({ length: frames }, (_, i) => peak * Math.cos((2 * Math.PI * cycles * i) / frames));
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const errorOf = (samples, wanted) => peakOf(wanted.map((sample, i) => sample - samples[i]));

function converted(samples, conversion, { channels = 1, size = Infinity, loop = false } = {}) {
  function* pieces() {
    for (let at = 0; at < samples.length; at += size) yield samples.subarray(at, at + size);
  }
  const stream = { rate: RATE, channels, frames: samples.length / channels, pieces, loop };
  const blocks = [...convert(stream, { rate: null, normalize: null, ...conversion })];
  return Int16Array.from(blocks.flatMap((block) => [...block.samples]));
}

test.each([8000, 44_100, 48_000, 96_000])('a tone keeps its pitch, level and length at %i Hz', (rate) => {
  const samples = converted(sine(RATE, 1000), { rate });
  expect(samples).toHaveLength(rate);
  expect(errorOf(samples.slice(200, -200), sine(rate, 1000).slice(200, -200))).toBeLessThan(3);
});

test('the size of the pieces changes nothing', () => {
  const samples = sine(40_000, 777);
  const whole = converted(samples, { rate: 48_000 }, { channels: 2 });
  for (const size of [2, 50, 8192]) expect(converted(samples, { rate: 48_000 }, { channels: 2, size })).toEqual(whole);
});

test.each([
  [1001, 40, 2179],
  [10, 1, 22],
])('a loop of %i frames is right up to its join', (frames, cycles, longer) => {
  const samples = converted(sine(frames, cycles), { rate: 48_000 }, { loop: true });
  expect(samples).toHaveLength(longer);
  expect(errorOf(samples, sine(longer, cycles))).toBeLessThan(3);
});

test('the peak is set after resampling, also of a mix that is too loud for 16 bits', () => {
  expect(peakOf(converted(sine(5000, 1250, 90_000), { rate: 48_000, normalize: -6 }))).toBe(16_423);
  expect(errorOf(converted(sine(5000, 50, 90_000), { normalize: 0 }), sine(5000, 50, 32_767))).toBeLessThan(1);
  expect(peakOf(converted(new Int16Array(100), { normalize: 0 }))).toBe(0);
});
