/** Changes the rate and level of audio a piece at a time, so that a long sound is never held whole. */
import type { Conversion } from '../conversion.ts';
import type { Shape } from '../playable.ts';
import { addResampled, reach } from './resample.ts';
import { saturate, type Saturated } from './saturate.ts';

type Samples = Int16Array | Float32Array;

export interface Stream<Piece extends Samples = Samples> extends Shape {
  /** From the start each time, in the scale of 16-bit samples. A piece is valid until the next one is asked for. */
  pieces(): Iterable<Piece>;
  /** Its end joins its start, and must still do so at another rate. */
  loop?: boolean;
}

const BLOCK_FRAMES = 16_384;
/** Up to this many samples are kept between finding the peak and using it. More are resampled twice. */
const MOST_HELD = 8_000_000;
const FULL_SCALE = 32_768;

export function converts(shape: Shape, { rate, normalize }: Conversion): boolean {
  return (rate ?? shape.rate) !== shape.rate || normalize !== null;
}

export function convertedShape({ rate, channels, frames }: Shape, conversion: Pick<Conversion, 'rate'>): Shape {
  const wanted = conversion.rate ?? rate;
  return { rate: wanted, channels, frames: Math.max(Math.sign(frames), Math.round((frames * wanted) / rate)) };
}

/** The samples are rounded once, at the end, and the peak is that of the new rate. */
export function* convert(source: Stream, conversion: Conversion): Generator<Saturated> {
  const shape = convertedShape(source, conversion);
  const blocks = (): Iterable<Float32Array> => (shape.rate === source.rate ? copied(source) : resampled(source, shape));
  const held = conversion.normalize !== null && shape.frames * shape.channels <= MOST_HELD ? [...blocks()] : null;
  const gain = conversion.normalize === null ? 1 : gainFor(held ?? blocks(), conversion.normalize);
  for (const block of held ?? blocks()) {
    if (gain !== 1) for (let i = 0; i < block.length; i++) block[i] *= gain;
    yield saturate(block);
  }
}

/** Silence stays silence. */
function gainFor(blocks: Iterable<Float32Array>, decibels: number): number {
  let peak = 0;
  for (const block of blocks) for (let i = 0; i < block.length; i++) peak = Math.max(peak, Math.abs(block[i]));
  return peak > 0 ? Math.min(FULL_SCALE - 1, FULL_SCALE * 10 ** (decibels / 20)) / peak : 1;
}

function* copied(source: Stream): Generator<Float32Array> {
  for (const piece of source.pieces()) yield new Float32Array(piece);
}

function* resampled(source: Stream, { rate, channels, frames }: Shape): Generator<Float32Array> {
  // A loop is stretched by less than a frame, so that it stays a whole number of frames long.
  const speed = source.loop ? source.frames / frames : source.rate / rate;
  const margin = reach(speed);
  // The filter looks past both ends, where a loop has more of itself.
  const lead = source.loop ? Math.ceil(margin / source.frames) * source.frames : 0;
  const read = reader(source.loop ? endlessly(source) : source.pieces(), channels);
  for (let at = 0; at < frames; at += BLOCK_FRAMES) {
    const count = Math.min(BLOCK_FRAMES, frames - at);
    const position = lead + at * speed;
    const start = Math.floor(position) - margin;
    const samples = read(start, Math.ceil(position + count * speed) + margin);
    const block = new Float32Array(count * channels);
    addResampled(block, channels, { channels, samples }, position - start, speed, 1);
    yield block;
  }
}

function* endlessly(source: Stream): Generator<Samples> {
  for (;;) yield* source.pieces();
}

/** Gives stretches of frames that move forwards and may overlap. There is silence outside the pieces. */
function reader(pieces: Iterable<Samples>, channels: number): (start: number, end: number) => Float32Array {
  const upcoming = pieces[Symbol.iterator]();
  let [piece, pieceAt]: [Samples | undefined, number] = [upcoming.next().value, 0];
  let [last, lastAt] = [new Float32Array(0), 0];
  return (start, end) => {
    const [samples, at] = [new Float32Array((end - start) * channels), start * channels];
    const take = (from: Samples, fromAt: number): void =>
      samples.set(from.subarray(Math.max(0, at - fromAt), at + samples.length - fromAt), Math.max(0, fromAt - at));
    take(last, lastAt);
    while (piece) {
      take(piece, pieceAt);
      if (pieceAt + piece.length >= at + samples.length) break;
      pieceAt += piece.length;
      piece = upcoming.next().value;
    }
    [last, lastAt] = [samples, at];
    return samples;
  };
}
