import { decode } from '../../../shared/audio/decode.ts';
import { slice } from '../../../shared/audio/pcm.ts';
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

/** Decodes an audio once, and writes it to each of its files. */
export function writeSound(job: SoundJob): (Written | { cause: string })[] {
  const [first, ...others] = job.copies;
  const { format, size } = first;
  let data = readAudio(first, scratchBytes(size));
  for (const copy of others) requireSameBytes(copy, data);
  if (!keepsBytes(job)) {
    const pcm = decode(format, data, scratchSamples);
    data = bytesOf((job.range ? slice(pcm, job.range) : pcm).samples);
    if (data.length === 0) throw new Error('the range lies past its end');
  }
  return job.files.flatMap(({ paths, tags }) => {
    const { head, tail } = layOut(format, size, job, tags);
    return paths.map((path) => {
      try {
        return writeWhole({ path, overwrite: job.overwrite }, () => [head, data, tail]);
      } catch (error) {
        return { cause: causeOf(error) };
      }
    });
  });
}
