/** Tracks in the game's own codecs, and in IMA ADPCM, which is close kin to one of them. */
import { blockFrames, HEADER_SIZE } from '../../audio/adpcm.ts';
import { decodePieces, frameCount } from '../../audio/decode.ts';
import { CODEC_NAMES, type Format } from '../../audio/format.ts';
import { decodeImaBlock, imaBlockFrames } from '../../audio/ima4.ts';
import type { Pcm } from '../../audio/pcm.ts';
import type { ByteSource } from '../byte-source.ts';
import { Damage } from '../damage.ts';
import type { WaveFormat } from '../wave-format.ts';
import { bytesOf, type ByteRange, type AudioTrack } from './track.ts';

export function gameTrack(file: ByteSource, audio: ByteRange, format: Format, frames?: number): AudioTrack {
  const { rate, channels } = format;
  const length = frames ?? frameCount(format, audio.size);
  return {
    codec: CODEC_NAMES[format.codec],
    rate,
    channels,
    frames: length,
    stored: { ...audio, format },
    pieces: () => upTo(length, format, decodePieces(format, file.read(audio.offset, audio.size))),
  };
}

/** `stated` is the frame count of the `fact` chunk. */
export function adpcmTrack(file: ByteSource, audio: ByteRange, format: Format, stated: number): AudioTrack {
  const { blockSize, channels } = format;
  const perBlock = blockFrames(blockSize, channels);
  const frames = withoutPadding(frameCount(format, audio.size), perBlock, stated);
  const rest = frames % perBlock;
  const lastBlock = rest && HEADER_SIZE * channels + Math.ceil((Math.max(0, rest - 2) * channels) / 2);
  return gameTrack(file, { ...audio, size: Math.floor(frames / perBlock) * blockSize + lastBlock }, format, frames);
}

export function imaTrack(file: ByteSource, audio: ByteRange, wave: WaveFormat, stated: number): AudioTrack {
  const { rate, channels, blockSize, bits } = wave;
  const perBlock = imaBlockFrames(blockSize, channels);
  if (bits !== 4 || perBlock === 0) throw new Damage(`it is IMA ADPCM of ${bits} bits in blocks of ${blockSize} bytes`);
  const held = Math.floor(audio.size / blockSize) * perBlock + imaBlockFrames(audio.size % blockSize, channels);
  const frames = withoutPadding(held, perBlock, stated);
  function* blocks(): Generator<Int16Array> {
    for (const bytes of bytesOf(file, audio, blockSize)) {
      for (let at = 0; at < bytes.length; at += blockSize) {
        yield decodeImaBlock(bytes.subarray(at, at + blockSize), channels);
      }
    }
  }
  return { codec: 'IMA ADPCM', rate, channels, frames, pieces: () => upTo(frames, wave, blocks()) };
}

/** Encoders fill up the last block. Some state a wrong count, so only one that ends in that block is believed. */
function withoutPadding(held: number, perBlock: number, stated: number): number {
  return stated > Math.max(0, held - perBlock) ? Math.min(held, stated) : held;
}

function* upTo(frames: number, { rate, channels }: Omit<Pcm, 'samples'>, pieces: Iterable<Int16Array>): Generator<Pcm> {
  let left = frames * channels;
  for (const piece of pieces) {
    const samples = piece.subarray(0, left);
    left -= samples.length;
    yield { rate, channels, samples };
  }
}
