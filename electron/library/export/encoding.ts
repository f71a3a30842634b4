import { frameCount } from '../../../shared/audio/decode.ts';
import type { Format } from '../../../shared/audio/format.ts';
import type { ExportOptions } from '../../../shared/export.ts';
import { aifcContainer } from '../../../shared/formats/aifc-writer.ts';
import type { Container } from '../../../shared/formats/chunks.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { wavContainer } from '../../../shared/formats/wav-writer.ts';

export type Encoding = Pick<ExportOptions, 'format' | 'range'>;

export function keepsBytes({ format, range }: Encoding): boolean {
  return format === 'original' && !range;
}

export function pcmContainer(
  { rate, channels }: Pick<Format, 'rate' | 'channels'>,
  frames: number,
  tags: Tags | null,
): Container {
  return wavContainer(
    { codec: 'pcm16', rate, channels, blockSize: 0, coefficients: null },
    frames * channels * 2,
    tags,
  );
}

/** What surrounds an audio's data in its exported file, and how long that data is. */
export function layOut(
  format: Format,
  size: number,
  encoding: Encoding,
  tags: Tags | null,
): Container & { size: number } {
  if (keepsBytes(encoding))
    return { ...(format.codec === 'ima4' ? aifcContainer : wavContainer)(format, size, tags), size };
  const { start, end } = encoding.range ?? { start: 0, end: Infinity };
  const frames = Math.max(0, Math.min(end, frameCount(format, size)) - start);
  return { ...pcmContainer(format, frames, tags), size: frames * format.channels * 2 };
}

/** Samples as WAV stores them: every platform that Electron runs on is little-endian. */
export function bytesOf({ buffer, byteOffset, byteLength }: Int16Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
