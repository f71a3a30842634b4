import { expect, test } from 'vitest';
import { forGame } from '../../../shared/audio/for-game.ts';

const sine = (frames, turns, level = 16_000) =>
  Array.from({ length: frames }, (_, i) => level * Math.cos((2 * Math.PI * turns * i) / frames));
const mono = (values, rate) => ({ rate, channels: 1, samples: Int16Array.from(values, Math.round) });
const worst = (samples, wanted) => Math.max(...wanted.map((value, i) => Math.abs(samples[i] - value)));
const plain = { channels: null, gain: 0, loop: false };

test("audio at the game's rate passes untouched, and mono fills both channels", () => {
  const pcm = mono([1, -32768, 32767], 22_050);
  expect(forGame(pcm, plain)).toMatchObject({ samples: pcm.samples, clipped: 0, peak: 1 });
  expect([...forGame(pcm, { ...plain, channels: 2 }).samples]).toEqual([1, 1, -32768, -32768, 32767, 32767]);
});

test('stereo becomes the mean of its channels, and a gain that clips is counted', () => {
  const pcm = { rate: 22_050, channels: 2, samples: Int16Array.of(100, 300, 4000, 4000) };
  const { samples, clipped, peak } = forGame(pcm, { channels: 1, gain: 20, loop: false });
  expect([[...samples], clipped, peak]).toEqual([[2000, 32767], 1, 40_000 / 32768]);
});

test('a resampled loop is a whole number of turns, right up to its ends', () => {
  // 4,800 frames at 48 kHz would be 2,205, and mono MS ADPCM holds only even lengths.
  const { samples } = forGame(mono(sine(4800, 44), 48_000), { ...plain, loop: true });
  expect(samples.length).toBe(2206);
  expect(worst(samples, sine(2206, 44))).toBeLessThan(20);
});

test('a loop of an odd length gains one frame between its end and its start', () => {
  expect([...forGame(mono([100, 0, 300], 22_050), { ...plain, loop: true }).samples]).toEqual([100, 0, 300, 200]);
});
