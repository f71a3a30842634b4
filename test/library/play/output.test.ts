import { beforeAll, expect, test } from 'vitest';
import { chunk, picture } from '../../../electron/library/play/output.ts';
import { cueProgram } from '../../../electron/library/library.ts';
import { ambient, group, noise, sound, tone } from '../../fixtures/index.ts';
import { rms } from '../../helpers.ts';
import { contentsOf, cueOf, openGame } from '../open.ts';

/** Ten periods of 441 Hz, so that it loops as one tone. */
const samples = tone(441, { frames: 500 });
let install;
beforeAll(async () => {
  install = await openGame({
    0: [
      sound('a.aif', { codec: 'pcm16', samples }),
      sound('odd', { codec: 'pcm16', samples: noise(1, { frames: 6400 }), rate: 32000, channels: 2 }),
      sound('fast', { codec: 'pcm16', samples: noise(2, { frames: 1000 }), rate: 44100, channels: 2 }),
      group('a'),
      ambient('a'),
    ],
  });
});

const audio = (name) => contentsOf(install).named(name)[0].stored[0].audio;
const soundProgram = (name) => ({ kind: 'sound', audio: audio(name) });
const cue = (kind, stopAt = null) =>
  install.readNow(cueProgram, { id: cueOf(install, kind, 'a').id, seed: 1, level: null, stopAt });
const play = (program, run, from, count) =>
  chunk({ program, run: { start: 0, range: null, loop: false, ...run }, from, count }).samples;
const largestError = (heard, ideal) =>
  heard.reduce((most, sample, i) => Math.max(most, Math.abs(sample - ideal(i))), 0);

test('a sound at the output rate passes unchanged', () => {
  expect(play(soundProgram('fast'), {}, 0, 9999)).toEqual(
    Float32Array.from(noise(2, { frames: 1000 }), (s) => s / 32768),
  );
});

test.each([
  [{}, 4410],
  [{ start: 1600 }, 2205],
  [{ start: 320, range: { start: 320, end: 640 } }, 441],
  [{ start: 9000 }, 0],
  [{ start: 400, range: { start: 320, end: 640 }, loop: true }, 7000],
])('chunks of the run %j join into its %i frames', (run, frames) => {
  const whole = play(soundProgram('odd'), run, 0, 7000);
  const pieces = Array.from({ length: 10 }, (_, i) => [...play(soundProgram('odd'), run, i * 700, 700)]).flat();
  expect([whole.length, pieces.length]).toEqual([frames * 2, frames * 2]);
  expect(largestError(pieces, (i) => whole[i])).toBeLessThan(1e-4);
});

test.each([
  ['a looped sound', () => soundProgram('a.aif'), { loop: true }],
  ['a looped range', () => soundProgram('a.aif'), { start: 100, range: { start: 100, end: 250 }, loop: true }],
  ['a looped group', () => cue('group'), { loop: true }],
  ['an endless ambient', () => cue('ambient'), {}],
])('%s is one pure tone in both channels, with no seam and no images', (_, program, run) => {
  const heard = play(program(), run, 44100, 5000);
  expect(heard).toHaveLength(10_000);
  expect(largestError(heard, (i) => 0.5 * Math.sin((2 * Math.PI * (i >> 1)) / 100))).toBeLessThan(1e-3);
});

test('a stopped ambient ends, and a sound differs from itself by nothing', () => {
  expect(play(cue('ambient', 1200), {}, 0, 9999)).toHaveLength(1500 * 4);
  expect(rms(play({ kind: 'difference', a: audio('odd'), b: audio('odd') }, {}, 0, 9999))).toBe(0);
});

test('a picture is a waveform of its range, or a timeline of several voices', () => {
  const { outlines } = picture({ program: soundProgram('a.aif'), range: { start: 0, end: 1000 }, columns: 2 });
  expect([...outlines[0]]).toEqual([Math.min(...samples), Math.max(...samples), 0, 0]);
  const timeline = picture({ program: cue('ambient'), range: { start: 600, end: 1600 }, columns: 2 });
  expect(timeline).toMatchObject({ outlines: [], voices: [{ start: 500 }, { start: 1000 }, { start: 1500 }] });
  expect(timeline.shape.frames).toBe(Infinity);
});
