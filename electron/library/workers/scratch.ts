/** Buffers that one task after another reuses: fresh memory costs more than decoding into it does. */
const KEPT_BYTES = 32 * 1024 * 1024;

function scratch(): (size: number) => ArrayBuffer {
  let kept = new ArrayBuffer(0);
  return (size) => {
    if (size > KEPT_BYTES) return new ArrayBuffer(size);
    if (size > kept.byteLength) kept = new ArrayBuffer(Math.min(KEPT_BYTES, size * 2));
    return kept;
  };
}

const [bytes, samples] = [scratch(), scratch()];

/** Valid until the next call. */
export function scratchBytes(length: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(bytes(length), 0, length);
}

/** Valid until the next call. */
export function scratchSamples(length: number): Int16Array {
  return new Int16Array(samples(length * 2), 0, length);
}
