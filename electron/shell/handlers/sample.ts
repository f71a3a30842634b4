import { join } from 'node:path';
import type { Handlers } from '../../../shared/api.ts';
import type { AudioLookup } from '../audio-lookup.ts';
import { pathOf, SAMPLE } from '../launch.ts';

const FILES = { clip: 'try/clip.wav', replacement: 'try/project/door_open.wav' };

export function sampleHandlers({ files }: AudioLookup): Handlers<'sampleFile'> {
  return { sampleFile: async (name) => (await files.add(join(pathOf(SAMPLE), FILES[name]))).id };
}
