/** How PCM is changed on its way into a file. Null leaves it as it is. */
export interface Conversion {
  /** In hertz. */
  rate: number | null;
  /** The level that each file's peak is brought to, in dBFS. */
  normalize: number | null;
}

export const NO_CONVERSION: Conversion = { rate: null, normalize: null };
export const RATES = [8000, 11_025, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000, 88_200, 96_000, 176_400, 192_000];
export const LOWEST_PEAK = -60;
