import { expect, test } from 'vitest';
import { decibels, framesOf, slice } from '../../../shared/audio/pcm.ts';
import { addResampled, reach, resample } from '../../../shared/audio/resample.ts';
import { channelOf, generate, RATE, stereo, tone, worstError } from './signals.ts';

const LOUD = 32_000;

/** Plays a tone, and splits what comes out into the tone at its new pitch and everything else. */
function response(hertz: number, speed: number) {
  const out = new Float32Array(400);
  const position = 1000.3;
  addResampled(out, 1, tone(hertz, 1500 + out.length * speed, LOUD), position, speed, 1);
  const audible = hertz * speed < RATE / 2;
  const ideal = Array.from(out, (_, i) => LOUD * Math.sin((2 * Math.PI * hertz * (position + i * speed)) / RATE));
  const gain = audible
    ? ideal.reduce((sum, x, i) => sum + x * out[i], 0) / ideal.reduce((sum, x) => sum + x * x, 0)
    : 0;
  return { gainDb: decibels(gain), restDb: decibels(worstError(out, (i) => gain * ideal[i]) / LOUD) };
}

test.each([1 / 16, 0.5, 0.7, 1, 1.14, 2, 3.7, 16])('at speed %f images and aliases are 80 dB down', (speed) => {
  for (let hertz = 101; hertz < 11_000; hertz += 217) expect(response(hertz, speed).restDb).toBeLessThan(-80);
});

test.each([0.5, 1.14, 4])('at speed %f the pass band is flat', (speed) => {
  for (const hertz of [50, 3000, 8700]) expect(response(hertz / Math.max(1, speed), speed).gainDb).toBeCloseTo(0, 1);
});

test('whole frames at speed 1 are added unfiltered, mono to both channels', () => {
  const out = new Float32Array(8).fill(1);
  addResampled(
    out,
    2,
    generate(2, (frame) => [100, -32_768][frame]),
    -1,
    1,
    0.5,
  );
  expect([...out]).toEqual([1, 1, 51, 51, -16_383, -16_383, 1, 1]);
});

test('stereo into mono is the mean', () => {
  const out = new Float32Array(1);
  addResampled(out, 1, { rate: RATE, channels: 2, samples: Int16Array.of(100, 300) }, 0, 1, 1);
  expect(out[0]).toBe(200);
});

test.each([1, 2, 4])('at speed %i mono is the mean of stereo, also beyond the ends of the source', (speed) => {
  const source = stereo(tone(440, 300), tone(1000, 300));
  const [mono, both] = [new Float32Array(500), new Float32Array(1000)];
  addResampled(mono, 1, source, -100.3, speed, 0.5);
  addResampled(both, 2, source, -100.3, speed, 0.5);
  expect(worstError(mono, (i) => (both[2 * i] + both[2 * i + 1]) / 2)).toBeLessThan(0.001);
});

test.each([0.5, 2, 2.5])('at speed %f a chunk needs only the frames within reach', (speed) => {
  const source = tone(3000, 2000);
  const [whole, chunk] = [new Float32Array(100), new Float32Array(100)];
  const margin = reach(speed);
  addResampled(whole, 1, source, 500, speed, 1);
  addResampled(chunk, 1, slice(source, { start: 500 - margin, end: 500 + 100 * speed + margin }), margin, speed, 1);
  expect(chunk).toEqual(whole);
});

test.each([8000, 44_100, 48_000])('resampling to %i Hz keeps length, pitch and channels', (rate) => {
  const result = resample(stereo(tone(440, RATE), tone(1000, RATE)), rate);
  expect([result.rate, framesOf(result)]).toEqual([rate, rate]);
  [440, 1000].forEach((hertz, channel) => {
    const { samples } = tone(hertz, rate, 10_000, rate);
    expect(worstError(channelOf(result, channel), (i) => samples[i], 100)).toBeLessThan(3);
  });
});

test('overshoot saturates instead of wrapping', () => {
  const { samples } = resample(
    generate(200, () => 32_767),
    44_100,
  );
  expect(Math.min(...samples)).toBeGreaterThan(0);
});
