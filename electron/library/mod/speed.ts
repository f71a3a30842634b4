/**
 * The game ignores a sound's rate. Where it has a 44.1 kHz sound, the groups make up for that: with a pitch of 2, or
 * under an ambient by claiming two channels. A replacement is 22,050 Hz, so there it would be heard twice as fast.
 */
import type { Format } from '../../../shared/audio/format.ts';
import type { Permutation } from '../../../shared/formats/cues.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { channelFactor, pitchOf, type Way } from './ways.ts';

type Shape = Pick<Format, 'rate' | 'channels'>;

/** The replacement's number of channels: the original's, or 2 if all its groups claim two to make up for its rate. */
export function channelsFor(original: Shape, ways: Way[]): number {
  const claimed = (way: Way): boolean => channelFactor(way, original.channels) === 2 && makesUp(way, original);
  return ways.length > 0 && ways.every(claimed) ? 2 : original.channels;
}

/** What each permutation's pitch is to be divided by, for a replacement of `channels` to be heard at its own speed. */
export function pitchDivisors(original: Shape, channels: number, ways: Way[]): Map<Permutation, number> {
  const divisor = (original.rate * original.channels) / (ENGINE_RATE * channels);
  if (original.rate === ENGINE_RATE || divisor === 1) return new Map();
  return new Map(ways.filter((way) => makesUp(way, original)).map(({ permutation }) => [permutation, divisor]));
}

/** Whether the game plays the original nearer to its own rate than to 22,050 Hz. */
function makesUp(way: Way, { rate, channels }: Shape): boolean {
  const octaves = Math.log2(pitchOf(way) * channelFactor(way, channels));
  return Math.abs(octaves - Math.log2(rate / ENGINE_RATE)) < Math.abs(octaves);
}
