import { decibels, framesOf, type Pcm } from './pcm.ts';

export interface Analysis {
  /** Both in dBFS; loudness is the RMS of all samples. */
  peak: number;
  loudness: number;
  /** The peak of each of `WAVEFORM_BARS` equal stretches, 0 to 255. */
  waveform: Uint8Array;
}

export const WAVEFORM_BARS = 48;
const FULL_SCALE = 32768;

export function analyse({ samples }: Pcm): Analysis {
  const waveform = new Uint8Array(WAVEFORM_BARS);
  let peak = 0;
  let energy = 0;
  for (let bar = 0; bar < WAVEFORM_BARS; bar++) {
    const end = Math.floor(((bar + 1) * samples.length) / WAVEFORM_BARS);
    let largest = 0;
    // Two samples a turn: their squares still add up within 32 bits.
    for (let i = Math.floor((bar * samples.length) / WAVEFORM_BARS); i < end; i = (i + 2) | 0) {
      const next = i + 1 < end ? samples[i + 1] : 0;
      const first = Math.imul(samples[i], samples[i]);
      const second = Math.imul(next, next);
      energy += (first + second) >>> 0;
      if (first > largest) largest = first;
      if (second > largest) largest = second;
    }
    peak = Math.max(peak, Math.sqrt(largest));
    waveform[bar] = Math.ceil((Math.sqrt(largest) / FULL_SCALE) * 255);
  }
  return { peak: level(peak), loudness: level(Math.sqrt(energy / samples.length)), waveform };
}

/** For each channel, the lowest and highest sample of each of `columns` equal stretches, in pairs. */
export function outline(pcm: Pcm, columns: number): Int16Array[] {
  const { samples, channels } = pcm;
  const frames = framesOf(pcm);
  return Array.from({ length: channels }, (_, channel) => {
    const pairs = new Int16Array(columns * 2);
    for (let column = 0; column < columns && frames > 0; column++) {
      // Each stretch takes in the next one's first frame, so that a close zoom draws an unbroken line.
      const last = Math.min(frames - 1, Math.floor(((column + 1) * frames) / columns));
      let min = Infinity;
      let max = -Infinity;
      for (let frame = Math.floor((column * frames) / columns); frame <= last; frame++) {
        const sample = samples[frame * channels + channel];
        if (sample < min) min = sample;
        if (sample > max) max = sample;
      }
      pairs[column * 2] = min;
      pairs[column * 2 + 1] = max;
    }
    return pairs;
  });
}

function level(amplitude: number): number {
  return Math.round(decibels(amplitude / FULL_SCALE) * 10) / 10 || 0;
}
