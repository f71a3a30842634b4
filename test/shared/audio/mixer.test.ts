import { expect, test } from 'vitest';
import { mix } from '../../../shared/audio/mixer.ts';
import type { FrameRange, Pcm } from '../../../shared/audio/pcm.ts';
import { channelsOf, gainOf } from '../../../shared/playback/rules.ts';
import { schedule } from '../../../shared/playback/schedule.ts';
import type { Score } from '../../../shared/playback/score.ts';
import { ambient, group, track } from '../playback/scores.ts';
import { channelOf, generate, RATE, stereo, tone, worstError } from './signals.ts';

function render(score: Score, sounds: Pcm[], range: FrameRange, stopAt = Infinity) {
  const channels = channelsOf(score);
  const blocks = [...mix(schedule(score, { seed: 1, stopAt }), (sound) => sounds[sound], channels, range)];
  const samples = Int16Array.from(blocks.flatMap((block) => [...block.samples]));
  return { channels, samples, clipped: blocks.reduce((sum, block) => sum + block.clipped, 0) };
}

const upTo = (end: number) => ({ start: 0, end });
const steady = (value: number) => generate(1000, () => value);

test('a plain loop is copied bit for bit', () => {
  const sound = generate(1000, (frame) => (frame * 7919) % 65_536);
  const { samples, clipped } = render(ambient({ base1: track([{}]) }), [sound], upTo(10_000));
  expect(samples).toEqual(generate(10_000, (frame) => sound.samples[frame % 1000]).samples);
  expect(clipped).toBe(0);
});

test('pitch and volume apply, and the stored rate does not', () => {
  const score = group(track([{ frames: 12_000 }], { pitch: 1.14, volume: 0.5 }));
  const { samples } = render(score, [tone(2000, 12_000, 10_000, 44_100)], upTo(10_000));
  const expected = tone(1140, 10_000, 10_000 * gainOf(0.5));
  expect(worstError(samples, (i) => expected.samples[i], 50)).toBeLessThan(2);
});

test.each([0.07, 0.7, 1.14, 3.3])('a loop at pitch %f has no gap or click at its joins', (pitch) => {
  // Ten cycles that begin and end at a peak, where a fault shows most.
  const wave = (frame: number) => 10_000 * Math.cos((2 * Math.PI * frame) / 100);
  const { samples } = render(ambient({ base1: track([{}], { pitch }) }), [generate(1000, wave)], upTo(50_000));
  expect(worstError(samples, (i) => wave(i * pitch), 400)).toBeLessThan(3);
});

test('mono spreads to both channels beside stereo', () => {
  const score = ambient({ base1: track([{}]), base2: track([{ sound: 1, channels: 2 }], { channels: 2 }) });
  const result = render(score, [steady(5), stereo(steady(100), steady(200))], upTo(2));
  expect([...channelOf(result, 0), ...channelOf(result, 1)]).toEqual([105, 105, 205, 205]);
});

test('a cut silences a voice at once', () => {
  const score = ambient({ base1: track([{}], { pitch: 0.7 }) }, { cutOnStop: true });
  const { samples } = render(score, [steady(1000)], upTo(5000), 500);
  expect(samples[499]).toBe(1000);
  expect(samples.subarray(500)).toEqual(new Int16Array(4500));
});

test('the sum is saturated once, and clipped samples are counted', () => {
  const score = ambient({ base1: track([{}]), base2: track([{}]), detail: track([{ sound: 1 }]) });
  const loud = generate(1000, (frame) => [30_000, 30_000, -30_000][frame] ?? 0);
  const opposed = generate(1000, (frame) => (frame === 0 ? -30_000 : 0));
  const { samples, clipped } = render(score, [loud, opposed], upTo(4));
  expect([...samples]).toEqual([30_000, 32_767, -32_768, 0]);
  expect(clipped).toBe(2);
});

test('the output is the same however the range is split', () => {
  const pitch = { min: 0.1, max: 2 };
  const score = ambient({ base1: track([{ pitch }]), base2: track([{ pitch, sound: 1, channels: 2 }]) });
  const sounds = [tone(5000, 1000, 20_000), stereo(tone(700, 1000, 20_000), steady(9000))];
  const whole = render(score, sounds, upTo(333 * 100));
  const parts = Array.from({ length: 100 }, (_, i) => render(score, sounds, { start: 333 * i, end: 333 * (i + 1) }));
  expect(Int16Array.from(parts.flatMap(({ samples }) => [...samples]))).toEqual(whole.samples);
  expect(parts.reduce((sum, { clipped }) => sum + clipped, 0)).toBe(whole.clipped);
  expect(whole.clipped).toBeGreaterThan(0);
});

test('only the sounds within the range are asked for', () => {
  const voices = schedule(ambient({ base1: track([{}]) }), { seed: 1, stopAt: Infinity });
  let asked = 0;
  const start = 3600 * RATE;
  const blocks = [...mix(voices, () => steady(++asked), 1, { start, end: start + 1000 })];
  expect(blocks.flatMap(({ samples }) => [...samples])).toEqual([...steady(1).samples]);
  expect(asked).toBe(1);
});

test('a long range comes in small blocks, silent where no voice is', () => {
  const [first] = mix([], () => steady(1), 2, upTo(3600 * RATE));
  expect(first.samples.length).toBeLessThanOrEqual(65_536);
  expect(new Set(first.samples)).toEqual(new Set([0]));
});
