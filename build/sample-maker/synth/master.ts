import type { Pcm } from '../../../shared/audio/pcm.ts';
import { saturate } from '../../../shared/audio/saturate.ts';
import { swell } from './curves.ts';
import { highpass } from './effects.ts';
import { framesIn, peakOf, RATE, shaped, type Signal } from './signal.ts';

/** A tail that stays below this share of the peak is cut off. */
const AUDIBLE = 0.003;

export const gainOf = (decibels: number): number => 10 ** (decibels / 20);

/** A sound that plays once: with no rumble and no silent tail, fading out, and with its peak at `decibels`. */
export function mastered(input: Signal, decibels: number): Signal {
  const clean = highpass(input, 35);
  const peak = peakOf(clean);
  const end = clean.findLastIndex((sample) => Math.abs(sample) > peak * AUDIBLE) + 1;
  const fade = swell(end / RATE, 0.0005, 0.03);
  return shaped(clean.subarray(0, end), (time) => (fade(time) * gainOf(decibels)) / peak);
}

/** Cuts or pads a sound to that length. The number of frames is even, because mono MS ADPCM needs that. */
export function fitted(input: Signal, seconds: number): Signal {
  return new Float32Array(framesIn(seconds / 2) * 2).map((_, frame) => input[frame] ?? 0);
}

/** Sounds that belong together get one gain, which puts their highest peak at `decibels`. */
export function levelled(sounds: Signal[][], decibels: number): Signal[][] {
  const gain = gainOf(decibels) / Math.max(...sounds.flat().map(peakOf));
  return sounds.map((channels) => channels.map((channel) => shaped(channel, gain)));
}

export function pcmOf(channels: Signal[]): Pcm {
  const { length } = channels;
  const interleaved = new Float32Array(channels[0].length * length).map(
    (_, i) => channels[i % length][Math.floor(i / length)] * 32767,
  );
  return { rate: RATE, channels: length, samples: saturate(interleaved).samples };
}
