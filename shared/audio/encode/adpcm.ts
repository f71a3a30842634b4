import { adapt, ADAPTATION, blockFrames, HEADER_SIZE, STANDARD_COEFFICIENTS } from '../adpcm.ts';
import type { Format } from '../format.ts';
import { framesOf, type Pcm } from '../pcm.ts';
import { bestPath, errors, FIELDS, NEWER, OLDER, paths, prune, setBranch, setPath, STEP, trace } from './beam.ts';
import { foresee, modelOf, outlook, RUNG_OF, RUNGS } from './outlook.ts';
/** The game's blocks have this many bytes for each channel. */
export const BLOCK_SIZE = 512;
const BLOCK_FRAMES = blockFrames(BLOCK_SIZE, 1);
const FACTORS = Int32Array.from(ADAPTATION);
const PREDICTORS = [0, 1, 2, 3, 4, 5, 6];
const FIRST_STEPS = Array.from({ length: 45 }, (_, i) => Math.round(16 * 1.189 ** i));
const WIDTH = 16;
const TRIAL = 3;
const TRIED = 2;
const LAMBDA = 0.6;

const MODEL = modelOf(
  ADAPTATION.slice(0, 8).map((f) => Math.log(f / 256) / Math.log(1.1)),
  1,
  0,
  0.6,
  8,
);
const sizes = new Int32Array(1024);
interface Block {
  predictor: number;
  step: number;
  error: number;
  nibbles: Uint8Array;
}

export function encodeAdpcm(pcm: Pcm): Uint8Array {
  const { channels, samples } = pcm;
  const frames = framesOf(pcm);
  const bytes = new Uint8Array(Math.ceil(frames / BLOCK_FRAMES) * BLOCK_SIZE * channels);
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (let start = 0; start < frames; start += BLOCK_FRAMES) {
    const size = Math.ceil((Math.max(0, Math.min(BLOCK_FRAMES, frames - start) - 2) * channels) / 2);
    for (let channel = 0; channel < channels; channel++) {
      const wanted = new Int16Array(2 + (size * 2) / channels).map(
        (_, i) => samples[Math.min(start + i, frames - 1) * channels + channel],
      );
      const { predictor, step, nibbles } = bestBlock(wanted);
      bytes[at + channel] = predictor;
      [step, wanted[1], wanted[0]].forEach((value, field) =>
        view.setInt16(at + channels + (field * channels + channel) * 2, value, true),
      );
      nibbles.forEach((nibble, i) => {
        const place = i * channels + channel;
        bytes[at + HEADER_SIZE * channels + (place >> 1)] |= place & 1 ? nibble : nibble << 4;
      });
    }
    at += HEADER_SIZE * channels + size;
  }
  return bytes.slice(0, at);
}

function bestBlock(wanted: Int16Array): Block {
  const trials = PREDICTORS.map((predictor) => ({ predictor, miss: miss(wanted, predictor) }))
    .sort((a, b) => a.miss - b.miss)
    .slice(0, TRIED)
    .map(({ predictor }) => search(wanted, predictor, TRIAL))
    .sort((a, b) => a.error - b.error);
  if (trials[0].error === 0) return trials[0];
  const best = search(wanted, trials[0].predictor, WIDTH);
  return best.error < trials[0].error ? best : trials[0];
}

function miss(wanted: Int16Array, predictor: number): number {
  const coef1 = STANDARD_COEFFICIENTS[predictor * 2];
  const coef2 = STANDARD_COEFFICIENTS[predictor * 2 + 1];
  let sum = 0;
  for (let i = 2; i < wanted.length; i++) {
    const miss = wanted[i] - ((wanted[i - 1] * coef1 + wanted[i - 2] * coef2) >> 8);
    sum += miss * miss;
  }
  return sum;
}

function search(wanted: Int16Array, predictor: number, width: number): Block {
  const coef1 = STANDARD_COEFFICIENTS[predictor * 2];
  const coef2 = STANDARD_COEFFICIENTS[predictor * 2 + 1];
  for (let i = 2; i < wanted.length; i++)
    sizes[i - 2] = Math.abs(wanted[i] - ((wanted[i - 1] * coef1 + wanted[i - 2] * coef2) >> 8));
  foresee(sizes, wanted.length - 2, MODEL);
  FIRST_STEPS.forEach((step, path) => setPath(path, wanted[1], wanted[0], step));
  let count = FIRST_STEPS.length;
  for (let i = 2; i < wanted.length; i++) {
    branch(wanted[i], count, coef1, coef2, (i - 1) * RUNGS);
    count = prune(i - 2, count * 2, i < 12 ? 32 : width);
  }
  const best = bestPath(count);
  const nibbles = new Uint8Array(wanted.length - 2);
  return { predictor, step: FIRST_STEPS[trace(best, nibbles)], error: errors[best], nibbles };
}

function branch(target: number, count: number, coef1: number, coef2: number, row: number): void {
  for (let path = 0; path < count; path++) {
    const newer = paths[path * FIELDS + NEWER];
    const step = paths[path * FIELDS + STEP];
    const guess = (Math.imul(newer, coef1) + Math.imul(paths[path * FIELDS + OLDER], coef2)) >> 8;
    const below = Math.max(0, Math.min(14, ((target - guess) / step + 8) | 0)) - 8;
    for (let side = 0; side < 2; side++) {
      const delta = below + side;
      const sample = Math.max(-32768, Math.min(32767, guess + Math.imul(delta, step)));
      const next = Math.min(32767, adapt(step, FACTORS[delta & 15]));
      const miss = target - sample + 0.0;
      setBranch(
        path * 2 + side,
        sample,
        newer,
        next,
        (path << 4) | (delta & 15),
        errors[path] + miss * miss,
        LAMBDA * outlook[row + RUNG_OF[next]],
      );
    }
  }
}

/** The format of what `encodeAdpcm` returns. */
export function encodedAdpcmFormat({ channels, rate }: Pick<Pcm, 'channels' | 'rate'>): Format {
  return { codec: 'adpcm', channels, rate, blockSize: BLOCK_SIZE * channels, coefficients: null };
}
