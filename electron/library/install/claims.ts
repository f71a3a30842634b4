import { checkBounds, checkLimit, type ByteSource } from '../../../shared/formats/byte-source.ts';
import { LIMITS } from '../../../shared/limits.ts';

/** Counts the bytes that a source's items take from each file. Items that share bytes could make a small file fill the memory. */
export class Claims {
  readonly #claimed = new Map<string, number>();

  add({ name, size }: ByteSource, length: number): void {
    const claimed = (this.#claimed.get(name) ?? 0) + length;
    checkLimit(`the number of bytes that items share in ${name}`, claimed - size, LIMITS.sharedTableBytes);
    this.#claimed.set(name, claimed);
  }

  read(file: ByteSource, offset: number, length: number): Uint8Array {
    checkBounds(file, offset, length);
    this.add(file, length);
    return file.read(offset, length);
  }
}
