import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeAdpcm, encodeIma4, filler, noise, placeholder, sound, stereo, tone } from '../../fixtures/index.ts';
import { expected, INSTALLS, namesOf, rms, SAMPLE, sha256 } from '../../helpers.ts';
import { contentsOf, open, openGame, pcmOf } from '../open.ts';

test.each([
  ['retail', ['windows']],
  ['mac', ['mac']],
  ['demo', ['demo']],
  ['mod', ['mac', 'windows']],
])('every copy in %s decodes as SoX or FFmpeg decodes it', async (edition, platforms) => {
  const contents = contentsOf(await open(edition === 'retail' ? SAMPLE : join(INSTALLS, edition)));
  const copies = contents.sounds.flatMap((sound) =>
    sound.stored.map(({ level }, i) => {
      const { name, channels, rate, frames } = sound;
      return { level, name, channels, rate, frames, pcmSha256: sha256(pcmOf(sound, i).samples) };
    }),
  );
  const lines = (list) => list.map((copy) => JSON.stringify(copy)).sort();
  expect(lines(copies)).toEqual(lines(expected(edition)));
  expect([...new Set(contents.sounds.map(({ stored }) => stored[0].platform))].sort()).toEqual(platforms);
  expect(contents.problems).toEqual([]);
});

async function stored(options) {
  const contents = contentsOf(await openGame({ 1: [sound('a', options)] }));
  expect(contents.problems).toEqual([]);
  return pcmOf(contents.sounds[0]);
}
const samples = stereo(tone(300, { frames: 6400 }), tone(500, { frames: 6400 }));
const shape = { samples, channels: 2, rate: 32000 };

test.each([1, 2, 3, 8, 7, 9])('PCM under flags %i', async (flags) => {
  expect(await stored({ ...shape, codec: 'pcm16', flags })).toEqual(shape);
  const coarse = await stored({ ...shape, codec: 'pcm8', flags });
  expect(coarse.samples).toEqual(samples.map((sample) => sample & ~255));
});

test('PCM with junk where MS ADPCM has its table', async () => {
  const header = { extraSize: 0xdead, coefficientCount: 0xdead };
  expect(await stored({ ...shape, codec: 'pcm16', flags: 8, header })).toEqual(shape);
});

test.each([
  ['IMA4 under flag 4', { codec: 'ima4' }],
  ['IMA4 under flags 12', { codec: 'ima4', flags: 12 }],
  ['MS ADPCM with its own block size and table', { blockSize: 77, coefficients: [[200, 50]] }],
])('%s', async (_, options) => {
  const pcm = await stored({ ...shape, ...options });
  expect(pcm).toMatchObject({ channels: 2, rate: 32000 });
  expect(rms(samples.map((sample, i) => sample - pcm.samples[i]))).toBeLessThan(rms(samples) / 20);
});

test('the same bytes at another rate are another audio', async () => {
  const data = encodeAdpcm(noise(1));
  const contents = contentsOf(await openGame({ 1: [sound('a', { data })], 2: [sound('a', { data, rate: 44100 })] }));
  expect(contents.named('a')).toHaveLength(2);
});

test('IMA4 is one audio in either layout', async () => {
  const level = { 1: [sound('a', { codec: 'ima4', data: encodeIma4(noise(1)) })] };
  const [retail, mac] = [await openGame(level), await openGame(level, { edition: 'mac' })];
  expect(contentsOf(mac).sounds[0].hash).toBe(contentsOf(retail).sounds[0].hash);
});

test('placeholders are not copies, and an unnamed sound gets a name', async () => {
  const contents = contentsOf(
    await openGame({
      3: [
        filler(),
        placeholder('SNDD', 'elsewhere.aif'),
        sound('empty.aif', { descriptor: { size: 0 } }),
        sound('nowhere.aif', { descriptor: { dataOffset: 0 } }),
        sound(null),
        sound('flagged.aif', { descriptor: { flags: 0x100008 } }),
      ],
    }),
  );
  expect([namesOf(contents.sounds), contents.problems]).toEqual([['flagged.aif', 'unnamed_3_4'], []]);
});
