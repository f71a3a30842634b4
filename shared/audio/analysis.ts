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

/** Of `length` samples, which come in pieces. */
export function analyse(pieces: Iterable<Int16Array>, length: number): Analysis {
  const squares = new Float64Array(WAVEFORM_BARS);
  let [energy, passed, bar] = [0, 0, 0];
  for (const samples of pieces) {
    for (let at = 0; at < samples.length;) {
      const barEnd = Math.floor(((bar + 1) * length) / WAVEFORM_BARS) - passed;
      const end = Math.min(barEnd, samples.length);
      energy += measure(samples, at, end, squares, bar);
      if (end === barEnd) bar++;
      at = end;
    }
    passed += samples.length;
  }
  const waveform = new Uint8Array(squares.map((largest) => Math.ceil((Math.sqrt(largest) / FULL_SCALE) * 255)));
  return { peak: level(Math.sqrt(Math.max(...squares))), loudness: level(Math.sqrt(energy / length)), waveform };
}

/** Returns the energy of a stretch, and raises the bar to its largest square. */
function measure(samples: Int16Array, start: number, end: number, squares: Float64Array, bar: number): number {
  let energy = 0;
  let largest = 0;
  let i = start | 0;
  for (; (end - i) % 4 > 0; i++) {
    energy += square(samples[i]);
    largest = Math.max(largest, square(samples[i]));
  }
  // Four samples a turn. Two squares still add up within 32 bits.
  for (const last = end | 0; i < last; i = (i + 4) | 0) {
    const a = square(samples[i]);
    const b = square(samples[(i + 1) | 0]);
    const c = square(samples[(i + 2) | 0]);
    const d = square(samples[(i + 3) | 0]);
    energy += ((a + b) >>> 0) + ((c + d) >>> 0);
    if (a > largest) largest = a;
    if (b > largest) largest = b;
    if (c > largest) largest = c;
    if (d > largest) largest = d;
  }
  squares[bar] = Math.max(squares[bar], largest);
  return energy;
}

function square(sample: number): number {
  return Math.imul(sample, sample);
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
