import { describe, expect, test } from 'vitest';
import { gainOf } from '../../../shared/playback/rules.ts';
import { lengthOf, schedule } from '../../../shared/playback/schedule.ts';
import { ENGINE_RATE, type Score, type Voice } from '../../../shared/playback/score.ts';
import { ambient, exactly, group, track } from './scores.ts';

const play = (score: Score, stopAt = Infinity, seed = 1) => [...schedule(score, { seed, stopAt })];
const times = (voices: Voice[]) => voices.map(({ part, start, end }) => `${part} ${start}-${end}`);
const lasting = (frames: number) => track([{ frames }]);
const presses = (score: Score) =>
  Array.from({ length: 4000 }, (_, seed) => [...schedule(score, { seed, stopAt: 0 })][0]);
const share = <T>(items: T[], holds: (item: T, i: number) => boolean) => items.filter(holds).length / items.length;

describe('a group', () => {
  test('plays one sound to its end, with its draws multiplied by the group’s', () => {
    const score = group(track([{ pitch: exactly(0.5), volume: exactly(0.8) }], { pitch: 3, volume: 0.5 }));
    expect(play(score, 10)).toMatchObject([{ start: 0, pitch: 1.5, speed: 1.5, volume: 0.4, gain: gainOf(0.4) }]);
    expect(lengthOf(play(score, 10))).toBe(667);
  });

  test('has no padding where rounding lifts a whole length', () => {
    expect(lengthOf(play(group(track([{ frames: 700 }], { pitch: 0.7 }))))).toBe(1000);
  });

  test('draws by weight, independently for neighbouring seeds', () => {
    const voices = presses(group(track([{ weight: 10 }, { weight: 0 }, { weight: 30 }])));
    const drawn = voices.map((voice) => voice.choice.permutation);
    expect(drawn).not.toContain(1);
    expect(Math.abs(share(drawn, (p) => p === 0) - 0.25)).toBeLessThan(0.025);
    expect(Math.abs(share(drawn, (p, i) => p === drawn[i + 1]) - (0.25 ** 2 + 0.75 ** 2))).toBeLessThan(0.025);
  });

  test.each([
    { min: 0.5, max: 1 },
    { min: 1, max: 0.5 },
  ])('spreads pitch and volume over $min to $max', (range) => {
    const voices = presses(group(track([{ pitch: range, volume: range }])));
    expect(voices.every(({ pitch, volume }) => Math.min(pitch, volume) >= 0.5 && Math.max(pitch, volume) <= 1)).toBe(
      true,
    );
    expect(share(voices, ({ pitch }) => pitch < 0.6)).toBeCloseTo(0.2, 1);
    expect(share(voices, ({ pitch, volume }) => pitch < volume)).toBeCloseTo(0.5, 1);
  });

  test('keeps a second draw after a repeat, if told to prevent repeats', () => {
    function repeats(preventRepeats: boolean) {
      const base1 = track([{ permutation: 3, weight: 90 }, { permutation: 5 }], { preventRepeats });
      const drawn = play(ambient({ base1 }), 5_000_000).map(({ choice }) => choice.permutation);
      return share(
        drawn.filter((_, i) => drawn[i - 1] === 3),
        (permutation) => permutation === 3,
      );
    }
    expect(Math.abs(repeats(true) - 0.9 ** 2)).toBeLessThan(0.02);
    expect(repeats(false)).toBeCloseTo(0.9, 1);
  });

  test('under an impulse leaves its stereo sounds out', () => {
    expect(presses(group(track([{ channels: 2 }, {}]), 'impulse')).every(({ choice }) => choice.sound === 1)).toBe(
      true,
    );
    expect(play(group(track([{ channels: 2 }]), 'impulse'))).toEqual([]);
  });

  test.each([
    [0, 1 / 16],
    [-2, 1 / 16],
    [Infinity, 16],
    [NaN, 1],
  ])('of pitch %f plays at speed %f', (pitch, speed) => {
    expect(play(group(track([{}], { pitch })))).toMatchObject([{ speed, end: 1000 / speed }]);
  });
});

describe('an ambient', () => {
  const music = { in: lasting(500), base1: lasting(1000), base2: lasting(700), out: lasting(300) };
  const varied = track([{ pitch: { min: 0.8, max: 1.3 } }, { frames: 1700 }, { frames: 300 }, {}], {
    preventRepeats: true,
  });
  const busy = ambient({ in: varied, base1: varied, base2: varied, detail: varied, out: varied });

  test('finishes its bases on a stop, then plays its ending', () => {
    expect(times(play(ambient(music), 1600))).toEqual([
      'in 0-500',
      'base1 500-1500',
      'base2 500-1200',
      'base2 1200-1900',
      'base1 1500-2500',
      'out 2500-2800',
    ]);
    expect(times(play(ambient(music), 100))).toEqual(['in 0-500', 'out 500-800']);
  });

  test('cuts everything on a stop, if told to', () => {
    const score = ambient({ ...music, detail: lasting(5000) }, { cutOnStop: true });
    expect(times(play(score, 900))).toEqual([
      'in 0-500',
      'base1 500-900',
      'base2 500-900',
      'detail 500-900',
      'out 900-1200',
    ]);
    expect(times(play(score, 100))).toEqual(['in 0-100', 'out 100-400']);
  });

  test('that plays once ignores the stop, and has details only during its bases', () => {
    const score = ambient({ ...music, detail: lasting(600) }, { playOnce: true, cutOnStop: true });
    expect(times(play(score, 10))).toEqual([
      'in 0-500',
      'base1 500-1500',
      'base2 500-1200',
      'detail 500-1100',
      'detail 1100-1700',
      'out 1500-1800',
    ]);
  });

  test('with nothing to repeat goes from in to out', () => {
    expect(times(play(ambient({ in: music.in, base1: track([]), out: music.out })))).toEqual([
      'in 0-500',
      'out 500-800',
    ]);
    expect(play(ambient({}))).toEqual([]);
  });

  test('loops without gaps, each base with its own draws', () => {
    const voices = play(busy, 200_000);
    const [first, second] = ['base1', 'base2'].map((base) => voices.filter(({ part }) => part === base));
    expect(first.slice(1).map(({ start }) => start)).toEqual(first.slice(0, -1).map(({ end }) => end));
    expect(share(first, ({ choice }, i) => choice === second[i]?.choice)).toBeLessThan(0.4);
    expect(voices).toEqual(voices.toSorted((a, b) => a.start - b.start));
  });

  test.each([
    [2, 0.25],
    [4, 0.0625],
  ])('with repeats prevented, still repeats one of %i permutations with a chance of %f', (length, chance) => {
    const choices = Array.from({ length }, () => ({}));
    const voices = play(ambient({ base1: track(choices, { preventRepeats: true }) }), 10_000_000);
    expect(Math.abs(share(voices, ({ choice }, i) => choice === voices[i + 1]?.choice) - chance)).toBeLessThan(0.015);
  });

  test('is the same up to a stop as without one, and differs by seed', () => {
    const stopped = play(busy, 50_000).slice(0, -1);
    const endless = schedule(busy, { seed: 1, stopAt: Infinity });
    expect([...endless.take(stopped.length)]).toEqual(stopped);
    expect(play(busy, 50_000, 2).slice(0, -1)).not.toEqual(stopped);
  });

  test('pauses between details for the stated seconds', () => {
    const voices = play(ambient({ detail: lasting(9000) }, { detailInterval: { min: 1, max: 3 } }), 600 * ENGINE_RATE);
    const pauses = voices.map(({ start }, i) => (start - (voices[i - 1]?.end ?? 0)) / ENGINE_RATE);
    expect(Math.min(...pauses)).toBeCloseTo(1.025, 1);
    expect(Math.max(...pauses)).toBeCloseTo(2.975, 1);
  });

  test.each([
    [-5, 3],
    [NaN, 0],
    [1e30, 0],
  ])('with details every %f seconds plays %i', (seconds, count) => {
    expect(play(ambient({ detail: lasting(1000) }, { detailInterval: exactly(seconds) }), 3000)).toHaveLength(count);
  });

  test('takes its speed from the group’s channel count', () => {
    const score = ambient({ base1: track([{}], { channels: 2 }), base2: track([{ channels: 2 }]) }, { playOnce: true });
    expect(times(play(score))).toEqual(['base1 0-500', 'base2 0-2000']);
  });

  test.each([0, 1])('is not flooded by a loop of %i frames', (frames) => {
    const voices = schedule(ambient({ base1: track([{ frames }], { pitch: 16 }) }), { seed: 1, stopAt: ENGINE_RATE });
    expect([...voices.take(2000)].length).toBeLessThan(1000);
  });
});
