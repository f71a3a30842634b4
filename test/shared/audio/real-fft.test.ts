import { expect, test } from 'vitest';
import { crossCorrelate } from '../../../shared/audio/fft.ts';
import { RealFft } from '../../../shared/audio/real-fft.ts';
import { noise } from '../../fixtures/index.ts';

const closeTo = (values) => Array.from(values, (value) => expect.closeTo(value, 3));

test.each([8, 64, 128])('the spectrum of %i samples is as defined, and gives them back', (size) => {
  const signal = Float64Array.from(noise(size, { frames: size }));
  const sumWith = (wave, bin) => signal.reduce((sum, x, i) => sum + x * wave((-2 * Math.PI * bin * i) / size), 0);
  const bins = Array.from({ length: size / 2 + 1 }, (_, bin) => [sumWith(Math.cos, bin), sumWith(Math.sin, bin)]);
  const [fft, spectrum, back] = [new RealFft(size), new Float64Array(size + 2), new Float64Array(size)];
  fft.transform(spectrum, signal);
  expect([...spectrum]).toEqual(closeTo(bins.flat()));
  fft.inverse(back, spectrum);
  expect([...back]).toEqual(closeTo(signal));
});

test.each([20, 19])('a cross-correlation is right at every lag with an overlap of %i', (least) => {
  const [a, b] = [40, 44].map((frames) => Float32Array.from(noise(frames, { frames })));
  const lags = Array.from({ length: a.length + b.length - 2 * least + 1 }, (_, i) => least - a.length + i);
  const products = crossCorrelate(a, b, least);
  const sums = lags.map((lag) => a.reduce((sum, x, i) => sum + x * (b[i + lag] ?? 0), 0));
  expect(lags.map((lag) => products.at(lag))).toEqual(closeTo(sums));
});
