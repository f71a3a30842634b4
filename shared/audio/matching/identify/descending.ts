/**
 * The places of up to 1,024 values that are above 0, the greatest value first. Positive floats sort as their bits do,
 * so each place rides in its value's last bits through a plain sort, which is many times quicker than a comparing one.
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
