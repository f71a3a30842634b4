import { expect, test } from 'vitest';
import { analyse, outline } from '../../../shared/audio/analysis.ts';
import { concat, silence, tone } from '../../fixtures/index.ts';

const pcm = (samples, channels = 1) => ({ rate: 22050, channels, samples });

const analysed = (samples) => analyse([samples], samples.length);

test('peak and loudness are in dBFS', () => {
  expect(analysed(tone())).toMatchObject({ peak: -6, loudness: -9 });
  expect(analysed(Int16Array.of(-32768))).toMatchObject({ peak: 0, loudness: 0 });
  expect(analysed(silence())).toMatchObject({ peak: -120, loudness: -120 });
});

test('the waveform shows where the sound is', () => {
  const { waveform } = analysed(concat(silence(), tone()));
  expect([...waveform]).toEqual([...Array(24).fill(0), ...Array(24).fill(128)]);
});

test('it makes no difference how the samples are cut into pieces', () => {
  const samples = concat(tone(), silence(), tone(90, { level: 0.1 }));
  const pieces = [0, 7, 7, 5000].map((start, i, cuts) => samples.subarray(start, cuts[i + 1]));
  expect(analyse(pieces, samples.length)).toEqual(analysed(samples));
});

test("an outline keeps channels apart, and each column reaches the next one's first frame", () => {
  const [left, right] = outline(pcm(Int16Array.of(1, -1, 5, -5, 3, -3, 2, -2), 2), 2);
  expect([...left]).toEqual([1, 5, 2, 3]);
  expect([...right]).toEqual([-5, -1, -3, -2]);
});
