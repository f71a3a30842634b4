/** Decoded audio: 16-bit samples, interleaved. */
export interface Pcm {
  rate: number;
  channels: number;
  samples: Int16Array;
}

/** A stretch of audio in frames; `end` is exclusive. */
export interface FrameRange {
  start: number;
  end: number;
}

export function framesOf({ samples, channels }: Pcm): number {
  return samples.length / channels;
}

export function slice(pcm: Pcm, { start, end }: FrameRange): Pcm {
  return { ...pcm, samples: pcm.samples.subarray(start * pcm.channels, end * pcm.channels) };
}

/** Silence has no level in decibels, and JSON has no infinity: both get this floor. */
export const SILENCE_DB = -120;

export function decibels(ratio: number): number {
  return Math.max(SILENCE_DB, 20 * Math.log10(ratio));
}

/** Pieces of one rate and number of channels, end to end. */
export function joined(pieces: Pcm[]): Pcm {
  const samples = new Int16Array(pieces.reduce((sum, piece) => sum + piece.samples.length, 0));
  let at = 0;
  for (const piece of pieces) {
    samples.set(piece.samples, at);
    at += piece.samples.length;
  }
  return { ...pieces[0], samples };
}
