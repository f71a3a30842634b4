/** Bytes in pieces, so that samples are never copied just to put a header before them. */
export type Pieces = Uint8Array[];

type Field = [bytes: 1 | 2 | 4, value: number];

/** Builds the chunks of a RIFF (little-endian) or IFF (big-endian) file. */
export class ChunkWriter {
  readonly #littleEndian: boolean;

  constructor(order: 'little-endian' | 'big-endian') {
    this.#littleEndian = order === 'little-endian';
  }

  fields(...fields: Field[]): Uint8Array {
    const bytes = new Uint8Array(fields.reduce((sum, [size]) => sum + size, 0));
    let at = 0;
    for (const [size, value] of fields) {
      for (let i = 0; i < size; i++) bytes[at++] = value >>> (8 * (this.#littleEndian ? i : size - 1 - i));
    }
    return bytes;
  }

  /** A whole chunk, padded to an even size. */
  chunk(id: string, ...body: Pieces): Pieces {
    const size = sizeOf(body);
    return [...this.header(id, size), ...body, ...padding(size)];
  }

  header(id: string, size: number): Pieces {
    // Encoding the id as text would take longer than all the rest of a header.
    const [a, b, c, d] = [0, 1, 2, 3].map((i) => id.charCodeAt(i));
    return [Uint8Array.of(a, b, c, d), this.fields([4, size])];
  }
}

/** What a file holds before and after its audio data. */
export interface Container {
  head: Uint8Array;
  tail: Uint8Array;
}

/** Wraps `chunks`, which end with the header of `dataSize` bytes still to come, in the file's outer chunk. */
export function container(writer: ChunkWriter, id: string, chunks: Pieces, dataSize: number): Container {
  const tail = join(padding(dataSize));
  return { head: join([...writer.header(id, sizeOf(chunks) + dataSize + tail.length), ...chunks]), tail };
}

const encoder = new TextEncoder();

export function utf8(text: string): Uint8Array {
  return encoder.encode(text);
}

function padding(size: number): Pieces {
  return size % 2 ? [new Uint8Array(1)] : [];
}

function sizeOf(pieces: Pieces): number {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}

function join(pieces: Pieces): Uint8Array {
  const bytes = new Uint8Array(sizeOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}
