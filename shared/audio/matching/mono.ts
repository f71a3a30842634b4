import { framesOf, type Pcm } from '../pcm.ts';
import { addResampled } from '../resample.ts';

/** Nearly all of the game's sounds have this rate, so they are matched without resampling. */
export const RATE = 22_050;

export type Allocate = (length: number) => Float32Array;

/** One channel at `RATE`, with full scale at 1. */
export function toMono(pcm: Pcm, allocate: Allocate = (length) => new Float32Array(length)): Float32Array {
  const { samples, channels, rate } = pcm;
  const mono = allocate(Math.ceil((framesOf(pcm) * RATE) / rate));
  if (rate !== RATE) {
    addResampled(mono.fill(0), 1, pcm, 0, rate / RATE, 1 / 32768);
    return mono;
  }
  for (let frame = 0, at = 0; frame < mono.length; frame++, at += channels) {
    mono[frame] = (samples[at] + samples[at + channels - 1]) / 65536;
  }
  return mono;
}
