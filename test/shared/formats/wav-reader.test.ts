import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../shared/audio/decode.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { readWav } from '../../../shared/formats/wav-reader.ts';
import { adpcmWav, encodeAdpcm, noise, pcmWav, stereo } from '../../fixtures/index.ts';
import { has, outputOf, put, sourceOf, tempFolder } from '../../helpers.ts';

const samples = stereo(noise(1, { frames: 300 }), noise(2, { frames: 300 }));
const plain = pcmWav(samples, { channels: 2, rate: 48000 });

function pcmIn(bytes) {
  const { format, offset, size } = readWav(sourceOf(bytes));
  return decode(format, bytes.subarray(offset, offset + size));
}

test('other chunks, even of odd size, are skipped', () => {
  const junk = Buffer.from('JUNK\x03\0\0\0abc\0', 'latin1');
  const bytes = Buffer.concat([plain.subarray(0, 12), junk, plain.subarray(12), junk]);
  expect(pcmIn(bytes)).toEqual({ channels: 2, rate: 48000, samples });
});

test('a file written to a pipe has no true sizes', () => {
  expect(pcmIn(Buffer.from(plain).fill(255, 4, 8).fill(255, 40, 44)).samples).toEqual(samples);
});

test.skipIf(!has('sox')).each(['-b 24', '-b 32', '-e float -b 32'])('what SoX writes with %s', (options) => {
  const [from, to] = [put(join(tempFolder(), 'a.wav'), plain), join(tempFolder(), 'b.wav')];
  outputOf('sox', from, ...options.split(' '), to);
  expect(pcmIn(readFileSync(to)).samples).toEqual(samples);
});

test('a changed or shortened file gives audio or named damage', async () => {
  const files = fc.constantFrom(plain, adpcmWav(encodeAdpcm(noise(1, { frames: 1500 }))));
  const edits = fc.array(fc.tuple(fc.nat(95), fc.nat(255)), { maxLength: 3 });
  const property = fc.property(files, edits, fc.nat(2000), (file, edits, length) => {
    const bytes = Buffer.from(file);
    for (const [at, byte] of edits) bytes[at] = byte;
    let pcm;
    try {
      pcm = pcmIn(bytes.subarray(0, length));
    } catch (error) {
      return error instanceof Damage;
    }
    return pcm.samples.length % pcm.channels === 0;
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
