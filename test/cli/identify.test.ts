import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { group, pcmWav, sound, writeLevel } from '../fixtures/index.ts';
import { background, mixInto, recording, samplesOf } from '../fixtures/scenes.ts';
import { has, outputOf, put, tempFolder } from '../helpers.ts';
import { json, run } from './run.ts';

const SAMPLE = join(import.meta.dirname, '../../build/sample');
const [door, growl, zap] = [1, 2, 3].map((seed) => recording(seed, 0.5));
const game = tempFolder();
writeLevel(game, 'level0_Final', [
  sound('door.aif', { samples: door.samples, predictor: 'best' }),
  sound('gate.aif', { samples: door.samples, predictor: 'best' }),
  sound('growl.aif', { samples: growl.samples, predictor: 'best' }),
  group('growl', { pitch: 0.8, permutations: ['door.aif', { sound: 'growl.aif', pitch: [0.7, 0.9] }] }),
  sound('zap.aif', { samples: zap.samples, predictor: 'best', rate: 44100 }),
]);

const wavOf = (clip) => put(join(tempFolder(), 'clip.wav'), pcmWav(samplesOf(clip), { rate: 22050 }));
const at = (name, start, pitch = 1) =>
  expect.objectContaining({ name, start: expect.closeTo(start, 2), pitch: expect.closeTo(pitch, 2) });
const byTime = (matches) => matches.toSorted((a, b) => a.start - b.start);

describe('identify', () => {
  test('gives each name of the audio with its start and pitch, the surest first', async () => {
    const clip = mixInto(background(3), growl, { start: 0.2, gain: 0.6 });
    const matches = await json('identify', game, wavOf(mixInto(clip, door, { start: 2, pitch: 1.1, gain: 1.5 })));
    expect(matches).toEqual([at('door.aif', 2, 1.1), at('gate.aif', 2, 1.1), at('growl.aif', 0.2)]);
    expect(matches[0]).toMatchObject({ levels: [0], aliases: ['gate.aif'], codec: 'adpcm' });
    expect(matches[0].score).toBeGreaterThan(matches[2].score);
  });

  test("allows a group's own pitches, and a 44.1 kHz sound both as the game plays it and as it is stored", async () => {
    const clip = mixInto(background(4), growl, { start: 0.1, pitch: 0.6 });
    mixInto(mixInto(clip, zap, { start: 2 }), zap, { start: 3, pitch: 2 });
    expect(byTime(await json('identify', game, wavOf(clip)))).toEqual([
      at('growl.aif', 0.1, 0.6),
      at('zap.aif', 2),
      at('zap.aif', 3, 2),
    ]);
  });

  test('finds a sound once where two windows of a long clip meet', async () => {
    const clip = [3, 7.75, 15.4].reduce((mix, start) => mixInto(mix, growl, { start }), background(16));
    expect(byTime(await json('identify', game, wavOf(clip)))).toEqual(
      [3, 7.75, 15.4].map((start) => at('growl.aif', start)),
    );
  });

  test.skipIf(!has('ffmpeg'))('hears the sound of a video', async () => {
    const [wav, video] = [wavOf(mixInto(background(2), growl, { start: 1.25 })), join(tempFolder(), 'clip.mp4')];
    outputOf(
      'ffmpeg',
      '-f',
      'lavfi',
      '-i',
      'color=s=32x32:d=2',
      '-i',
      wav,
      '-ar',
      '48000',
      '-ac',
      '2',
      '-b:a',
      '96k',
      video,
    );
    expect(await json('identify', game, video)).toEqual([at('growl.aif', 1.25)]);
  });

  test('gives nothing when nothing matches', async () => {
    const clip = wavOf(background(2));
    expect(await json('identify', game, clip)).toEqual([]);
    expect(await run('identify', game, clip)).toEqual({
      status: 0,
      stdout: '',
      stderr: "None of the game's sounds was heard.\n",
    });
  });

  test("finds what was put into the sample's clip, and says who plays it", async () => {
    const clip = join(SAMPLE, 'try/clip.wav');
    expect(byTime(await json('identify', '--sample', clip))).toEqual([
      at('door_open.aif', 0.5),
      at('rivet_shot2.aif', 2.2),
      at('fry_taunt1.aif', 3.3, 1.14),
      at('pan_hit1.aif', 5, 0.95),
    ]);
    expect((await run('identify', '--sample', clip)).stdout).toMatch(
      /^door_open\.aif +0:00\.50 +1\.00 .*sliding_door: open/m,
    );
  });

  test('refuses a file that is too long, is no audio or is missing, and names it', async () => {
    const long = put(join(tempFolder(), 'long.wav'), pcmWav(new Int16Array(601 * 8000), { rate: 8000 }));
    const cases = [
      [long, 'long.wav is longer than 10 minutes'],
      [put(join(tempFolder(), 'text.wav'), 'Some words'), "text.wav can't be read"],
      ['missing.mp4', "missing.mp4 can't be read"],
    ];
    for (const [path, message] of cases) {
      expect(await run('identify', game, path)).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(message),
      });
    }
  });
});
