import { decode } from '../../../shared/audio/decode.ts';
import { slice } from '../../../shared/audio/pcm.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { causeOf } from '../errors.ts';
import { readAudio, type AudioRef } from '../install/audio.ts';
import { scratchBytes, scratchSamples } from '../workers/scratch.ts';
import { bytesOf, keepsBytes, layOut, type Encoding } from './encoding.ts';
import { writeWhole, type Written } from './writer.ts';

export interface SoundJob extends Encoding {
  /** Copies of one audio. Each is checked against the hash, and the last is decoded. */
  copies: AudioRef[];
  files: { path: string; tags: Tags | null }[];
  overwrite: boolean;
}

/** Decodes an audio once, and writes it to each of its files. */
export function writeSound(job: SoundJob): (Written | { cause: string })[] {
  const [{ format, size }] = job.copies;
  let data: Uint8Array = scratchBytes(size);
  for (const copy of job.copies) readAudio(copy, data);
  if (!keepsBytes(job)) {
    const pcm = decode(format, data, scratchSamples);
    data = bytesOf((job.range ? slice(pcm, job.range) : pcm).samples);
    if (data.length === 0) throw new Error('the range lies past its end');
  }
  return job.files.map(({ path, tags }) => {
    try {
      const { head, tail } = layOut(format, size, job, tags);
      return writeWhole({ path, overwrite: job.overwrite }, () => [head, data, tail]);
    } catch (error) {
      return { cause: causeOf(error) };
    }
  });
}
