import { drawFrom } from './draw.ts';
import type { Score } from './score.ts';

/**
 * The seed for the next press on a cue. Where a group prevents repeats, the game draws once more after a repeat. Here
 * that takes another seed, so that each seed by itself decides what is heard.
 */
export function nextSeed(score: Score, previous: number, newSeed: () => number): number {
  const drawnBy = (seed: number): number | undefined => drawFrom(score, 'main', seed)(0)?.choice.permutation;
  const seed = newSeed();
  return score.tracks.main?.preventRepeats && drawnBy(seed) === drawnBy(previous) ? newSeed() : seed;
}
