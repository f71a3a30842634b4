import { BINS } from './frames.ts';

/**
 * Sounds are found by contrasts, which no change of volume alters. A cell of the spectrogram is compared with the bins
 * on either side of it, and with the same bin a moment before. A row is one bin with one of the four outcomes.
 */
export const SIDE_BINS = 2;
export const HOPS_BEFORE = 2;

export const [PEAK, DIP, RISE, FALL] = [0, BINS, 2 * BINS, 3 * BINS];
export const ROWS = 4 * BINS;

/** Bin 0 is never compared, so nothing in a clip agrees with this row. */
export const NO_ROW = 0;
