import { adpcmFrames, checkAdpcm, decodeAdpcm } from './adpcm.ts';
import type { Codec, Format } from './format.ts';
import { checkIma4, decodeIma4, ima4Frames, PACKET_SIZE } from './ima4.ts';
import type { Pcm } from './pcm.ts';

interface Decoder {
  frames(format: Format, size: number): number;
  check?(format: Format, bytes: Uint8Array): void;
  /** The bytes of the smallest piece that can be decoded. */
  unit(format: Format): number;
  /** `state` carries over from the piece before, and starts as zeros. */
  decode(format: Format, bytes: Uint8Array, out: Int16Array, state: number[]): void;
}

/** Small enough that a piece's samples are still in the processor's cache when they are used. */
const PIECE_BYTES = 65_536;

const DECODERS: Record<Codec, Decoder> = {
  adpcm: { frames: adpcmFrames, check: checkAdpcm, unit: ({ blockSize }) => blockSize, decode: decodeAdpcm },
  ima4: { frames: ima4Frames, check: checkIma4, unit: ({ channels }) => PACKET_SIZE * channels, decode: decodeIma4 },
  pcm8: linear(1, (view, at) => (view.getUint8(at) - 128) << 8),
  pcm16: linear(2, (view, at) => view.getInt16(at, true)),
};

export function frameCount(format: Format, size: number): number {
  return DECODERS[format.codec].frames(format, size);
}

/** Throws `Damage` unless the bytes decode. It looks only at block headers, so it is cheap. */
export function checkData(format: Format, bytes: Uint8Array): void {
  DECODERS[format.codec].check?.(format, bytes);
}

export function decode(format: Format, bytes: Uint8Array, allocate = newSamples): Pcm {
  checkData(format, bytes);
  const samples = allocate(frameCount(format, bytes.length) * format.channels);
  DECODERS[format.codec].decode(format, bytes, samples, [0, 0, 0, 0]);
  return { rate: format.rate, channels: format.channels, samples };
}

/** The same samples as `decode` gives, a piece at a time. */
export function* decodePieces(format: Format, bytes: Uint8Array, allocate = newSamples): Generator<Int16Array> {
  checkData(format, bytes);
  const decoder = DECODERS[format.codec];
  const size = Math.ceil(PIECE_BYTES / decoder.unit(format)) * decoder.unit(format);
  const state = [0, 0, 0, 0];
  for (let at = 0; at < bytes.length; at += size) {
    const piece = bytes.subarray(at, at + size);
    const samples = allocate(decoder.frames(format, piece.length) * format.channels);
    decoder.decode(format, piece, samples, state);
    yield samples;
  }
}

function newSamples(length: number): Int16Array {
  return new Int16Array(length);
}

function linear(width: number, read: (view: DataView, at: number) => number): Decoder {
  return {
    frames: ({ channels }, size) => Math.floor(size / width / channels),
    unit: ({ channels }) => width * channels,
    decode(_, bytes, out) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      for (let i = 0; i < out.length; i++) out[i] = read(view, i * width);
    },
  };
}
