import { drawFrom } from './draw.ts';
import type { Part, Score } from './score.ts';

const MOST_TRIES = 200;

/**
 * The seed for the next press on a cue. Where a group prevents repeats, the game draws once more after a repeat. Here
 * that takes another seed, so that each seed by itself decides what is heard.
 */
export function nextSeed(score: Score, previous: number, newSeed: () => number): number {
  const drawnBy = (seed: number): number | undefined => drawFrom(score, 'main', seed)(0)?.choice.permutation;
  const seed = newSeed();
  return score.tracks.main?.preventRepeats && drawnBy(seed) === drawnBy(previous) ? newSeed() : seed;
}

/** A seed with which the part that has this sound begins with it, unless the game hardly ever draws it. */
export function seedThatDraws(score: Score, sound: number, newSeed: () => number): number {
  const parts = Object.keys(score.tracks) as Part[];
  const draws = (seed: number): boolean => parts.some((part) => drawFrom(score, part, seed)(0)?.choice.sound === sound);
  return Array.from({ length: MOST_TRIES }, newSeed).find(draws) ?? newSeed();
}
