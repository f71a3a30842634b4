import type { Interval } from '../formats/cues.ts';
import type { Choice, Part, Score } from './score.ts';

/** The engine has no such limits. They keep a damaged pitch from making a sound endless or a render slow. */
export const MIN_SPEED = 1 / 16;
const MAX_SPEED = 16;

// Volumes are stored as 32-bit floats, in which 0.05 is slightly larger than in a JavaScript number.
const SILENT_VOLUME = Math.fround(0.05);
const DB_PER_VOLUME = 33.33;

/** The Windows engine's curve, which is linear in decibels. */
export function gainOf(volume: number): number {
  return volume > SILENT_VOLUME ? 10 ** ((DB_PER_VOLUME * (Math.min(volume, 1) - 1)) / 20) : 0;
}

/** An ambient consumes samples by its group's channel count, whatever the sound's own is. */
export function channelSpeed(kind: Score['kind'], groupChannels: number, soundChannels: number): number {
  return kind === 'ambient' && (groupChannels === 1 || groupChannels === 2) ? groupChannels / soundChannels : 1;
}

export function clampSpeed(speed: number): number {
  return Number.isNaN(speed) ? 1 : Math.min(Math.max(speed, MIN_SPEED), MAX_SPEED);
}

export function playable(kind: Score['kind'], choice: Pick<Choice, 'channels'>): boolean {
  return kind !== 'impulse' || choice.channels === 1;
}

/** The choices that take part in a draw. */
export function choicesOf(score: Score, part: Part): Choice[] {
  return score.tracks[part]?.choices.filter((choice) => playable(score.kind, choice)) ?? [];
}

export function odds(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

/** Whether only a stop ends it. */
export function loops(score: Score): boolean {
  const repeated: Part[] = ['base1', 'base2', 'detail'];
  return score.kind === 'ambient' && !score.playOnce && repeated.some((part) => choicesOf(score, part).length > 0);
}

export function channelsOf(score: Score): 1 | 2 {
  const choices = Object.values(score.tracks).flatMap((track) => track?.choices ?? []);
  return choices.some((choice) => choice.channels === 2 && playable(score.kind, choice)) ? 2 : 1;
}

/** Whether another seed can give another sound. */
export function varies(score: Score): boolean {
  const isRange = ({ min, max }: Interval): boolean => min !== max;
  return (Object.keys(score.tracks) as Part[]).some((part) => {
    const choices = choicesOf(score, part);
    const timed = part === 'detail' && score.kind === 'ambient' && isRange(score.detailInterval);
    return choices.length > 1 || choices.some(({ volume, pitch }) => timed || isRange(volume) || isRange(pitch));
  });
}
