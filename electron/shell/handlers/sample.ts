import { join } from 'node:path';
import type { Handlers } from '../../../shared/api.ts';
import type { Audible } from '../audible.ts';
import { pathOf, SAMPLE } from '../launch.ts';

const FILES = { clip: 'try/clip.wav', replacement: 'try/project/door_open.wav' };

export function sampleHandlers({ files }: Audible): Handlers<'sampleFile'> {
  return { sampleFile: async (name) => (await files.add(join(pathOf(SAMPLE), FILES[name]))).id };
}
