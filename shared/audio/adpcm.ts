import { Damage } from '../formats/damage.ts';
import type { Format } from './format.ts';

export const STANDARD_COEFFICIENTS = [256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232];
/** Per channel: u8 predictor, s16 step, s16 newer sample, s16 older sample. */
export const HEADER_SIZE = 7;

export const ADAPTATION = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];
/** What each byte's two nibbles stand for. Looking that up is quicker than working it out. */
const HIGH_DELTA = byByte((byte) => (byte << 24) >> 28);
const LOW_DELTA = byByte((byte) => (byte << 28) >> 28);
const HIGH_FACTOR = byByte((byte) => ADAPTATION[byte >> 4]);
const LOW_FACTOR = byByte((byte) => ADAPTATION[byte & 15]);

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
  const decodeBlock = channels === 1 ? decodeMono : decodeStereo;
  // A byte gives two samples, and one store of both is quicker than two.
  const pairs = new Int32Array(out.buffer, out.byteOffset, out.length / 2);
  const blockPairs = (blockFrames(blockSize, channels) * channels) / 2;
  for (let block = 0, at = 0; block + HEADER_SIZE * channels <= bytes.length; block += blockSize, at += blockPairs) {
    decodeBlock(bytes, block | 0, Math.min(block + blockSize, bytes.length) | 0, coefficients, pairs, at | 0);
  }
}

// The loops below keep their state in locals and their arithmetic in 32 bits, which is what makes them fast.

function decodeMono(bytes: Uint8Array, block: number, end: number, table: number[], out: Int32Array, at: number): void {
  const coef1 = table[bytes[block] * 2];
  const coef2 = table[bytes[block] * 2 + 1];
  let step = s16(bytes, block + 1);
  let newer = s16(bytes, block + 3);
  let older = s16(bytes, block + 5);
  out[at] = pair(older, newer);
  const shift = at + 1 - block - HEADER_SIZE;
  for (let i = block + HEADER_SIZE, last = end | 0; i < last; i++) {
    const byte = bytes[i];
    older = predict(newer, coef1, older, coef2, HIGH_DELTA[byte], step);
    step = adapt(step, HIGH_FACTOR[byte]);
    newer = predict(older, coef1, newer, coef2, LOW_DELTA[byte], step);
    step = adapt(step, LOW_FACTOR[byte]);
    out[(i + shift) | 0] = pair(older, newer);
  }
}

function decodeStereo(
  bytes: Uint8Array,
  block: number,
  end: number,
  table: number[],
  out: Int32Array,
  at: number,
): void {
  const [leftCoef1, leftCoef2] = [table[bytes[block] * 2], table[bytes[block] * 2 + 1]];
  const [rightCoef1, rightCoef2] = [table[bytes[block + 1] * 2], table[bytes[block + 1] * 2 + 1]];
  let leftStep = s16(bytes, block + 2);
  let rightStep = s16(bytes, block + 4);
  let left = s16(bytes, block + 6);
  let right = s16(bytes, block + 8);
  let leftOlder = s16(bytes, block + 10);
  let rightOlder = s16(bytes, block + 12);
  out[at] = pair(leftOlder, rightOlder);
  out[at + 1] = pair(left, right);
  const shift = at + 2 - block - HEADER_SIZE * 2;
  for (let i = block + HEADER_SIZE * 2, last = end | 0; i < last; i++) {
    const byte = bytes[i];
    const nextLeft = predict(left, leftCoef1, leftOlder, leftCoef2, HIGH_DELTA[byte], leftStep);
    const nextRight = predict(right, rightCoef1, rightOlder, rightCoef2, LOW_DELTA[byte], rightStep);
    leftStep = adapt(leftStep, HIGH_FACTOR[byte]);
    rightStep = adapt(rightStep, LOW_FACTOR[byte]);
    leftOlder = left;
    rightOlder = right;
    left = nextLeft;
    right = nextRight;
    out[(i + shift) | 0] = pair(left, right);
  }
}

/** The shift rounds down; a division would drift. */
export function predict(
  newer: number,
  coef1: number,
  older: number,
  coef2: number,
  delta: number,
  step: number,
): number {
  const sample = (((Math.imul(newer, coef1) + Math.imul(older, coef2)) >> 8) + Math.imul(delta, step)) | 0;
  return (sample + 32768) >>> 0 < 65536 ? sample : (sample >> 31) ^ 32767;
}

export function adapt(step: number, factor: number): number {
  return Math.max(16, Math.imul(step, factor) >> 8);
}

/** Little-endian, as every platform that Electron runs on is. */
function pair(first: number, second: number): number {
  return (first & 0xffff) | (second << 16);
}

function s16(bytes: Uint8Array, at: number): number {
  return ((bytes[at] | (bytes[at + 1] << 8)) << 16) >> 16;
}

function byByte(value: (byte: number) => number): Int32Array {
  return new Int32Array(256).map((_, byte) => value(byte));
}
