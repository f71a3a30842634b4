import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decode } from '../../../shared/audio/decode.ts';
import { filled } from '../../../shared/audio/fill-block.ts';
import { wavContainer } from '../../../shared/formats/wav-writer.ts';
import { encodeAdpcm } from '../../fixtures/index.ts';
import { has, outputOf, put, readWavFile, tempFolder } from '../../helpers.ts';

const formatOf = (channels) => ({
  codec: 'adpcm',
  channels,
  rate: 22050,
  blockSize: 512 * channels,
  coefficients: null,
});
// It is loud and rising where it ends, which a predictor would carry on.
const swell = (length) => Int16Array.from({ length }, (_, i) => 20_000 * Math.sin((i - length) / 200 + 1));

test.skipIf(!has('sndfile-convert')).each([
  [900, 1],
  [5000, 1],
  [5000, 2],
])('libsndfile reads all of %i frames in %i channels, and then silence', (frames, channels) => {
  const format = formatOf(channels);
  const bytes = encodeAdpcm(swell(frames * channels), { channels, blockSize: format.blockSize });
  const data = Buffer.concat(filled(format, bytes));
  const folder = tempFolder();
  const file = put(join(folder, 'a.wav'), Buffer.concat([wavContainer(format, data.length, null, frames).head, data]));
  outputOf('sndfile-convert', '-pcm16', file, join(folder, 'b.wav'));
  const { samples } = readWavFile(join(folder, 'b.wav'));
  expect(samples.slice(0, frames * channels)).toEqual(decode(format, bytes).samples);
  expect(samples.length % (1012 * channels)).toBe(0);
  expect(Math.max(...samples.slice((frames + 40) * channels).map(Math.abs))).toBeLessThan(64);
  expect(readWavFile(file).chunks.fact.readUInt32LE()).toBe(frames);
});

test('whole blocks are left as they are, and a rest that holds no audio is dropped', () => {
  const sizeOf = (size) => Buffer.concat(filled(formatOf(1), new Uint8Array(size))).length;
  expect([1024, 1030, 1031].map(sizeOf)).toEqual([1024, 1024, 1536]);
});
