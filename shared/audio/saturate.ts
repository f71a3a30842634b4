export interface Saturated {
  samples: Int16Array;
  /** How many samples did not fit in 16 bits. */
  clipped: number;
  /** What the samples were made from, for work that changes their level or rate. Its buffer may be used again. */
  sum?: Float32Array;
}

export function saturate(sum: Float32Array): Saturated {
  const samples = new Int16Array(sum.length);
  let clipped = 0;
  for (let i = 0; i < sum.length; i++) {
    const value = Math.floor(sum[i] + 0.5);
    samples[i] = value;
    if (value > 32767 || value < -32768) {
      samples[i] = value > 0 ? 32767 : -32768;
      clipped++;
    }
  }
  return { samples, clipped, sum };
}
