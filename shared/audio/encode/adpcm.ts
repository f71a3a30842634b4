import { ADAPTATION, blockFrames, HEADER_SIZE } from '../adpcm.ts';
import type { Format } from '../format.ts';
import { framesOf, type Pcm } from '../pcm.ts';
import { type Block, missesOf, searchBlock } from './adpcm-block.ts';
import { MOST_WIDTH } from './beam.ts';

/** The game's blocks have this many bytes for each channel. */
const BLOCK_SIZE = 512;
const BLOCK_FRAMES = blockFrames(BLOCK_SIZE, 1);

/** Every block is searched with at least the least width. Noisier blocks get more, because they can gain the most. */
const WIDTH = { least: 5, shared: 14, leastTrial: 4 };
/**
 * For each predictor, how much noise it leaves for a given error of prediction (a miss). Found by trial on recordings.
 */
const NOISINESS = [1, 0.9, 1.1, 1, 1, 0.92, 0.82];
/** The step never falls below 16. So even a perfect prediction leaves as much noise as a squared miss of this size. */
const LEAST_MISS = 5000;
/** A step shrinks by at most this factor a frame, so one large miss makes the frames after it noisy too. */
const SHRINKING = ADAPTATION[0] / 256;
/** A predictor gets a trial if its estimated noise is within this factor of the best one's. */
const CLOSE = 1.15;
/** A block is faint if it stays within four of the smallest steps. */
const FAINT = 64;

/** The format of what `encodeAdpcm` returns. */
export function encodedAdpcmFormat({ channels, rate }: Pick<Pcm, 'channels' | 'rate'>): Format {
  return { codec: 'adpcm', channels, rate, blockSize: BLOCK_SIZE * channels, coefficients: null };
}

/**
 * The stored bytes of MS ADPCM. The last block is short, so a loop has no gap. A block holds at least two frames, and
 * in mono an even number, so one frame may be added, which goes on from the last.
 */
export function encodeAdpcm(pcm: Pcm): Uint8Array {
  const { channels } = pcm;
  const pieces = piecesOf(pcm);
  const estimates = pieces.map(estimateNoise);
  const mean = estimates.reduce((sum, noises) => sum + Math.min(...noises), 0) / pieces.length || 1;
  const bytes = new Uint8Array(Math.ceil(pieces.reduce((sum, { length }) => sum + HEADER_SIZE + (length - 2) / 2, 0)));
  pieces.forEach((wanted, i) => {
    const width = Math.min(MOST_WIDTH, WIDTH.least + Math.round((WIDTH.shared * Math.min(...estimates[i])) / mean));
    const block = bytes.subarray(Math.floor(i / channels) * BLOCK_SIZE * channels);
    writeChannel(block, i % channels, channels, wanted, bestBlock(wanted, estimates[i], width));
  });
  return bytes;
}

/** The samples of each block, a channel at a time. */
function piecesOf(pcm: Pcm): Int16Array[] {
  const { channels, samples } = pcm;
  const frames = framesOf(pcm);
  const pieces = [];
  for (let start = 0; start < frames; start += BLOCK_FRAMES) {
    const length = Math.max(2, Math.min(BLOCK_FRAMES, frames - start));
    for (let channel = 0; channel < channels; channel++) {
      const piece = new Int16Array(length);
      for (let i = 0; i < piece.length; i++) piece[i] = samples[Math.min(start + i, frames - 1) * channels + channel];
      pieces.push(piece);
    }
  }
  return pieces;
}

/** By predictor. Only the ratios of these numbers mean anything. */
function estimateNoise(wanted: Int16Array): number[] {
  return NOISINESS.map((noisiness, predictor) => {
    const misses = missesOf(wanted, predictor);
    let sum = 0;
    for (let i = 0, held = 0; i < misses.length; i++) {
      held = Math.max(misses[i], held * SHRINKING);
      sum += held * held + LEAST_MISS;
    }
    return noisiness * sum;
  });
}

function bestBlock(wanted: Int16Array, noises: number[], width: number): Block {
  // Estimates fail on faint sounds, and on the lone jumps that make a block far noisier than the rest.
  const faint = wanted.every((sample) => Math.abs(sample - wanted[0]) < FAINT);
  const most = faint || width > MOST_WIDTH / 2 ? Infinity : Math.min(...noises) * CLOSE;
  const likely = [...noises.keys()].filter((predictor) => noises[predictor] <= most);
  if (likely.length === 1) return searchBlock(wanted, likely[0], width);
  const trialWidth = Math.max(WIDTH.leastTrial, Math.round(width / 10));
  const trial = likely.map((predictor) => searchBlock(wanted, predictor, trialWidth)).reduce(better);
  return trial.error === 0 ? trial : better(trial, searchBlock(wanted, trial.predictor, width));
}

function better(a: Block, b: Block): Block {
  return b.error < a.error ? b : a;
}

function writeChannel(bytes: Uint8Array, channel: number, channels: number, wanted: Int16Array, block: Block): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  bytes[channel] = block.predictor;
  [block.step, wanted[1], wanted[0]].forEach((value, field) =>
    view.setInt16(channels + (field * channels + channel) * 2, value, true),
  );
  block.nibbles.forEach((nibble, frame) => {
    const place = frame * channels + channel;
    bytes[HEADER_SIZE * channels + (place >> 1)] |= place % 2 ? nibble : nibble << 4;
  });
}
