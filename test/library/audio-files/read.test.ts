import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readAudioFile } from '../../../electron/library/audio-files/read.ts';
import { aifcContainer } from '../../../shared/formats/aifc-writer.ts';
import { adpcmWav, encodeAdpcm, encodeIma4, noise, pcmWav, stereo, tone } from '../../fixtures/index.ts';
import { decodeWithFfmpeg, decodeWithSox, has, outputOf, put, rms, tempFolder } from '../../helpers.ts';

const samples = stereo(noise(1, { frames: 3000 }), noise(2, { frames: 3000 }));
samples.set([32767, -32768, 20000, -20000], 100);
const plain = pcmWav(samples, { channels: 2, rate: 48000 });
const tones = pcmWav(stereo(tone(440, { frames: 30000 }), tone(660, { frames: 30000 })), { channels: 2, rate: 48000 });

const fileOf = (bytes, name = 'sound.dat') => put(join(tempFolder(), name), bytes);
const read = (bytes) => readAudioFile(fileOf(bytes));
const errorOf = (a, b) => rms(Float32Array.from(a, (sample, i) => sample - b[i]));

function converted(program, options, bytes = plain) {
  const [from, to] = [fileOf(bytes, 'a.wav'), join(tempFolder(), `b.${options.split(' ')[0]}`)];
  const input = program === 'sox' ? ['-D', from] : ['-v', 'error', '-i', from];
  outputOf(program, ...input, ...options.split(' ').slice(1), to);
  return to;
}

/** `plain` with each sample in a wider slot. */
function widened(bits, width, write) {
  const bytes = Buffer.concat([plain.subarray(0, 44), Buffer.alloc(samples.length * width)]);
  bytes.writeUInt16LE(width * 2, 32);
  bytes.writeUInt16LE(bits, 34);
  bytes.writeUInt32LE(samples.length * width, 40);
  samples.forEach((sample, i) => bytes.writeIntLE(write(sample), 44 + i * width, width));
  return bytes;
}

const junk = Buffer.from('JUNK\x03\0\0\0abc\0', 'latin1');
const id3 = Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\x01\x02', 'latin1'), Buffer.alloc(130)]);

test.each([
  ['other chunks, even of odd size', Buffer.concat([plain.subarray(0, 12), junk, plain.subarray(12), junk])],
  ['its format after its audio', Buffer.concat([plain.subarray(0, 12), plain.subarray(36), plain.subarray(12, 36)])],
  ['the sizes of a pipe', Buffer.from(plain).fill(255, 4, 8).fill(255, 40, 44)],
  ['sizes left at 0', Buffer.from(plain).fill(0, 4, 8).fill(0, 40, 44)],
  ['a leading ID3 tag', Buffer.concat([id3, plain])],
  ['20 bits', widened(20, 3, (sample) => sample * 256)],
  ['24 bits at the top of 4 bytes', widened(24, 4, (sample) => sample * 65536)],
  ['24 bits at the bottom of 4 bytes', widened(24, 4, (sample) => sample * 256 + 1)],
  ['16 bits made into 24, at the bottom of 4 bytes', widened(24, 4, (sample) => sample * 256)],
])('a WAV file with %s', async (_, bytes) => {
  expect(await read(bytes)).toMatchObject({ rate: 48000, channels: 2, samples });
});

test('the padding of MS ADPCM is left out, and its stored bytes are given', async () => {
  const encoded = encodeAdpcm(noise(1, { frames: 2024 }));
  const bytes = Buffer.from(adpcmWav(encoded));
  const whole = await read(bytes);
  bytes.writeUInt32LE(1500, bytes.indexOf('fact') + 8);
  const cut = await read(bytes);
  expect(cut.samples).toEqual(whole.samples.subarray(0, 1500));
  expect(cut.stored.bytes).toEqual(whole.stored.bytes.subarray(0, 512 + 7 + 243));
});

describe.skipIf(!has('sox'))('as SoX reads it', () => {
  test.each([
    ...['-b 8', '-b 24', '-b 32', '-e float -b 32', '-e float -b 64', '-B', '-e mu-law', '-e a-law'].map(
      (o) => `wav ${o}`,
    ),
    ...['aiff', 'aiff -b 8', 'aiff -b 24', 'aifc', 'aifc -e float -b 32', 'flac', 'flac -b 24', 'flac -b 8'],
  ])('%s', async (options) => {
    const path = converted('sox', options);
    expect(await readAudioFile(path)).toMatchObject({ rate: 48000, channels: 2, samples: decodeWithSox(path) });
  });

  test.each(['ima-adpcm', 'ms-adpcm'])('%s, at its true length', async (codec) => {
    const path = converted('sox', `wav -e ${codec}`);
    expect((await readAudioFile(path)).samples).toEqual(decodeWithSox(path).subarray(0, samples.length));
  });
});

describe.skipIf(!has('ffmpeg'))('as FFmpeg reads it', () => {
  test.each([
    'wav -rf64 always',
    'wav -write_bext 1',
    'aifc -c:a pcm_s16le',
    'aifc -c:a pcm_mulaw',
    'aifc -c:a adpcm_ima_qt',
  ])('%s', async (options) => {
    const path = converted('ffmpeg', options);
    expect((await readAudioFile(path)).samples).toEqual(decodeWithFfmpeg(path));
  });

  test('our own AIFC export', async () => {
    const bytes = encodeIma4(noise(1, { frames: 640 }));
    const { head, tail } = aifcContainer({ channels: 1, rate: 22050 }, bytes.length, null);
    const path = fileOf(Buffer.concat([head, bytes, tail]));
    expect(await readAudioFile(path)).toMatchObject({ codec: 'IMA4', rate: 22050, samples: decodeWithFfmpeg(path) });
  });

  test.each([
    ['mp3', 'MP3', 2],
    ['mp3 -ac 1', 'MP3', 1],
    ['ogg', 'Vorbis', 2],
    ['opus', 'Opus', 2],
    ['m4a', 'AAC', 2],
    ['webm', 'Opus', 2],
  ])('%s, whatever its name', async (options, codec, channels) => {
    const path = converted('ffmpeg', options, tones);
    const file = await readAudioFile(fileOf(readFileSync(path), 'misnamed.wav'));
    expect(file).toMatchObject({ codec, channels, rate: 48000 });
    if (codec !== 'AAC') expect(file.samples.length).toBe(30000 * channels);
    expect(errorOf(file.samples.subarray(0, 29000 * channels), decodeWithFfmpeg(path))).toBeLessThan(20);
  });

  test.each(['wav', 'flac', 'ogg', 'opus'])('5.1 in %s is mixed to stereo', async (extension) => {
    const path = converted('ffmpeg', `${extension} -af pan=5.1|FL=c0|FC=c1|BR=c0`, tones);
    const file = await readAudioFile(path);
    expect(file).toMatchObject({ channels: 2, fileChannels: 6 });
    expect(
      errorOf(file.samples.subarray(0, 58000), decodeWithFfmpeg(converted('ffmpeg', 'wav -ac 2', readFileSync(path)))),
    ).toBeLessThan(20);
  });

  test('without ffmpeg, an M4A file says what it needs', async () => {
    const path = converted('ffmpeg', 'm4a');
    vi.stubEnv('PATH', tempFolder());
    await expect(readAudioFile(path).finally(vi.unstubAllEnvs)).rejects.toThrow(/^b\.m4a .* needs ffmpeg/);
  });
});

test('what is no audio is refused by name', async () => {
  await expect(read('hello')).rejects.toThrow("sound.dat can't be read: it is not WAV, AIFF");
  await expect(read('')).rejects.toThrow('it is not WAV, AIFF');
  await expect(read(plain.subarray(0, 44))).rejects.toThrow('it holds no samples');
  await expect(readAudioFile(join(tempFolder(), 'gone.wav'))).rejects.toThrow("gone.wav can't be read: no such file");
});

test('a file past the limit is refused from its header', async () => {
  const path = fileOf(pcmWav(noise(1, { frames: 10 }), { channels: 1, rate: 1000 }).fill(255, 40, 44));
  truncateSync(path, 44 + 2 * 1000 * 1300);
  await expect(readAudioFile(path)).rejects.toThrow('its length in seconds is 1,300, over the limit of 1,200');
});

test('a changed or shortened file gives audio or named damage', async () => {
  const path = fileOf('');
  const files = fc.constantFrom(plain, adpcmWav(encodeAdpcm(noise(1, { frames: 1500 }))));
  const edits = fc.array(fc.tuple(fc.nat(95), fc.nat(255)), { maxLength: 3 });
  const property = fc.asyncProperty(files, edits, fc.nat(2000), (file, edits, length) => {
    const bytes = Buffer.from(file);
    for (const [at, byte] of edits) bytes[at] = byte;
    return readAudioFile(put(path, bytes.subarray(0, length))).then(
      (pcm) => pcm.samples.length % pcm.channels === 0,
      (error) => error.cause.name === 'Damage',
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
