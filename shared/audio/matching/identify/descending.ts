/**
 * The indexes of up to 1,024 values that are above 0, the greatest value first. Positive floats sort in the same order
 * as their bits. So we put each index into the last bits of its value and sort without a comparing function, which is
 * many times quicker.
 */
export function descending(values: Float32Array): Int32Array {
  const bits = new Int32Array(values.buffer);
  const keys = new Int32Array(values.length);
  let count = 0;
  for (let i = 0; i < bits.length; i++) if (bits[i] > 0) keys[count++] = (bits[i] & ~1023) | i;
  const places = keys.subarray(0, count).sort().reverse();
  for (let i = 0; i < count; i++) places[i] &= 1023;
  return places;
}
