import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { generateN } from 'pure-rand/utils/generateN';
import { skipN } from 'pure-rand/utils/skipN';
import type { Interval } from '../formats/cues.ts';
import { channelSpeed, choicesOf, clampSpeed, gainOf, odds } from './rules.ts';
import type { Choice, Part, Score, Voice } from './score.ts';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** Gives a part's next voice, or nothing if the part has no sound to play. */
export type NextVoice = (start: number) => Voice | undefined;

/** The order fixes what each seed sounds like. */
const STREAMS = ['main', 'in', 'base1', 'base2', 'detail', 'out', 'intervals'] as const;
const STATE_WORDS = 4;

/** Each part has its own stream, so that how long one plays never changes another's draws. */
export function randomStream(seed: number, stream: (typeof STREAMS)[number]): Random {
  // Seeded directly, xoroshiro starts almost alike for neighbouring seeds; the Mersenne Twister does not.
  const seeder = mersenne(seed);
  skipN(seeder, STREAMS.indexOf(stream) * STATE_WORDS);
  const generator = xoroshiro128plusFromState(generateN(seeder, STATE_WORDS));
  return () => uniformFloat64(generator);
}

export function within({ min, max }: Interval, random: Random): number {
  return min + random() * (max - min);
}

export function drawFrom(score: Score, part: Part, seed: number): NextVoice {
  const track = score.tracks[part];
  const choices = choicesOf(score, part);
  if (!track || choices.length === 0) return () => undefined;

  const random = randomStream(seed, part);
  const chances = odds(choices.map((choice) => choice.weight));
  const pick = (): Choice => {
    let rest = random();
    return choices.find((_, i) => (rest -= chances[i]) < 0) ?? choices[chances.findLastIndex((chance) => chance > 0)];
  };

  let last: number | undefined;
  return (start) => {
    let choice = pick();
    // After a repeat the game draws nine more times and keeps the last, repeat or not. That equals one more draw.
    if (track.preventRepeats && choice.permutation === last) choice = pick();
    last = choice.permutation;

    const volume = within(choice.volume, random) * track.volume;
    const pitch = within(choice.pitch, random) * track.pitch;
    const speed = clampSpeed(pitch * channelSpeed(score.kind, track.channels, choice.channels));
    const end = start + choice.frames / speed;
    return { part, group: track.group, choice, start, end, pitch, volume, speed, gain: gainOf(volume) };
  };
}
