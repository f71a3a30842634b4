import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeAdpcm, encodeIma4, sound, tone } from '../../fixtures/index.ts';
import { readWavFile, sha256 } from '../../helpers.ts';
import { contentsOf, exportTo, openGame, pcmOf } from '../open.ts';

const samples = tone(333, { frames: 1012 * 64 + 2 });
const repeated = (bytes, unit) =>
  Buffer.concat(Array(70).fill(bytes.subarray(0, bytes.length - (bytes.length % unit))));

test.each([
  ['adpcm', repeated(encodeAdpcm(samples), 512)],
  ['ima4', repeated(encodeIma4(samples), 34)],
])('minutes of %s are written piece by piece as they decode whole', async (codec, data) => {
  const install = await openGame({ 1: [sound('long', { codec, data })] });
  const whole = pcmOf(contentsOf(install).sounds[0]).samples;
  expect(whole.length).toBeGreaterThan(4_000_000);
  const { folder } = await exportTo(install);
  expect(sha256(readWavFile(join(folder, 'long.wav')).samples)).toBe(sha256(whole));
  expect(await exportTo(install, { folder })).toMatchObject({ identical: 1 });
  await exportTo(install, { folder, range: { start: 200_001, end: 900_000 } });
  expect(sha256(readWavFile(join(folder, 'long.200001-900000.wav')).samples)).toBe(
    sha256(whole.subarray(200_001, 900_000)),
  );
});
