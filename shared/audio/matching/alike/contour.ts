import { largest } from './envelope.ts';

const SHARES = [0.05, 0.25, 0.5, 0.75, 0.95];
/** The distances, in steps, over which a change of level is measured. */
const STRIDES = [1, 2, 4, 8];
const FLOOR = 1e-5;

export type Contour = Record<'length' | 'progress' | 'body' | 'roughness', number[]>;

/**
 * How a sound's level changes over the audible part of its envelope. Times are logarithms, so that their ratios count.
 */
export function contourOf(envelope: Float32Array): Contour {
  const loudest = largest(envelope);
  const [levels, weights] = [new Float32Array(envelope.length), new Float32Array(envelope.length)];
  let total = 0;
  for (let step = 0; step < envelope.length; step++) {
    const energy = envelope[step] / loudest + FLOOR;
    levels[step] = Math.log(energy);
    weights[step] = Math.sqrt(Math.sqrt(energy));
    total += envelope[step];
  }
  const times = SHARES.map((share) => stepsUntil(envelope, share * total));
  return {
    length: [Math.log(envelope.length)],
    progress: times.map((steps) => Math.log(steps + 2)),
    body: [Math.log(total / loudest), Math.log(times[times.length - 1] - times[0] + 1)],
    roughness: STRIDES.map((stride) => Math.log(meanChange(levels, weights, stride) + 0.025)),
  };
}

function stepsUntil(envelope: Float32Array, energy: number): number {
  let steps = 0;
  for (let sum = 0; sum < energy && steps < envelope.length; steps++) sum += envelope[steps];
  return steps;
}

function meanChange(levels: Float32Array, weights: Float32Array, stride: number): number {
  let change = 0;
  let weight = 0;
  for (let step = stride; step < levels.length; step++) {
    change += weights[step] * Math.abs(levels[step] - levels[step - stride]);
    weight += weights[step];
  }
  return weight > 0 ? change / weight : 1;
}
