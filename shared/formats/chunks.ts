/** What a file holds before and after its audio data, so that samples are never copied just to put a header before them. */
export interface Container {
  head: Uint8Array;
  tail: Uint8Array;
}

const encoder = new TextEncoder();
const CHUNK_HEADER_SIZE = 8;

/** Writes the chunks of a RIFF (little-endian) or IFF (big-endian) file. One buffer serves file after file. */
export class ChunkWriter {
  readonly #littleEndian: boolean;
  #bytes = new Uint8Array(4096);
  #length = 0;

  constructor(order: 'little-endian' | 'big-endian') {
    this.#littleEndian = order === 'little-endian';
  }

  /** A file whose chunks, as `write` gives them, end with the header of `dataSize` bytes still to come. */
  file(id: string, dataSize: number, write: () => void): Container {
    this.#length = 0;
    this.text(id).u32(0);
    write();
    const tail = new Uint8Array(dataSize % 2);
    this.#put(4, 4, this.#length - CHUNK_HEADER_SIZE + dataSize + tail.length);
    return { head: this.#bytes.slice(0, this.#length), tail };
  }

  /** A whole chunk, padded to an even size. */
  chunk(id: string, write: () => void): this {
    const start = this.text(id).u32(0).#length;
    write();
    this.#put(start - 4, 4, this.#length - start);
    return this.align();
  }

  u16(...values: number[]): this {
    for (const value of values) this.#put(this.#take(2), 2, value);
    return this;
  }

  u32(...values: number[]): this {
    for (const value of values) this.#put(this.#take(4), 4, value);
    return this;
  }

  /** As UTF-8. With `size`, which it must fit, zeros fill the rest of a field. */
  text(text: string, size = 0): this {
    const start = this.#take(text.length * 3);
    const { written } = encoder.encodeInto(text, this.#bytes.subarray(start));
    this.#length = start + written;
    return written < size ? this.zeros(size - written) : this;
  }

  zeros(count: number): this {
    const start = this.#take(count);
    this.#bytes.fill(0, start, start + count);
    return this;
  }

  align(): this {
    return this.#length % 2 ? this.zeros(1) : this;
  }

  #put(at: number, size: number, value: number): void {
    for (let i = 0; i < size; i++) this.#bytes[at + i] = value >>> (8 * (this.#littleEndian ? i : size - 1 - i));
  }

  #take(count: number): number {
    this.#length += count;
    if (this.#length > this.#bytes.length) {
      const larger = new Uint8Array(this.#length * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#length - count;
  }
}
