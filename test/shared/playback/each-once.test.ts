import { expect, test } from 'vitest';
import { schedule } from '../../../shared/playback/schedule.ts';
import { ambient, group, track } from './scores.ts';

const whole = (score, seed = 1) =>
  [...schedule(score, { seed, stopAt: 0, eachOnce: true })].map(({ part, start, end }) => `${part} ${start}-${end}`);
const lasting = (...lengths) => track(lengths.map((frames) => ({ frames })));

test('a track is its intro, every loop part once and its ending, whatever the seed', () => {
  const base1 = track([{ frames: 100 }, { frames: 200, weight: 1 }, { frames: 100, sound: 0 }, { frames: 300 }]);
  const music = ambient({ in: lasting(50), base1, detail: lasting(5), out: lasting(70) }, { cutOnStop: true });
  for (const seed of [1, 2, 2 ** 32 - 1]) {
    expect(whole(music, seed)).toEqual(['in 0-50', 'base1 50-150', 'base1 150-350', 'base1 350-650', 'out 650-720']);
  }
});

test('two bases play side by side, and the ending waits for both', () => {
  const score = ambient({ base1: lasting(100, 100), base2: lasting(500), out: lasting(10) });
  expect(whole(score)).toEqual(['base1 0-100', 'base2 0-500', 'base1 100-200', 'out 500-510']);
});

test('a group, and an ambient of details alone, give their sounds in a row', () => {
  expect(whole(group(lasting(10, 20)))).toEqual(['main 0-10', 'main 10-30']);
  expect(whole(ambient({ detail: lasting(10, 20) }))).toEqual(['detail 0-10', 'detail 10-30']);
});
