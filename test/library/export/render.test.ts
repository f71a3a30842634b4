import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderCue, renderCues } from '../../../electron/library/export/render.ts';
import { ambient, group, impulse, noise, signal, sound, tone } from '../../fixtures/index.ts';
import { filesIn, hertzOf, readWavFile, rms, SAMPLE, sha256, tempFolder } from '../../helpers.ts';
import { cueOf, noisy, open, openGame, writeGame } from '../open.ts';

const TAKE = { seed: 1, level: null, seconds: 30 };
const pcm = (name, samples, options) => sound(name, { codec: 'pcm16', samples, ...options });
const second = tone(500, { seconds: 1 });
const steady = (name, level, frames) =>
  pcm(
    `${name}.aif`,
    signal(() => level, { frames, level: 1 }),
  );

async function render(install, kind, name, take) {
  const path = join(tempFolder(), 'out.wav');
  const result = await renderCue(install, cueOf(install, kind, name), { ...TAKE, ...take }, { path, overwrite: false });
  return { ...result, ...readWavFile(path) };
}

test('a plain group is its sound, with no padding', async () => {
  const install = await openGame({ 0: [noisy('a.aif', 1), group('a')] });
  expect(await render(install, 'group', 'a')).toMatchObject({
    rate: 22050,
    channels: 1,
    samples: noise(1),
    clipped: 0,
  });
});

test.each([
  ['pitch is speed', 'group', {}, { pitch: 1.14 }, 1.14],
  ['the stored rate is ignored', 'group', { rate: 44100 }, {}, 1],
  ['two channels double the speed under an ambient', 'ambient', {}, { channels: 2 }, 2],
  ['but not under an impulse', 'impulse', {}, { channels: 2 }, 1],
])('%s', async (_, kind, format, fields, speed) => {
  const cues = [group('a', fields), ambient('a', { flags: 2 }), impulse('a')];
  const { samples } = await render(await openGame({ 0: [pcm('a.aif', second, format), ...cues] }), kind, 'a');
  expect(Math.abs(samples.length - 22050 / speed)).toBeLessThanOrEqual(1);
  expect(hertzOf(samples, 22050)).toBeCloseTo(500 * speed, -1);
});

test('volume 0.5 is −16.7 dB', async () => {
  const { samples } = await render(
    await openGame({ 0: [pcm('a.aif', second), group('a', { volume: 0.5 })] }),
    'group',
    'a',
  );
  expect(20 * Math.log10(rms(samples) / rms(second))).toBeCloseTo(-16.67, 1);
});

test.each([
  ['finishes its sound', 0, 22500],
  ['is cut', 1, 22050],
])('an ambient plays in, loops without a gap, %s at the stop, and plays out', async (_, flags, stop) => {
  const sounds = [steady('i', 0.1, 500), steady('b', 0.2, 2000), steady('o', 0.3, 700)];
  const cues = [group('i'), group('b'), group('o'), ambient('b', { in: 'i', out: 'o', flags })];
  const { samples } = await render(await openGame({ 0: [...sounds, ...cues] }), 'ambient', 'b', { seconds: 1 });
  const valuesIn = (start, end) => [...new Set(samples.subarray(start, end))];
  expect([valuesIn(0, 500), valuesIn(500, 21500), valuesIn(stop)]).toEqual([[3277], [6553], [9830]]);
  expect(samples).toHaveLength(stop + 700);
});

test('voices are summed, saturated once, and the clipping counted', async () => {
  const install = await openGame({ 0: [steady('a', 0.7, 300), group('a'), ambient('a', { base2: 'a', flags: 2 })] });
  expect(await render(install, 'ambient', 'a')).toMatchObject({
    clipped: 300,
    samples: new Int16Array(300).fill(32767),
  });
});

test('the level picks the variant, and level 0 wins', async () => {
  const heard = async (levels, level) => (await render(await openGame(levels), 'group', 'a', { level })).samples;
  const levels = { 0: [group('a')], 1: [noisy('a.aif', 1)], 2: [noisy('a.aif', 2)], 3: [] };
  expect([await heard(levels, null), await heard(levels, 2)]).toEqual([noise(1), noise(2)]);
  expect(await heard({ ...levels, 0: [group('a'), noisy('a.aif', 3)] }, 2)).toEqual(noise(3));
  await expect(heard(levels, 3)).rejects.toThrow('none of its sounds');
});

test('variations differ, and each is what its seed gives alone', async () => {
  const install = await open(SAMPLE);
  const options = { ...TAKE, seed: 7, variations: 3, folder: tempFolder(), overwrite: false };
  await renderCues(install, [cueOf(install, 'group', 'steps').id], options, {});
  const files = filesIn(options.folder);
  expect(files).toEqual([7, 8, 9].map((seed) => `steps.grp.seed${seed}.wav`));
  const hashes = files.map((file) => sha256(readWavFile(join(options.folder, file)).samples));
  expect(new Set(hashes).size).toBe(3);
  expect(sha256((await render(install, 'group', 'steps', { seed: 8 })).samples)).toBe(hashes[1]);
});

test('a cancelled render leaves nothing', async () => {
  const install = await open(SAMPLE);
  const options = { ...TAKE, seconds: 3600, variations: 1, folder: tempFolder(), overwrite: false };
  const controller = new AbortController();
  const job = { signal: controller.signal, onProgress: () => queueMicrotask(() => controller.abort()) };
  const { cancelled } = await renderCues(install, [cueOf(install, 'ambient', 'atm_cave').id], options, job);
  expect([cancelled, filesIn(options.folder)]).toEqual([true, []]);
});

test('a level that changed is read again', async () => {
  const folder = writeGame({ 0: [noisy('a.aif', 71), group('a')] });
  const install = await open(folder);
  writeGame({ 0: [noisy('b.aif', 73), noisy('a.aif', 72), group('a')] }, { folder });
  expect((await render(install, 'group', 'a')).samples).toEqual(noise(72));
});
