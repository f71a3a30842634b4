/** Buffers that the tasks reuse, because getting new memory takes longer than decoding into it. */
const KEPT_BYTES = 32 * 1024 * 1024;

/** Each result is valid until the next call. */
function scratch(): (length: number) => Uint8Array {
  let kept = new ArrayBuffer(0);
  return (length) => {
    if (length > KEPT_BYTES) return new Uint8Array(length);
    if (length > kept.byteLength) kept = new ArrayBuffer(Math.min(KEPT_BYTES, length * 2));
    return new Uint8Array(kept, 0, length);
  };
}

export const scratchBytes = scratch();
export const spareBytes = scratch();
const sampleBytes = scratch();

export function scratchSamples(length: number): Int16Array {
  return new Int16Array(sampleBytes(length * 2).buffer, 0, length);
}

/** In the same memory as `spareBytes`. */
export function spareFloats(length: number): Float32Array {
  return new Float32Array(spareBytes(length * 4).buffer, 0, length);
}
