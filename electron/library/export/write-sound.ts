import { decode, decodePieces, frameCount } from '../../../shared/audio/decode.ts';
import type { Format } from '../../../shared/audio/format.ts';
import { slice, type FrameRange } from '../../../shared/audio/pcm.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { causeOf } from '../errors.ts';
import { readAudio, requireSameBytes, type AudioRef } from '../install/audio.ts';
import { scratchBytes, scratchSamples } from '../workers/scratch.ts';
import { bytesOf, keepsBytes, layOut, type Encoding } from './encoding.ts';
import { writeWhole, type Written } from './writer.ts';

export interface SoundJob extends Encoding {
  /** Copies of one audio. All must still hold it. */
  copies: AudioRef[];
  /** One for each sound of the audio. */
  files: { paths: string[]; tags: Tags | null }[];
  overwrite: boolean;
}

/** Up to this many samples are decoded once for all their files. More are decoded for each, and never held whole. */
const MOST_HELD = 4_000_000;

export function writeSound(job: SoundJob): (Written | { cause: string })[] {
  const [first, ...others] = job.copies;
  const { format, size } = first;
  const bytes = readAudio(first, scratchBytes(size));
  for (const copy of others) requireSameBytes(copy, bytes);
  const data = keepsBytes(job) ? (): Uint8Array[] => [bytes] : pcmData(format, bytes, job.range);

  return job.files.flatMap(({ paths, tags }) => {
    const { head, tail } = layOut(format, size, job, tags);
    function* content(): Generator<Uint8Array> {
      yield head;
      yield* data();
      yield tail;
    }
    return paths.map((path) => {
      try {
        return writeWhole({ path, overwrite: job.overwrite }, content);
      } catch (error) {
        return { cause: causeOf(error) };
      }
    });
  });
}

function pcmData(
  format: Format,
  bytes: Uint8Array,
  range: FrameRange = { start: 0, end: Infinity },
): () => Iterable<Uint8Array> {
  const { channels } = format;
  const frames = frameCount(format, bytes.length);
  if (range.start >= Math.min(frames, range.end)) throw new Error('the range lies past its end');
  if (frames * channels <= MOST_HELD) {
    const whole = bytesOf(slice(decode(format, bytes, scratchSamples), range).samples);
    return () => [whole];
  }
  return function* () {
    let passed = 0;
    for (const samples of decodePieces(format, bytes, scratchSamples)) {
      const [from, to] = [range.start, range.end].map((frame) => Math.max(0, frame * channels - passed));
      yield bytesOf(samples.subarray(from, to));
      passed += samples.length;
    }
  };
}
