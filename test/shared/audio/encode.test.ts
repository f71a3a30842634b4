import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decode } from '../../../shared/audio/decode.ts';
import { encodeAdpcm, encodedAdpcmFormat } from '../../../shared/audio/encode/adpcm.ts';
import { encodeIma4 } from '../../../shared/audio/encode/ima4.ts';
import { aifcContainer } from '../../../shared/formats/aifc-writer.ts';
import { signalToNoise } from '../../fixtures/fidelity.ts';
import { adpcmWav, concat, fadeOut, noise, pcmWav, signal, silence, stereo, tone } from '../../fixtures/index.ts';
import { decodeWithFfmpeg, decodeWithSox, has, outputOf, put, sha256, tempFolder } from '../../helpers.ts';

const pcmOf = (samples, channels = 1) => ({ rate: 22050, channels, samples });
const ima4Format = ({ channels, rate }) => ({ codec: 'ima4', channels, rate, blockSize: 0, coefficients: null });
const throughAdpcm = (pcm) => decode(encodedAdpcmFormat(pcm), encodeAdpcm(pcm)).samples;
const throughIma4 = (pcm) => decode(ima4Format(pcm), encodeIma4(pcm)).samples;

const hit = concat(silence({ frames: 300 }), fadeOut(noise(2, { smooth: 0.9, frames: 1500 })));
const voice = signal((time) => Math.exp(-700 * (time % 0.008)) * Math.sin(4400 * (time % 0.008)));
/** Each has the decibels that it must gain over SoX's MS ADPCM and FFmpeg's IMA4. */
const SIGNALS = [
  ['dull noise', pcmOf(noise(1, { smooth: 0.95 })), 1, 1.2],
  ['white noise', pcmOf(noise(1, { level: 1 })), 0.5, 1.2],
  ['hits after silence', pcmOf(concat(hit, hit, hit)), 2, 1.2],
  ['the pulses of a voice', pcmOf(voice), 2, 1.2],
  ['a tone that jumps at each crossing', pcmOf(tone(900).map((one) => one * 0.7 + 4500 * Math.sign(one))), 1, 1.2],
  ['a tone', pcmOf(tone(1000)), 1.5, 1.2],
  ['the faintest noise', pcmOf(noise(4, { level: 0.00004 })), 0, 0],
  ['three frames', pcmOf(Int16Array.of(8, 3, -129)), 0, 0],
  ['a faint tone', pcmOf(tone(200, { level: 0.001 })), 0, 0],
  ['a square wave at full scale', pcmOf(tone(300, { level: 1000 })), 0, 0],
  ['the highest tone at full scale', pcmOf(signal((time) => Math.cos(Math.PI * 22050 * time), { level: 2 })), 0, 0],
  ['two different channels', pcmOf(stereo(voice, noise(3, { smooth: 0.9 })), 2), 1, 1.2],
];

describe.skipIf(!has('sox'))('MS ADPCM', () => {
  test.each(SIGNALS)('of %s decodes alike in SoX, and beats its encoder', (_, pcm, gain) => {
    const folder = tempFolder();
    const ours = decodeWithSox(put(join(folder, 'ours.wav'), adpcmWav(encodeAdpcm(pcm), pcm)));
    expect(sha256(ours)).toBe(sha256(throughAdpcm(pcm)));

    const theirs = join(folder, 'theirs.wav');
    outputOf('sox', '-D', put(join(folder, 'in.wav'), pcmWav(pcm.samples, pcm)), '-e', 'ms-adpcm', theirs);
    const bar = signalToNoise(pcm.samples, decodeWithSox(theirs)) + gain;
    expect(signalToNoise(pcm.samples, ours)).toBeGreaterThanOrEqual(bar);
  });
});

describe.skipIf(!has('ffmpeg'))('IMA4', () => {
  test.each(SIGNALS)('of %s decodes alike in FFmpeg, and beats its encoder', (_, pcm, __, gain) => {
    const folder = tempFolder();
    const bytes = encodeIma4(pcm);
    const { head, tail } = aifcContainer(ima4Format(pcm), bytes.length, null);
    const ours = decodeWithFfmpeg(put(join(folder, 'ours.aifc'), Buffer.concat([head, bytes, tail])));
    expect(sha256(ours)).toBe(sha256(throughIma4(pcm)));

    const theirs = join(folder, 'theirs.aifc');
    outputOf('ffmpeg', '-i', put(join(folder, 'in.wav'), pcmWav(pcm.samples, pcm)), '-c:a', 'adpcm_ima_qt', theirs);
    const bar = signalToNoise(pcm.samples, decodeWithFfmpeg(theirs)) + gain;
    expect(signalToNoise(pcm.samples, ours)).toBeGreaterThanOrEqual(bar);
  });
});

test.each([
  // frames, then the frames of mono MS ADPCM, stereo MS ADPCM and IMA4
  [0, 0, 0, 0],
  [1, 2, 2, 64],
  [2, 2, 2, 64],
  [3, 4, 3, 64],
  [1012, 1012, 1012, 1024],
  [1013, 1014, 1014, 1024],
  [1024, 1024, 1024, 1024],
  [2501, 2502, 2501, 2560],
])('%i frames grow no more than each format demands', (frames, ...lengths) => {
  const samples = tone(100, { frames });
  const [mono, both] = [pcmOf(samples), pcmOf(stereo(samples), 2)];
  expect([throughAdpcm(mono).length, throughAdpcm(both).length / 2, throughIma4(both).length / 2]).toEqual(lengths);
});

test.each([1013, 1501])('the frame that MS ADPCM adds to %i goes on from the last, with no click', (frames) => {
  const [last, added] = throughAdpcm(pcmOf(signal((time) => Math.cos(100 * time), { frames }))).subarray(-2);
  expect(Math.abs(last)).toBeGreaterThan(1000);
  expect(Math.abs(added - last)).toBeLessThan(200);
});

describe.each([
  ['MS ADPCM', encodeAdpcm, throughAdpcm],
  ['IMA4', encodeIma4, throughIma4],
])('%s', (_, encode, through) => {
  test('keeps silence silent, also after a sound', () => {
    expect(new Set(through(pcmOf(silence())))).toEqual(new Set([0]));
    expect(new Set(through(pcmOf(concat(voice, silence()))).subarray(-2000))).toEqual(new Set([0]));
  });

  test('gives the same bytes whatever was encoded before', () => {
    const results = SIGNALS.map(([, before]) => {
      encode(pcmOf(before.samples.subarray(0, 1500)));
      return sha256(encode(pcmOf(hit)));
    });
    expect(new Set(results).size).toBe(1);
  });
});
