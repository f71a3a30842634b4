import type { FrameRange } from '../../pcm.ts';
import { type Contour, contourOf } from './contour.ts';
import { type Motion, motionOf } from './motion.ts';
import { spectraOf } from './spectra.ts';
import { type Timbre, timbreOf } from './timbre.ts';

type Measures = Contour & Timbre & Motion;

/**
 * What one unit of each measure adds to the distance between two sounds. They are set so that the numbered takes of one
 * effect lie close together (test/bench/alike.ts), and two sounds picked at random about 10,000 apart.
 */
const WEIGHTS: Record<keyof Measures, number> = {
  length: 1000,
  progress: 92,
  body: 210,
  roughness: 160,
  colour: 120,
  balance: 6.6,
  tilt: 230,
  noisiness: 230,
  bass: 110,
  air: 180,
  tones: 46,
  ring: 390,
  swing: 790,
  ends: 59,
  arrival: 400,
  flutter: 630,
  shimmer: 420,
  variety: 290,
  drift: 55,
};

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
