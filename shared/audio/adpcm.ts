import { Damage } from '../formats/damage.ts';
import type { Format } from './format.ts';

export const STANDARD_COEFFICIENTS = [256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232];
/** Per channel: u8 predictor, s16 step, s16 newer sample, s16 older sample. */
export const HEADER_SIZE = 7;

const ADAPT = Int32Array.of(230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230);

export function blockFrames(size: number, channels: number): number {
  return size < HEADER_SIZE * channels ? 0 : 2 + ((size - HEADER_SIZE * channels) * 2) / channels;
}

/** The last block is short, and counts. */
export function adpcmFrames({ blockSize, channels }: Format, size: number): number {
  return Math.floor(size / blockSize) * blockFrames(blockSize, channels) + blockFrames(size % blockSize, channels);
}

export function checkAdpcm({ blockSize, channels, coefficients }: Format, bytes: Uint8Array): void {
  const predictors = (coefficients ?? STANDARD_COEFFICIENTS).length / 2;
  for (let block = 0; block + HEADER_SIZE * channels <= bytes.length; block += blockSize) {
    const predictor = Math.max(bytes[block], bytes[block + channels - 1]);
    if (predictor >= predictors) {
      throw new Damage(
        `its data is not valid MS ADPCM: block ${block / blockSize} names predictor ${predictor}, and the last is ${predictors - 1}`,
      );
    }
  }
}

export function decodeAdpcm(format: Format, bytes: Uint8Array, out: Int16Array): void {
  const { blockSize, channels } = format;
  const coefficients = format.coefficients ?? STANDARD_COEFFICIENTS;
  const blockSamples = blockFrames(blockSize, channels) * channels;
  for (let block = 0, at = 0; block + HEADER_SIZE * channels <= bytes.length; block += blockSize, at += blockSamples) {
    const end = Math.min(block + blockSize, bytes.length);
    for (let channel = 0; channel < channels; channel++) {
      decodeChannel(bytes, block, end, channel, channels, coefficients, out, at);
    }
  }
}

function decodeChannel(
  bytes: Uint8Array,
  block: number,
  end: number,
  channel: number,
  channels: number,
  coefficients: number[],
  out: Int16Array,
  at: number,
): void {
  const coef1 = coefficients[bytes[block + channel] * 2];
  const coef2 = coefficients[bytes[block + channel] * 2 + 1];
  let step = s16(bytes, block + channels + channel * 2);
  let newer = s16(bytes, block + channels * 3 + channel * 2);
  let older = s16(bytes, block + channels * 5 + channel * 2);
  out[at + channel] = older;
  out[at + channels + channel] = newer;

  // Nibbles and output samples are interleaved alike, so one index walks both.
  const first = (block + HEADER_SIZE * channels) * 2;
  const shift = at + channels * 2 - first;
  for (let i = first + channel; i < end * 2; i += channels) {
    const delta = (bytes[i >> 1] << (24 + (i & 1) * 4)) >> 28;
    // The shift rounds down; a division would drift.
    let sample = (((Math.imul(newer, coef1) + Math.imul(older, coef2)) >> 8) + Math.imul(delta, step)) | 0;
    if ((sample << 16) >> 16 !== sample) sample = sample < 0 ? -32768 : 32767;
    out[(i + shift) | 0] = sample;
    older = newer;
    newer = sample;
    step = Math.imul(step, ADAPT[delta & 15]) >> 8;
    if (step < 16) step = 16;
  }
}

function s16(bytes: Uint8Array, at: number): number {
  return ((bytes[at] | (bytes[at + 1] << 8)) << 16) >> 16;
}
