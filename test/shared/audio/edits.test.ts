import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAudioFile } from '../../../electron/library/audio-files/read.ts';
import { compare, compareBriefly } from '../../../shared/audio/compare.ts';
import { slice } from '../../../shared/audio/pcm.ts';
import { noise, pcmWav, signal, stereo } from '../../fixtures/index.ts';
import { has, outputOf, put, tempFolder } from '../../helpers.ts';
import { RATE } from './signals.ts';

/** Like speech, it comes in syllables and has nearly all of its energy below 1 kHz. */
function voice(seconds, hertz = 140) {
  const harmonics = Array.from({ length: 30 }, (_, i) => i + 1);
  return signal(
    (time) => {
      const phase = 2 * Math.PI * hertz * (time + 0.01 * Math.sin(5 * time) + 0.002 * time * time);
      return (
        (0.55 + 0.45 * Math.sin(17 * time)) * harmonics.reduce((sum, n) => sum + Math.sin(n * phase) / n ** 1.6, 0)
      );
    },
    { seconds, level: 0.3 },
  );
}

const mono = (samples) => ({ rate: RATE, channels: 1, samples });
const both = (left, right) => ({ rate: RATE, channels: 2, samples: stereo(left, right) });
const long = voice(20);
const short = long.subarray(0, 2 * RATE);
const second = voice(2, 190);
const changed = (from, seconds, edit) =>
  long.map((sample, i) => (i >= from * RATE && i < (from + seconds) * RATE ? edit(sample, i) : sample));

function expectVerdict(a, b, verdict) {
  expect([compare(a, b).verdict, compare(b, a).verdict, compareBriefly(a, b)?.verdict]).toEqual(Array(3).fill(verdict));
}

test.each([
  ['100 ms silenced in 20 s', mono(long), mono(changed(7.03, 0.1, () => 0))],
  ['half a second turned down', mono(long), mono(changed(7, 0.5, (sample) => sample / 2))],
  ['a click', mono(long), mono(changed(7.3, 0.002, (_, i) => (i % 2 ? 30_000 : -30_000)))],
  ['a quiet beep', mono(long), mono(changed(7, 0.5, (sample, i) => sample + 900 * Math.sin(i * 1.7)))],
  [
    'a gap in one channel',
    both(long, long),
    both(
      long,
      changed(7.03, 0.1, () => 0),
    ),
  ],
  ['a dead channel', both(short, second), both(short, new Int16Array(1))],
  ['mono beside a dead channel', mono(short), both(short, new Int16Array(1))],
])('%s is an edit', (_, a, b) => expectVerdict(a, b, 'edited'));

async function through(program, options, extension = 'wav') {
  const [from, to] = [put(join(tempFolder(), 'a.wav'), pcmWav(short)), join(tempFolder(), `b.${extension}`)];
  if (program === 'sox') outputOf('sox', '-D', from, to, ...options.split(' '));
  else outputOf('ffmpeg', '-i', from, ...options.split(' '), to);
  return readAudioFile(to);
}

describe.skipIf(!has('sox') || !has('ffmpeg'))('after another program', () => {
  test.each(['lowpass 1500', 'treble -12', 'sinc -2500', 'highpass 400', 'equalizer 2500 1q 9'])(
    '%s is an edit',
    async (effect) => expectVerdict(mono(short), await through('sox', effect), 'edited'),
  );

  test.each([
    ['-c:a adpcm_ms', 'wav'],
    ['-c:a adpcm_ima_qt', 'aifc'],
    ['-c:a pcm_u8', 'wav'],
    ['-ar 48000', 'wav'],
    ['-q:a 4', 'mp3'],
    ['-q:a 4', 'ogg'],
    ['-b:a 96k', 'opus'],
  ])('%s in %s is the same recording', async (options, extension) =>
    expectVerdict(mono(short), await through('ffmpeg', options, extension), 'same-recording'),
  );
});

test('a part is found in a long sound that has no bass', () => {
  const hiss = noise(1, { seconds: 200, level: 0.2 });
  const whole = mono(hiss.map((sample, i) => sample - 2 * (hiss[i - 1] ?? 0) + (hiss[i - 2] ?? 0)));
  const start = 3_000_011;
  expect(compare(whole, slice(whole, { start, end: start + 5 * RATE }))).toMatchObject({
    verdict: 'shorter',
    offset: -start / RATE,
  });
});

test('two long sounds are compared in less memory than they take themselves', () => {
  const script = `
    import { compare } from ${JSON.stringify(new URL('../../../shared/audio/compare.ts', import.meta.url))};
    let state = 1;
    const samples = new Int16Array(50e6);
    for (let i = 0; i < samples.length; i++) samples[i] = (state = (Math.imul(state, 1664525) + 1013904223) | 0) >> 19;
    const [a, b] = [samples, samples.slice(12345)].map((samples) => ({ rate: 22050, channels: 1, samples }));
    const before = process.resourceUsage().maxRSS;
    console.log(compare(a, b).verdict, (process.resourceUsage().maxRSS - before) * 1024);`;
  const [verdict, bytes] = String(outputOf(process.execPath, '--input-type=module', '-e', script)).split(' ');
  expect(verdict).toBe('shorter');
  expect(Number(bytes)).toBeLessThan(200e6);
}, 120_000);
