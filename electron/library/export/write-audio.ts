import type { Container } from '../../../shared/formats/chunks.ts';
import { writeWhole, type Destination, type Written } from './writer.ts';

export interface WrittenAudio {
  written: Written;
  /** Samples that did not fit in 16 bits. */
  clipped: number;
}

/** Samples, or bytes that are encoded already. */
export interface Piece {
  samples: Int16Array | Uint8Array;
  clipped?: number;
}

export function writeAudio(
  destination: Destination,
  { head, tail }: Container,
  pieces: () => Iterable<Piece>,
): WrittenAudio {
  let clipped = 0;
  const written = writeWhole(destination, function* () {
    clipped = 0;
    yield head;
    for (const piece of pieces()) {
      clipped += piece.clipped ?? 0;
      // WAV is little-endian, as every platform that Electron runs on is.
      yield new Uint8Array(piece.samples.buffer, piece.samples.byteOffset, piece.samples.byteLength);
    }
    yield tail;
  });
  return { written, clipped: written === 'kept' ? 0 : clipped };
}
