import { expect, test } from 'vitest';
import { compare, difference, IDENTICAL } from '../../../shared/audio/compare.ts';
import { framesOf, type Pcm, SILENCE_DB, slice } from '../../../shared/audio/pcm.ts';
import { resample } from '../../../shared/audio/resample.ts';
import { verdictText } from '../../../shared/audio/verdict.ts';
import { randomStream } from '../../../shared/playback/draw.ts';
import { generate, RATE, stereo, tone, worstError } from './signals.ts';

function noise(seed: number, frames = RATE, rate = RATE): Pcm {
  const random = randomStream(seed, 'main');
  return generate(frames, () => 16_000 * (random() - 0.5), rate);
}

const silence = (frames: number) => generate(frames, () => 0);
const scaled = (pcm: Pcm, gain: number) => ({
  ...pcm,
  samples: pcm.samples.map((sample) => Math.round(sample * gain)),
});
const joined = (...parts: Pcm[]) => ({
  ...parts[0],
  samples: Int16Array.from(parts.flatMap((part) => [...part.samples])),
});
const cut = (pcm: Pcm, start: number, end = framesOf(pcm)) => slice(pcm, { start, end });

function hissing(pcm: Pcm, db: number): Pcm {
  const hiss = scaled(noise(99, pcm.samples.length), 10 ** (db / 20));
  return { ...pcm, samples: pcm.samples.map((sample, i) => sample + hiss.samples[i]) };
}

const sound = noise(1);
const other = noise(2);
const long = noise(3, 20 * RATE);
const hum = generate(RATE, (i) => 10_000 * Math.sin(i / 9));
const fine = noise(4, 44_100, 44_100);

test.each<[string, Pcm, Pcm, string]>([
  ['the same', sound, sound, 'same-samples'],
  ['mono in both channels', sound, stereo(sound, sound), 'same-samples'],
  ['padded to a block', sound, joined(sound, scaled(noise(5, 1000), 0.002)), 'same-samples'],
  ['silence', silence(500), silence(512), 'same-samples'],
  ['one frame', cut(sound, 0, 1), cut(sound, 0, 1), 'same-samples'],
  ['nothing', silence(0), silence(0), 'same-samples'],
  ['noise through two codecs', sound, hissing(sound, -11), 'same-recording'],
  ['re-encoded to a whole packet', sound, hissing(joined(sound, noise(5, 63)), -25), 'same-recording'],
  ['re-encoded to a whole block', sound, joined(hissing(sound, -25), noise(5, 9), silence(2000)), 'same-recording'],
  [
    'an attack that the codec missed',
    joined(scaled(noise(5, 20), 4), cut(sound, 0, 200)),
    joined(silence(20), cut(sound, 0, 200)),
    'same-recording',
  ],
  ['resampled', fine, resample(fine, RATE), 'same-recording'],
  ['resampled so low that its treble is lost', sound, resample(sound, 8000), 'edited'],
  [
    'a low rate through a codec',
    resample(sound, 8000),
    hissing(resample(resample(sound, 8000), RATE), -25),
    'same-recording',
  ],
  [
    'mixed down',
    stereo(sound, other),
    generate(RATE, (i) => (sound.samples[i] + other.samples[i]) / 2),
    'same-recording',
  ],
  ['ten more frames', sound, joined(sound, noise(5, 10)), 'longer'],
  ['more silence than a block', sound, joined(sound, silence(3000)), 'longer'],
  ['less than a block of sound', sound, hissing(joined(sound, noise(5, 500)), -25), 'longer'],
  ['a longer silence', silence(500), silence(5000), 'longer'],
  ['equal length and loudness', sound, other, 'different'],
  ['tones of nearby pitch', tone(440, RATE), tone(441, RATE), 'different'],
  ['short tones of nearby pitch', tone(440, 4000), tone(441, 4000), 'edited'],
  ['one channel replaced', stereo(sound, sound), stereo(sound, other), 'edited'],
  ['a moment replaced', long, joined(cut(long, 0, 50_000), noise(5, 5000), cut(long, 55_000)), 'edited'],
  ['faded in', hum, generate(RATE, (i) => hum.samples[i] * Math.min(1, i / 6000)), 'edited'],
  ['its treble taken out', generate(RATE, (i) => hum.samples[i] + 4000 * Math.sin(2.5 * i)), hum, 'edited'],
  ['one’s end is the other’s start', joined(sound, other), joined(other, noise(5)), 'different'],
  ['silence and sound', silence(RATE), sound, 'different'],
  ['silence and a late sound', silence(1000), joined(silence(1000), sound), 'different'],
  ['one frame and many', cut(sound, 0, 1), sound, 'different'],
  ['nothing and sound', silence(0), sound, 'different'],
  ['the same samples at another rate', sound, { ...sound, rate: 44_100 }, 'different'],
])('%s', (_, a, b, verdict) => {
  const comparison = compare(a, b);
  expect(comparison.verdict).toBe(verdict);
  expect(compare(b, a).verdict).toBe(verdict === 'longer' ? 'shorter' : verdict);
  expect(JSON.parse(JSON.stringify(comparison))).toEqual(comparison);
});

test('gain, residual and polarity are measured', () => {
  expect(compare(sound, scaled(hissing(sound, -30), -0.5))).toEqual({
    verdict: 'same-recording',
    gainDb: expect.closeTo(-6.02, 1),
    residualDb: expect.closeTo(-30, 0),
    lengthDifference: 0,
    offset: 0,
    inverted: true,
  });
});

test.each<[string, Pcm, Pcm, string, number]>([
  ['padded at the start', sound, joined(silence(301), sound), 'longer', 301],
  ['a tone padded at the start', tone(441, RATE), joined(silence(1000), tone(441, RATE)), 'longer', 1000],
  ['trimmed at the start', stereo(sound, other), hissing(cut(stereo(sound, other), 777), -15), 'shorter', -777],
  ['a quiet part of a loud sound', joined(sound, scaled(other, 0.01)), cut(other, 5000, 6000), 'shorter', -RATE - 5000],
  ['a long sound, trimmed', long, cut(long, 12_345), 'shorter', -12_345],
  ['trimmed between frames', fine, resample(cut(fine, 1001), RATE), 'shorter', -500.5],
])('the offset is found: %s', (_, a, b, verdict, frames) => {
  expect(compare(a, b)).toMatchObject({ verdict, offset: frames / RATE });
  expect(compare(b, a).offset).toBe(-frames / RATE);
});

test('the difference is what B adds to the matched A', () => {
  const b = joined(cut(other, 0, 300), scaled(sound, -2), cut(other, 0, 500));
  const expected = joined(cut(other, 0, 300), silence(RATE), cut(other, 0, 500));
  expect(difference(sound, b, compare(sound, b))).toEqual(expected);
});

test('the difference runs from B’s start to A’s end', () => {
  const b = cut(sound, 1000, 9000);
  expect(difference(sound, b, compare(sound, b))).toEqual(joined(silence(8000), scaled(cut(sound, 9000), -1)));
});

test('the difference of different recordings is plain B − A', () => {
  const b = stereo(other, other);
  const expected = generate(RATE, (i) => other.samples[i] - sound.samples[i]);
  expect(difference(sound, b, compare(sound, b))).toEqual(stereo(expected, expected));
});

test('a change of rate leaves no difference', () => {
  const [a, b] = [tone(9900, 44_100, 10_000, 44_100), tone(9900, RATE)];
  const rest = difference(a, b, compare(a, b));
  expect([rest.rate, framesOf(rest)]).toEqual([RATE, RATE]);
  expect(worstError(rest.samples, () => 0, 100)).toBeLessThan(5);
});

test.each([
  [{}, 'Identical, byte for byte.'],
  [{ verdict: 'same-samples' }, 'The same samples in another format.'],
  [
    { verdict: 'same-recording', gainDb: -0.01, residualDb: -27.31 },
    'The same recording, re-encoded: gain 0.0 dB, residual −27.3 dB.',
  ],
  [
    { verdict: 'same-recording', gainDb: 6.02, residualDb: SILENCE_DB, inverted: true },
    'The same recording at another gain: gain +6.0 dB, no residual, polarity inverted.',
  ],
  [
    { verdict: 'shorter', lengthDifference: -1.5, offset: -0.0123 },
    'The same recording, but B is 1.50 s shorter: gain 0.0 dB, no residual, starts 12 ms earlier in B.',
  ],
  [{ verdict: 'different', lengthDifference: 0.25 }, 'Different recordings: B is 0.25 s longer.'],
  [{ verdict: 'different' }, 'Different recordings of the same length.'],
] as const)('%j in words', (fields, sentence) => {
  expect(verdictText({ ...IDENTICAL, ...fields })).toBe(sentence);
});
