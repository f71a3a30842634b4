import { describe as suite, expect, test } from 'vitest';
import { decode } from '../../../../shared/audio/decode.ts';
import { candidatesAmong } from '../../../../shared/audio/matching/alike/candidates.ts';
import { isOneRecording } from '../../../../shared/audio/matching/alike/confirm.ts';
import { describe } from '../../../../shared/audio/matching/alike/describe.ts';
import { likenesses } from '../../../../shared/audio/matching/alike/likeness.ts';
import { shortlist } from '../../../../shared/audio/matching/alike/shortlist.ts';
import { resample } from '../../../../shared/audio/resample.ts';
import { encodeIma4 } from '../../../fixtures/ima4.ts';
import { concat, gain, noise, silence, stereo, tone } from '../../../fixtures/signals.ts';
import { EFFECT_NAMES, take, takes } from '../../../fixtures/takes.ts';

const mono = (samples) => ({ rate: 22050, channels: 1, samples });
const IMA4 = { codec: 'ima4', rate: 22050, channels: 1 };
const SOUNDS = takes(4).map((sound) => ({ ...sound, ...describe(mono(sound.samples)) }));

const COPIES = {
  're-encoded': (samples) => decode(IMA4, encodeIma4(samples)),
  quieter: (samples) => mono(gain(samples, -14)),
  inverted: (samples) => mono(samples.map((sample) => -sample)),
  padded: (samples) => mono(concat(silence({ frames: 7001 }), samples, silence({ seconds: 2 }))),
  'in stereo': (samples) => ({ ...mono(stereo(samples)), channels: 2 }),
  'at 44.1 kHz': (samples) => resample(mono(samples), 44100),
};

function ranked(traits, sounds) {
  const scores = likenesses(
    traits,
    sounds.map((sound) => sound.traits),
  );
  return sounds.map((sound, i) => ({ ...sound, score: scores[i] })).sort((a, b) => b.score - a.score);
}

suite('likeness', () => {
  test.each(SOUNDS)('puts the other takes of $name first', (sound) => {
    const others = SOUNDS.filter((other) => other !== sound);
    const first = ranked(sound.traits, others).slice(0, 3);
    expect(first.map(({ effect }) => effect)).toEqual(Array(3).fill(sound.effect));
  });

  test.each(Object.keys(COPIES))('puts the original first for a copy that is %s', (change) => {
    const [first] = ranked(describe(COPIES[change](take('hiss', 2))).traits, SOUNDS);
    expect(first.name).toBe('hiss2');
  });

  test('is 1 for the same audio, and 0 between silence and sound', () => {
    const { traits } = describe(mono(silence()));
    expect(likenesses(SOUNDS[0].traits, [SOUNDS[0].traits, traits])).toEqual([1, 0]);
    expect(likenesses(traits, [SOUNDS[0].traits, traits])).toEqual([0, 1]);
  });

  test('stays between 0 and 1 for sounds that are hardly any', () => {
    const click = Int16Array.of(32767);
    const odd = [click, concat(click, silence({ seconds: 9 }), click), new Int16Array(900).fill(-32768), tone(11025)];
    const all = [...odd, new Int16Array()].map((samples) => describe(mono(samples)).traits);
    for (const score of all.flatMap((traits) => likenesses(traits, all))) expect(score >= 0 && score <= 1).toBe(true);
  });
});

suite('the shortlist of near duplicates', () => {
  const listedWith = (pcm) =>
    shortlist([describe(pcm).anchors, ...SOUNDS.map(({ anchors }) => anchors)])
      .filter(({ a }) => a === 0)
      .map(({ b }) => SOUNDS[b - 1].name);
  const trimmed = (samples) => mono(samples.subarray(333, Math.round(samples.length * 0.7)));

  test.each(Object.entries({ ...COPIES, trimmed }))('has a copy that is %s', (_, change) => {
    for (const effect of EFFECT_NAMES) expect(listedWith(change(take(effect, 3)))).toContain(`${effect}3`);
  });

  test.each(Object.entries({ ...COPIES, trimmed, 'at 11 kHz': (samples) => resample(mono(samples), 11025) }))(
    'lines up a copy that is %s, so that it is confirmed',
    (_, change) => {
      const [a, b] = [mono(take('bell', 3)), change(take('bell', 3))];
      const [{ lags }] = shortlist([a, b].map((pcm) => describe(pcm).anchors));
      expect(isOneRecording(a, b, lags)).toBe(true);
    },
  );

  test('confirms a copy of a sound that is all treble', () => {
    const chirp = Int16Array.from({ length: 8000 }, (_, i) => 9000 * Math.sin(i * (1.55 + i / 400_000)));
    expect(isOneRecording(mono(chirp), COPIES['re-encoded'](chirp), [0])).toBe(true);
  });

  test('finds the true lag of tones, which agree with themselves at many', () => {
    for (let number = 0; number < 12; number++) {
      const sounds = [mono(take('bell', number)), COPIES.padded(take('bell', number))];
      expect(shortlist(sounds.map((pcm) => describe(pcm).anchors))[0].lags[0]).toBe(7001);
    }
  });

  test('is joined by a copy of a sound whose peaks are all as high', () => {
    const clipped = gain(noise(3, { seconds: 3, smooth: 0.99 }), 12);
    const copy = clipped.map((sample, i) => sample * 0.5 + ((i * 7919) % 101));
    const sounds = [clipped, copy].map((samples) => ({ ...describe(mono(samples)), seconds: 3 }));
    expect(shortlist(sounds.map(({ anchors }) => anchors))).toEqual([]);
    expect(candidatesAmong(sounds)).toEqual([{ a: 0, b: 1, lags: [0] }]);
  });

  test('has a second cut from the middle of a long sound', () => {
    const long = noise(5, { seconds: 30, smooth: 0.7 });
    const sounds = [long, long.subarray(300_007, 322_000)];
    expect(shortlist(sounds.map((samples) => describe(mono(samples)).anchors))).toEqual([
      { a: 0, b: 1, lags: [-300_007] },
    ]);
  });

  test('pairs a chirp with its padded copy, but not with a spoken line that ends in it', () => {
    const chirp = noise(9, { seconds: 0.19, smooth: 0.7 });
    const line = concat(noise(1, { seconds: 0.9, smooth: 0.7 }), chirp);
    const sounds = [chirp, line, concat(chirp, silence({ seconds: 3 }))];
    expect(shortlist(sounds.map((samples) => describe(mono(samples)).anchors))).toEqual([{ a: 0, b: 2, lags: [0] }]);
  });

  test('leaves out other recordings of the same kind, and silence', () => {
    const sounds = [silence(), silence({ seconds: 1 }), ...Array.from({ length: 60 }, (_, i) => take('hiss', i))];
    expect(shortlist(sounds.map((samples) => describe(mono(samples)).anchors))).toEqual([]);
  });

  test('links each of very many copies to another', () => {
    const copies = Array.from({ length: 200 }, (_, i) => describe(mono(gain(take('step', 1), -i / 20))).anchors);
    expect(new Set(shortlist(copies).flatMap(({ a, b }) => [a, b])).size).toBe(200);
  });
});
