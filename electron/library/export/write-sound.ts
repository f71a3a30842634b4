import { convert, convertedShape, converts, type Stream } from '../../../shared/audio/convert.ts';
import { decode, decodePieces, frameCount } from '../../../shared/audio/decode.ts';
import { filled } from '../../../shared/audio/fill-block.ts';
import type { Format } from '../../../shared/audio/format.ts';
import { slice } from '../../../shared/audio/pcm.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { causeOf } from '../errors.ts';
import { readAudio, requireSameBytes, type AudioRef } from '../install/audio.ts';
import { scratchBytes, scratchSamples } from '../workers/scratch.ts';
import { layOut } from './containers.ts';
import { fillsLastBlock, keepsBytes, requireRoom, storedShape, writesTags, type Encoding } from './encoding.ts';
import { writeAudio, type Piece, type WrittenAudio } from './write-audio.ts';

export interface SoundJob {
  /** The copies of one audio. Each is checked, in case its file has changed. */
  copies: AudioRef[];
  /** One for each sound of the audio. */
  files: { paths: string[]; tags: Tags }[];
  options: Encoding & { overwrite: boolean };
}

export type FileResult = WrittenAudio | { cause: string };

type Pieces = () => Iterable<Piece>;

/**
 * Audio of up to this many samples is decoded once for all its files. Longer audio is decoded again for each file, so
 * that it is never in memory as a whole.
 */
const MOST_HELD = 4_000_000;

/** Gives a result for each path. */
export function writeSound({ copies: [first, ...others], files, options }: SoundJob): FileResult[] {
  const { format, size } = first;
  const bytes = readAudio(first, scratchBytes(size));
  for (const copy of others) requireSameBytes(copy, bytes);
  const stream = keepsBytes(options) ? null : decoded(format, bytes, options);

  return files.flatMap(({ paths, tags }) => {
    const container = layOut(format, size, options, writesTags(options) ? tags : null);
    const pieces = stream ? pcmPieces({ ...stream, loop: tags.loop }, options) : storedPieces(format, bytes, options);
    return paths.map((path) => {
      try {
        return writeAudio({ path, overwrite: options.overwrite }, container, pieces);
      } catch (error) {
        return { cause: causeOf(error) };
      }
    });
  });
}

function storedPieces(format: Format, bytes: Uint8Array, encoding: Encoding): Pieces {
  return () => (fillsLastBlock(format, encoding) ? filled(format, bytes) : [bytes]).map((samples) => ({ samples }));
}

function pcmPieces(stream: Stream<Int16Array>, encoding: Encoding): Pieces {
  if (!converts(stream, encoding)) return () => Iterator.from(stream.pieces()).map((samples) => ({ samples }));
  const { frames, channels } = convertedShape(stream, encoding);
  if (frames * channels > MOST_HELD) return () => convert(stream, encoding);
  const held = Array.from(convert(stream, encoding), ({ samples, clipped }) => ({ samples, clipped }));
  return () => held;
}

function decoded(format: Format, bytes: Uint8Array, encoding: Encoding): Stream<Int16Array> {
  const { range = { start: 0, end: Infinity } } = encoding;
  const shape = storedShape(format, bytes.length, encoding);
  if (shape.frames === 0) throw new Error('the range lies past its end');
  requireRoom(convertedShape(shape, encoding));
  if (frameCount(format, bytes.length) * format.channels <= MOST_HELD) {
    const { samples } = slice(decode(format, bytes, scratchSamples), range);
    return { ...shape, pieces: () => [samples] };
  }
  function* pieces(): Generator<Int16Array> {
    let passed = 0;
    for (const samples of decodePieces(format, bytes, scratchSamples)) {
      const [from, to] = [range.start, range.end].map((frame) => Math.max(0, frame * format.channels - passed));
      yield samples.subarray(from, to);
      passed += samples.length;
    }
  }
  return { ...shape, pieces };
}
