import { readUpTo, type ByteSource } from '../byte-source.ts';
import { latin1 } from '../cursor.ts';

const HEADER_SIZE = 10;
const FOOTER_FLAG = 0x10;

/** Taggers put an ID3 tag in front of any kind of audio file. */
export function withoutId3(file: ByteSource): ByteSource {
  const header = readUpTo(file, 0, HEADER_SIZE);
  if (header.length < HEADER_SIZE || !latin1(header).startsWith('ID3')) return file;
  // The size has seven bits in each byte.
  const size = header.subarray(6).reduce((sum, byte) => sum * 128 + (byte & 127), 0);
  const start = Math.min(file.size, size + HEADER_SIZE * (header[5] & FOOTER_FLAG ? 2 : 1));
  return { name: file.name, size: file.size - start, read: (offset, length) => file.read(start + offset, length) };
}
