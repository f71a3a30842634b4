import { LOWEST_DB } from '../../shared/audio/spectrogram.ts';

/** Decibels, then red, green, blue and opacity. Quiet fades into the background, so one palette suits both themes. */
const STOPS = [
  [-96, 60, 70, 170, 0],
  [-76, 70, 60, 170, 120],
  [-58, 140, 45, 150, 225],
  [-42, 220, 70, 90, 255],
  [-27, 250, 150, 50, 255],
  [-10, 255, 240, 170, 255],
];

/** A spectrogram's levels as pixels, drawn as if the sound were multiplied by `gain`. */
export function pixelsOf(levels: Uint8ClampedArray, gain: number): Uint8ClampedArray<ArrayBuffer> {
  const colours = Array.from({ length: 256 }, (_, level) =>
    level === 0 ? [0, 0, 0, 0] : colourOf(level / 2 + LOWEST_DB + 20 * Math.log10(gain)),
  );
  const palette = new Uint32Array(Uint8ClampedArray.from(colours.flat()).buffer);
  const pixels = new Uint32Array(levels.length);
  for (let i = 0; i < levels.length; i++) pixels[i] = palette[levels[i]];
  return new Uint8ClampedArray(pixels.buffer);
}

function colourOf(decibels: number): number[] {
  const index = Math.max(
    0,
    STOPS.slice(0, -1).findLastIndex(([from]) => from <= decibels),
  );
  const [[from, ...low], [to, ...high]] = STOPS.slice(index);
  const share = Math.max(0, Math.min(1, (decibels - from) / (to - from)));
  return low.map((value, i) => value + share * (high[i] - value));
}
