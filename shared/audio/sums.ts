/** The energies of two aligned sounds in some part of them, and their product. */
export interface Sums {
  aa: number;
  ab: number;
  bb: number;
}

/** If the two have less in common than this, their product is mostly chance, and says nothing about their levels. */
const LEAST_COHERENCE = 0.7;

export function added(parts: Sums[]): Sums {
  const total = { aa: 0, ab: 0, bb: 0 };
  for (const part of parts) addTo(total, part);
  return total;
}

export function addTo(total: Sums, { aa, ab, bb }: Sums): void {
  total.aa += aa;
  total.ab += ab;
  total.bb += bb;
}

/** As if A had been multiplied by `gain`. */
export function matched({ aa, ab, bb }: Sums, gain: number): Sums {
  return { aa: aa * gain * gain, ab: ab * gain, bb };
}

/** The energy of B − A. */
export function residualOf({ aa, ab, bb }: Sums): number {
  return Math.max(0, aa - 2 * ab + bb);
}

/**
 * The least change of level, in decibels, that explains the sums. Noise in A lowers ab/aa and noise in B raises bb/ab,
 * so the true gain lies between the two, and a codec's noise on either side gives 0.
 */
export function levelChange({ aa, ab, bb }: Sums, coherence = LEAST_COHERENCE): number {
  return ab > 0 && ab * ab > coherence * aa * bb ? 20 * Math.log10(Math.max(1, ab / aa, ab / bb)) : 0;
}
