import type { Format } from '../../../shared/audio/format.ts';
import { filledSize } from '../../../shared/audio/fill-block.ts';
import { aifcContainer } from '../../../shared/formats/aifc-writer.ts';
import type { Container } from '../../../shared/formats/chunks.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { wavContainer } from '../../../shared/formats/wav-writer.ts';
import type { Shape } from '../../../shared/playable.ts';
import { exportedShape, fillsLastBlock, keepsBytes, type Encoding } from './encoding.ts';

export function pcmContainer({ rate, channels, frames }: Shape, tags: Tags | null): Container {
  const format: Format = { codec: 'pcm16', rate, channels, blockSize: 0, coefficients: null };
  return wavContainer(format, frames * channels * 2, tags);
}

/** What surrounds an audio's data in its exported file, and how long that data is. */
export function layOut(
  format: Format,
  stored: number,
  encoding: Encoding,
  tags: Tags | null,
): Container & { size: number } {
  const shape = exportedShape(format, stored, encoding);
  if (!keepsBytes(encoding)) return { ...pcmContainer(shape, tags), size: shape.frames * shape.channels * 2 };
  if (format.codec === 'ima4') return { ...aifcContainer(format, stored, tags), size: stored };
  const size = fillsLastBlock(format, encoding) ? filledSize(format, stored) : stored;
  return { ...wavContainer(format, size, tags, shape.frames), size };
}
