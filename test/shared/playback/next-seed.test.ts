import { expect, test } from 'vitest';
import { nextSeed } from '../../../shared/playback/next-seed.ts';
import { schedule } from '../../../shared/playback/schedule.ts';
import { group, track } from './scores.ts';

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
