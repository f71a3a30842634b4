import { convertedShape } from '../../../shared/audio/convert.ts';
import { frameCount } from '../../../shared/audio/decode.ts';
import type { Format } from '../../../shared/audio/format.ts';
import type { ExportOptions } from '../../../shared/export.ts';
import type { Shape } from '../../../shared/playable.ts';

export type Encoding = Omit<ExportOptions, 'folders' | 'manifest' | 'overwrite'>;

/** A RIFF size is 32 bits; this leaves room for the tags. */
const MOST_BYTES = 2 ** 32 - 2 ** 20;

export function keepsBytes({ format, range }: Pick<Encoding, 'format' | 'range'>): boolean {
  return format === 'original' && !range;
}

export function writesTags({ tags, names }: Encoding): boolean {
  return tags && names === 'plain';
}

/** OniSplit would import the silence that fills the last block as part of the sound. */
export function fillsLastBlock({ codec }: Format, { names }: Encoding): boolean {
  return codec === 'adpcm' && names !== 'onisplit';
}

/** The part of a sound that is exported, before any conversion. */
export function storedShape(format: Format, size: number, { range }: Encoding): Shape {
  const { start, end } = range ?? { start: 0, end: Infinity };
  const frames = Math.max(0, Math.min(end, frameCount(format, size)) - start);
  return { rate: format.rate, channels: format.channels, frames };
}

/** What a sound's exported file holds. */
export function exportedShape(format: Format, size: number, encoding: Encoding): Shape {
  const stored = storedShape(format, size, encoding);
  return keepsBytes(encoding) ? stored : convertedShape(stored, encoding);
}

export function requireRoom({ channels, frames }: Shape): void {
  if (frames * channels * 2 > MOST_BYTES) throw new Error("it would pass a WAV file's limit of 4 GB");
}
