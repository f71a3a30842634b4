import { readUpTo, type ByteSource } from '../byte-source.ts';
import { latin1 } from '../cursor.ts';
import { Damage } from '../damage.ts';
import type { ByteRange } from './track.ts';

const MOST_CHUNKS = 1000;
const FILE_HEADER_SIZE = 12;
const CHUNK_HEADER_SIZE = 8;

export function textAt(file: ByteSource, offset: number, length: number): string {
  return latin1(readUpTo(file, offset, length));
}

/** The first `length` bytes of a chunk, for reading its fields. */
export function fieldsOf(file: ByteSource, { offset, size }: ByteRange, length: number): DataView {
  if (size < length) throw new Damage('its header is cut short');
  const bytes = file.read(offset, length);
  return new DataView(bytes.buffer, bytes.byteOffset, length);
}

/** The first chunk of each id in a WAV or AIFF file. None reaches past the end of the file. */
export function readChunks(file: ByteSource, littleEndian: boolean, audioId: string): Map<string, ByteRange> {
  const chunks = new Map<string, ByteRange>();
  for (let at = FILE_HEADER_SIZE, count = 0; at + CHUNK_HEADER_SIZE <= file.size && count < MOST_CHUNKS; count++) {
    const [id, offset] = [textAt(file, at, 4), at + CHUNK_HEADER_SIZE];
    let size = sizeAt(file, at, littleEndian);
    const large = chunks.get('ds64');
    // RF64 keeps the audio's size in a chunk of its own.
    if (id === audioId && large) size = Number(fieldsOf(file, large, 16).getBigUint64(8, true));
    // A program that wrote to a pipe, or that crashed, could not go back to fill in the size.
    if (id === audioId && size === 0 && !startsChunk(file, offset, littleEndian)) size = file.size;
    chunks.getOrInsert(id, { offset, size: Math.min(size, file.size - offset) });
    at = offset + size + (size % 2);
  }
  return chunks;
}

function sizeAt(file: ByteSource, at: number, littleEndian: boolean): number {
  return fieldsOf(file, { offset: at + 4, size: file.size - at - 4 }, 4).getUint32(0, littleEndian);
}

function startsChunk(file: ByteSource, at: number, littleEndian: boolean): boolean {
  const room = file.size - at - CHUNK_HEADER_SIZE;
  return room >= 0 && /^[\w ]{4}$/.test(textAt(file, at, 4)) && sizeAt(file, at, littleEndian) <= room;
}
