import type { Format } from '../audio/format.ts';
import { readUpTo, type ByteSource } from './byte-source.ts';
import { Cursor, latin1 } from './cursor.ts';
import { Damage } from './damage.ts';
import { adpcmFormat, FORMAT_TAGS, plainFormat, readWaveFormat } from './wave-format.ts';

const MOST_CHUNKS = 1000;
const SUBFORMAT_OFFSET = 24;

/** The format of a WAV file, and where its audio lies. */
export function readWav(file: ByteSource): { format: Format; offset: number; size: number } {
  if (!/^RIFF.{4}WAVE$/s.test(latin1(readUpTo(file, 0, 12)))) throw new Damage('it is not a WAV file');
  let format: Format | undefined;
  for (let at = 12, chunks = 0; at + 8 <= file.size && chunks < MOST_CHUNKS; chunks++) {
    const header = new Cursor(file.read(at, 8), 'a chunk');
    const [id, size, offset] = [header.name(4), header.u32(), at + 8];
    if (id === 'fmt ') format = readFormat(new Cursor(readUpTo(file, offset, Math.min(size, 64)), 'the format'));
    // A program that wrote to a pipe could not go back to fill in the size.
    if (id === 'data' && format) return { format, offset, size: Math.min(size, file.size - offset) };
    at = offset + size + (size % 2);
  }
  throw new Damage('it holds no audio');
}

function readFormat(cursor: Cursor): Format {
  const wave = readWaveFormat(cursor);
  const tag = wave.tag === FORMAT_TAGS.extensible ? cursor.seek(SUBFORMAT_OFFSET).u16() : wave.tag;
  const { bits } = wave;
  if (tag === FORMAT_TAGS.adpcm) return adpcmFormat(wave, cursor);
  if (tag === FORMAT_TAGS.float && bits === 32) return plainFormat('float32', wave);
  if (tag === FORMAT_TAGS.pcm && (bits === 8 || bits === 16 || bits === 24 || bits === 32)) {
    return plainFormat(`pcm${bits}`, wave);
  }
  throw new Damage(`its format (tag ${tag}, ${bits} bits) is not PCM, 32-bit float or MS ADPCM`);
}
