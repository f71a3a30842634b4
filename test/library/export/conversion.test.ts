import { basename, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { filesToDrag, renderCue } from '../../../electron/library/library.ts';
import { sound, tone } from '../../fixtures/index.ts';
import { has, outputOf, readWavFile, rms, SAMPLE, samplesOf, tempFolder } from '../../helpers.ts';
import { cueOf, exportTo, open, openGame, rowsOf } from '../open.ts';

let sample;
beforeAll(async () => (sample = await open(SAMPLE)));
const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
const exported = async (install, name, options) =>
  join((await exportTo(install, { query: `name:${name}`, ...options })).folder, `${name}.wav`);

async function rendered(take) {
  const path = join(tempFolder(), 'take.wav');
  const cue = cueOf(sample, 'ambient', 'mus_theme');
  await renderCue(sample, cue, { seed: 1, level: null, seconds: 2, ...take }, { path, overwrite: false });
  return { path, ...readWavFile(path) };
}

test.skipIf(!has('sox')).each([16_000, 44_100, 48_000])(
  "an export at %i Hz agrees with SoX's resampler",
  async (rate) => {
    const install = await openGame({ 1: [sound('a', { codec: 'pcm16', samples: tone(3000, { seconds: 1 }) })] });
    const ours = readWavFile(await exported(install, 'a', { rate }));
    const theirs = samplesOf(
      outputOf('sox', '-D', await exported(install, 'a'), '-t', 's16', '-L', '-', 'rate', '-v', `${rate}`),
    );
    expect([ours.rate, ours.samples.length]).toEqual([rate, theirs.length]);
    expect(rms(theirs.map((value, i) => value - ours.samples[i]).slice(500, -500))).toBeLessThan(2);
  },
);

test('a loop follows the rate, and tags change no sample', async () => {
  const stored = readWavFile(await exported(sample, 'wind'));
  const { chunks, samples } = readWavFile(await exported(sample, 'wind', { rate: 48_000 }));
  expect(samples).toHaveLength(Math.round((stored.samples.length * 48_000) / 22_050));
  expect([8, 44, 48].map((at) => chunks.smpl.readUInt32LE(at))).toEqual([20_833, 0, samples.length - 1]);
  expect(readWavFile(await exported(sample, 'wind', { rate: 48_000, tags: false })).samples).toEqual(samples);
});

test('clipping by the resampler is counted, and normalizing prevents it', async () => {
  const square = Int16Array.from({ length: 2000 }, (_, i) => (i % 100 < 50 ? 32_767 : -32_768));
  const install = await openGame({ 1: [sound('a', { codec: 'pcm16', samples: square })] });
  expect((await exportTo(install, { rate: 48_000 })).clipped).toBeGreaterThan(0);
  const { clipped, folder } = await exportTo(install, { rate: 48_000, normalize: -1 });
  expect([clipped, peakOf(readWavFile(join(folder, 'a.wav')).samples)]).toEqual([0, 29_205]);
});

test('drags and renders are converted too', async () => {
  const conversion = { rate: 48_000, normalize: -6 };
  const [path] = await filesToDrag(sample, [rowsOf(sample, 'name:drip')[0].id], tempFolder(), undefined, conversion);
  expect(basename(path)).toMatch(/^drip\.\w{12}\.48000Hz\.-6dB\.wav$/);
  for (const { rate, samples } of [readWavFile(path), await rendered(conversion)]) {
    expect([rate, peakOf(samples)]).toEqual([48_000, 16_423]);
  }
});

test('a range of a render is that part of the whole', async () => {
  const [whole, part] = [await rendered({}), await rendered({ range: { start: 5000, end: 30_000 } })];
  expect(part.samples).toEqual(whole.samples.slice(10_000, 60_000));
});

test.skipIf(!has('ffprobe'))('a whole track has a marker at each part, at any rate', async () => {
  const { path } = await rendered({ eachOnce: true, rate: 48_000 });
  const { chapters } = JSON.parse(outputOf('ffprobe', '-v', 'error', '-show_chapters', '-of', 'json', path));
  expect(chapters.map(({ tags, start, end }) => `${tags.title} ${start}-${end}`)).toEqual([
    'mus_theme_in 0-48000',
    'mus_theme1 48000-96000',
    'mus_theme2 96000-144000',
    'mus_theme_out 144000-192000',
  ]);
});
