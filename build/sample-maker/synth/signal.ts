import { crc32 } from 'node:zlib';
import { randomStream, within } from '../../../shared/playback/draw.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';

export const RATE = ENGINE_RATE;
export const TURN = 2 * Math.PI;

/** One channel at the game's rate. Full scale is ±1. */
export type Signal = Float32Array;
/** A value, or a function that gives it for each time in seconds. */
export type Curve = number | ((time: number) => number);
/** A signal, its gain, and when it starts in seconds. */
export type Layer = [signal: Signal, gain?: number, start?: number];

let random = randomStream(0, 'main');

/** Each sound draws from the seed of its own name, so a change to one leaves the others as they are. */
export function reseed(name: string): void {
  random = randomStream(crc32(name), 'main');
}

export const between = (min: number, max: number): number => within({ min, max }, random);
export const framesIn = (seconds: number): number => Math.round(seconds * RATE);
export const valueOf = (curve: Curve, time: number): number => (typeof curve === 'number' ? curve : curve(time));

export function signal(seconds: number, curve: Curve): Signal {
  return new Float32Array(framesIn(seconds)).map((_, frame) => valueOf(curve, frame / RATE));
}

export function shaped(input: Signal, gain: Curve): Signal {
  return input.map((sample, frame) => sample * valueOf(gain, frame / RATE));
}

export function mix(...layers: Layer[]): Signal {
  const sum = new Float32Array(Math.max(0, ...layers.map(([{ length }, , start = 0]) => framesIn(start) + length)));
  for (const [input, gain = 1, start = 0] of layers) {
    for (let frame = 0, at = framesIn(start); frame < input.length; frame++) sum[at + frame] += input[frame] * gain;
  }
  return sum;
}

export function peakOf(input: Signal): number {
  return input.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** With its peak at 1, so that the gains of layers can be compared. */
export function normalised(input: Signal): Signal {
  return shaped(input, 1 / peakOf(input));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
