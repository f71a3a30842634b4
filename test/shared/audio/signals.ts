import { framesOf, type Pcm } from '../../../shared/audio/pcm.ts';

export const RATE = 22_050;

export function generate(frames: number, sampleAt: (frame: number) => number, rate = RATE): Pcm {
  return { rate, channels: 1, samples: Int16Array.from({ length: frames }, (_, frame) => Math.round(sampleAt(frame))) };
}

export function tone(hertz: number, frames: number, amplitude = 10_000, rate = RATE): Pcm {
  return generate(frames, (frame) => amplitude * Math.sin((2 * Math.PI * hertz * frame) / rate), rate);
}

export function stereo(left: Pcm, right: Pcm): Pcm {
  const samples = Int16Array.from({ length: 2 * framesOf(left) }, (_, i) => (i % 2 ? right : left).samples[i >> 1]);
  return { rate: left.rate, channels: 2, samples };
}

export function channelOf({ samples, channels }: Pick<Pcm, 'samples' | 'channels'>, channel: number): Int16Array {
  return samples.filter((_, i) => i % channels === channel);
}

/** The largest distance of the samples from what they should be. */
export function worstError(samples: ArrayLike<number>, expected: (i: number) => number, margin = 0): number {
  let worst = 0;
  for (let i = margin; i < samples.length - margin; i++) worst = Math.max(worst, Math.abs(samples[i] - expected(i)));
  return worst;
}
