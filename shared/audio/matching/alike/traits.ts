import type { FrameRange } from '../../pcm.ts';
import { type Contour, contourOf } from './contour.ts';
import { type Motion, motionOf } from './motion.ts';
import { spectraOf } from './spectra.ts';
import { type Timbre, timbreOf } from './timbre.ts';

type Measures = Contour & Timbre & Motion;

/**
 * What one unit of each measure adds to the distance between two sounds. They are set so that the numbered takes of one
 * effect lie close together (test/bench/alike.ts), and two sounds picked at random about `USUAL_DISTANCE` apart.
 */
const WEIGHTS: Record<keyof Measures, number> = {
  length: 1035,
  progress: 147,
  body: 206,
  roughness: 93,
  colour: 205,
  balance: 5,
  tilt: 180,
  noisiness: 257,
  bass: 102,
  air: 184,
  tones: 24,
  ring: 432,
  swing: 862,
  flutter: 920,
  shimmer: 513,
  arrival: 500,
};
export const USUAL_DISTANCE = 10_000;

/** What a sound is like, as a list of numbers that its gain doesn't change. `envelope` is that of the range. */
export function traitsOf(mono: Float32Array, range: FrameRange, envelope: Float32Array): Int16Array {
  const spectra = spectraOf(mono, range);
  const measures: Measures = { ...contourOf(envelope), ...timbreOf(spectra), ...motionOf(spectra) };
  const traits: number[] = [];
  for (const name of Object.keys(WEIGHTS) as (keyof Measures)[]) {
    for (const value of measures[name]) traits.push(Math.round(value * WEIGHTS[name]));
  }
  return new Int16Array(traits);
}

/** Silence has no traits, so it is like nothing but silence. */
export function distance(a: Int16Array, b: Int16Array): number {
  if (a.length !== b.length) return Infinity;
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += Math.abs(a[i] - b[i]);
  return sum;
}
