import { expect, test } from 'vitest';
import { nextSeed, seedThatDraws } from '../../../shared/playback/next-seed.ts';
import { schedule } from '../../../shared/playback/schedule.ts';
import { ambient, group, track } from './scores.ts';

/** How often a press plays the same permutation as the press before it. */
function repeatsOf(score) {
  const drawnBy = (seed) => [...schedule(score, { seed, stopAt: 0 })][0].choice.permutation;
  let [counter, seed, repeats] = [0, 0, 0];
  for (let press = 0; press < 2000; press++) {
    const next = nextSeed(score, seed, () => ++counter);
    if (drawnBy(next) === drawnBy(seed)) repeats++;
    seed = next;
  }
  return repeats / 2000;
}

test.each([
  [2, true, 0.25],
  [4, true, 0.0625],
  [2, false, 0.5],
])(
  'presses on %i permutations repeat as often as in the game (repeats prevented: %s)',
  (count, preventRepeats, share) => {
    const score = group(track(Array(count).fill({}), { preventRepeats }));
    expect(Math.abs(repeatsOf(score) - share)).toBeLessThan(0.03);
  },
);

test.each([0, 1, 2, 3, 4])('a seed is found with which the loop of a piece of music begins with part %i', (sound) => {
  const score = ambient({ in: track([{ sound: 9 }]), base1: track(Array(5).fill({})) });
  let counter = 0;
  const [intro, first] = schedule(score, { seed: seedThatDraws(score, sound, () => ++counter), stopAt: Infinity });
  expect([intro.choice.sound, first.choice.sound]).toEqual([9, sound]);
});
