/** Little-endian fields as bytes, to be joined into a record. */
export type FieldBytes = ArrayLike<number>;

export function join(...fields: FieldBytes[]): Uint8Array {
  return joinAll(fields);
}

export function joinAll(fields: FieldBytes[]): Uint8Array {
  const bytes = new Uint8Array(fields.reduce((sum, { length }) => sum + length, 0));
  fields.reduce((at, field) => (bytes.set(field, at), at + field.length), 0);
  return bytes;
}

// Every platform that Electron runs on is little-endian.
export const u16 = (...values: number[]): FieldBytes => new Uint8Array(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]): FieldBytes => new Uint8Array(Uint32Array.from(values).buffer);
export const u64 = (value: bigint): FieldBytes => new Uint8Array(BigUint64Array.of(value).buffer);
export const f32 = (...values: number[]): FieldBytes => new Uint8Array(Float32Array.from(values).buffer);
export const zeros = (count: number): FieldBytes => new Uint8Array(count);

/** Oni stores its four-letter tags reversed. */
export function tag(letters: string): FieldBytes {
  return [...letters].map((letter) => letter.charCodeAt(0)).reverse();
}

/** Text of one byte to a character, as `latin1` reads it, and a zero. With `size`, zeros fill the rest of a field. */
export function terminated(text: string, size = text.length + 1): FieldBytes {
  if (text.length >= size) throw new Error(`${text} is longer than the ${size - 1} characters that the game keeps`);
  const bytes = new Uint8Array(size);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
    if (bytes[i] === 0 || bytes[i] !== text.charCodeAt(i)) throw new Error(`the game can't store the text ${text}`);
  }
  return bytes;
}
