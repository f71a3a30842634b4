import { Damage } from './damage.ts';

/** The engine's names are bytes; Latin-1 keeps each one as one character. */
export function latin1(bytes: Uint8Array): string {
  return Reflect.apply(String.fromCharCode, null, bytes);
}

function untilZero(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** Reads little-endian fields in order. Reading past the end is damage, reported as `what` being cut short. */
export class Cursor {
  position = 0;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #what: string;

  constructor(bytes: Uint8Array, what: string) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#what = what;
  }

  get remaining(): number {
    return this.#bytes.length - this.position;
  }

  seek(position: number): this {
    this.position = position;
    return this;
  }

  u16(): number {
    return this.#view.getUint16(this.#take(2), true);
  }

  s16(): number {
    return this.#view.getInt16(this.#take(2), true);
  }

  u32(): number {
    return this.#view.getUint32(this.#take(4), true);
  }

  u64(): bigint {
    return this.#view.getBigUint64(this.#take(8), true);
  }

  f32(): number {
    return this.#view.getFloat32(this.#take(4), true);
  }

  bytes(count: number): Uint8Array {
    return this.#bytes.subarray(this.#take(count), this.position);
  }

  /** A fixed-size name: it ends at its first zero byte, and junk may follow. */
  name(size: number): string {
    return latin1(untilZero(this.bytes(size)));
  }

  /** Oni stores its four-letter tags reversed. */
  tag(): string {
    const tag = this.u32();
    return String.fromCharCode(tag >>> 24, (tag >> 16) & 255, (tag >> 8) & 255, tag & 255);
  }

  #take(count: number): number {
    if (count > this.remaining) throw new Damage(`${this.#what} is cut short at ${this.#bytes.length} bytes`);
    this.position += count;
    return this.position - count;
  }
}
