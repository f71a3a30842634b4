/** The game's MS ADPCM ends with a short block. libsndfile, and so Audacity, drops such a block. */
import { adapt, ADAPTATION, blockFrames, HEADER_SIZE, predict, STANDARD_COEFFICIENTS } from './adpcm.ts';
import type { Format } from './format.ts';

/** The size of the data once its last block is whole. A rest that is too short for a header holds no audio. */
export function filledSize({ blockSize, channels }: Format, size: number): number {
  const rest = size % blockSize;
  return size - rest + (blockFrames(rest, channels) > 0 ? blockSize : 0);
}

/** The stored bytes, and then silence up to the end of their last block. */
export function filled(format: Format, bytes: Uint8Array): Uint8Array[] {
  const size = filledSize(format, bytes.length);
  if (size <= bytes.length) return [bytes.subarray(0, size)];
  const start = size - format.blockSize;
  const block = new Uint8Array(format.blockSize);
  block.set(bytes.subarray(start));
  for (let channel = 0; channel < format.channels; channel++) fillChannel(format, block, bytes.length - start, channel);
  return [bytes.subarray(0, start), block];
}

/** Zero bytes would let the predictor run on. So this follows the decoder, and then steers each sample to zero. */
function fillChannel({ channels, coefficients }: Format, block: Uint8Array, stored: number, channel: number): void {
  const view = new DataView(block.buffer);
  const [coef1, coef2] = (coefficients ?? STANDARD_COEFFICIENTS).slice(block[channel] * 2);
  let [step, newer, older] = [1, 3, 5].map((field) => view.getInt16(field * channels + channel * 2, true));
  for (let nibble = HEADER_SIZE * channels * 2 + channel; nibble < block.length * 2; nibble += channels) {
    const [at, shift] = [nibble >> 1, nibble % 2 ? 0 : 4];
    if (at >= stored) {
      const delta = Math.round(-predict(newer, coef1, older, coef2, 0, step) / step);
      block[at] |= (Math.max(-8, Math.min(7, delta)) & 15) << shift;
    }
    const code = (block[at] >> shift) & 15;
    [newer, older] = [predict(newer, coef1, older, coef2, (code << 28) >> 28, step), newer];
    step = adapt(step, ADAPTATION[code]);
  }
}
