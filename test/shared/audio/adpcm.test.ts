import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decode, frameCount } from '../../../shared/audio/decode.ts';
import { adpcmWav, encodeAdpcm, noise, stereo } from '../../fixtures/index.ts';
import { bytesOf, decodeWithSox, has, put, sha256, tempFolder } from '../../helpers.ts';

const format = ({ channels = 1, blockSize = 512, coefficients = null } = {}) => {
  return { codec: 'adpcm', channels, rate: 22050, blockSize, coefficients: coefficients?.flat() ?? null };
};
const header = (predictor, step, newer, older) => [predictor, ...bytesOf(Int16Array.of(step, newer, older))];
const samplesIn = (bytes) => [...decode(format(), Uint8Array.from(bytes)).samples];

test('a block opens with its older sample, and its prediction rounds down', () => {
  // -1 × 240 / 256 is -1 rounded down, and 0 rounded towards zero.
  expect(samplesIn([...header(4, 16, -1, 5), 0x01])).toEqual([5, -1, -1, 15]);
});

test('samples saturate', () => {
  expect(samplesIn([...header(0, 30000, 30000, 0), 0x78])).toEqual([0, 30000, 32767, -32768]);
});

test.each([
  [1, 512, 1012],
  [1, 512 + 6, 1012],
  [1, 512 + 7, 1014],
  [1, 512 + 8, 1016],
  [2, 512 + 13, 500],
  [2, 512 + 15, 503],
])('%i channels in %i bytes are %i frames', (channels, size, frames) => {
  expect(frameCount(format({ channels }), size)).toBe(frames);
});

test('a predictor past the table is damage, in either channel', () => {
  expect(() => samplesIn(header(7, 16, 0, 0))).toThrow('predictor 7');
  expect(() => decode(format({ channels: 2 }), Uint8Array.of(0, 9, ...new Uint8Array(12)))).toThrow('predictor 9');
  expect(() => decode(format({ coefficients: [[256, 0]] }), Uint8Array.from(header(1, 16, 0, 0)))).toThrow('predictor');
});

describe.skipIf(!has('sox'))('against SoX', () => {
  function expectSame(data, options) {
    const oracle = decodeWithSox(put(join(tempFolder(), 'a.wav'), adpcmWav(data, options)));
    const { samples } = decode(format(options), data);
    expect([samples.length, sha256(samples)]).toEqual([oracle.length, sha256(oracle)]);
  }
  const input = (channels) => (channels === 1 ? noise(1, { level: 1 }) : stereo(noise(2), noise(3, { smooth: 0.9 })));

  test.each([1, 2].flatMap((channels) => [32, 33, 255, 512, 1024, 2049].map((blockSize) => ({ channels, blockSize }))))(
    'all predictors, $channels channels, blocks of $blockSize',
    (options) => expectSame(encodeAdpcm(input(options.channels), options), options),
  );

  test("a sound's own coefficients", () => {
    const coefficients = Array.from({ length: 7 }, (_, i) => [300 - 71 * i, 33 * i - 101]);
    expectSame(encodeAdpcm(input(1), { coefficients }), { blockSize: 512, coefficients });
  });

  test.each([
    ['a step that overflows', [...header(1, 32767, 0, 0), ...Array(505).fill(0x87)]],
    ['a negative step', [...header(5, -300, 9, -9), ...Array(505).fill(0x3c)]],
    ['arbitrary deltas', [...header(6, 16, 0, 0), ...bytesOf(noise(4, { level: 1 })).subarray(0, 505)]],
  ])('%s', (_, bytes) => expectSame(Buffer.from(bytes), { blockSize: 512 }));
});
