import type { FrameRange } from '../../pcm.ts';

/** The frames of one step of an envelope: about 6 ms. */
export const STEP = 128;
/** Whatever is this far below the loudest step is padding, or the end of a fade. */
const AUDIBLE = 10 ** (-55 / 10);

/** The energy of each step. */
export function envelopeOf(mono: Float32Array): Float32Array {
  const envelope = new Float32Array(Math.ceil(mono.length / STEP));
  for (let step = 0, at = 0; step < envelope.length; step++) {
    let energy = 0;
    for (const end = Math.min(mono.length, at + STEP); at < end; at++) energy += mono[at] * mono[at];
    envelope[step] = energy;
  }
  return envelope;
}

export function largest(values: Float32Array | Float64Array): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > most) most = values[i];
  return most;
}

/** The steps from the first audible one to the last. Silence has none. */
export function audibleSteps(envelope: Float32Array): FrameRange | null {
  const least = largest(envelope) * AUDIBLE;
  const start = envelope.findIndex((energy) => energy > least);
  return start < 0 ? null : { start, end: envelope.findLastIndex((energy) => energy > least) + 1 };
}
