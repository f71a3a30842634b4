import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decode } from '../../../shared/audio/decode.ts';
import { aifcContainer } from '../../../shared/formats/aifc-writer.ts';
import { encodeIma4, noise, stereo } from '../../fixtures/index.ts';
import { bytesOf, decodeWithFfmpeg, has, put, sha256, tempFolder } from '../../helpers.ts';

const format = (channels = 1) => ({ codec: 'ima4', channels, rate: 22050, blockSize: 0, coefficients: null });
const packet = (header, first = 0) => [header >> 8, header & 255, first, ...new Uint8Array(31)];
const samplesIn = (...packets) => decode(format(), Uint8Array.from(packets.flat())).samples;

test('the low nibble comes first', () => {
  expect([...samplesIn(packet(0x0100, 0x94)).subarray(0, 2)]).toEqual([256 + 7, 256 + 7 - 3]);
});

test('the running predictor is kept only while the next header is near it', () => {
  const last = samplesIn(packet(0x0100, 0x04))[63];
  expect(last).toBeGreaterThan(256);
  expect(samplesIn(packet(0x0100, 0x04), packet(0x0100))[64]).toBe(last);
  expect(samplesIn(packet(0x0100, 0x04), packet(0x0200))[64]).toBe(512);
});

test('part of a packet, or a step past the table, is damage', () => {
  expect(() => samplesIn(packet(0), [0])).toThrow('whole number of packets');
  expect(() => samplesIn(packet(0), packet(89))).toThrow('packet 1 names step 89');
});

describe.skipIf(!has('ffmpeg'))('against FFmpeg', () => {
  const arbitrary = bytesOf(noise(5, { frames: 17 * 200, level: 1 })).map((byte, i) =>
    i % 34 === 1 ? byte % 89 : byte,
  );

  test.each([
    ['mono', 1, encodeIma4(noise(1, { smooth: 0.9 }))],
    ['stereo', 2, encodeIma4(stereo(noise(2, { level: 1 }), noise(3, { level: 0.01 })), { channels: 2 })],
    ['arbitrary packets', 2, arbitrary],
  ])('%s', (_, channels, data) => {
    const { head, tail } = aifcContainer(format(channels), data.length, null);
    const oracle = decodeWithFfmpeg(put(join(tempFolder(), 'a.aifc'), Buffer.concat([head, data, tail])));
    expect(sha256(decode(format(channels), data).samples)).toBe(sha256(oracle));
  });
});
