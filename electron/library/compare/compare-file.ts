import { compare, IDENTICAL, type Comparison } from '../../../shared/audio/compare.ts';
import { readAudioFile } from '../audio-files/read.ts';
import { decodeAudio, type AudioRef } from '../install/audio.ts';

/** Each sound as A, with the user's file as B. */
export async function compareWithFile({ sounds, path }: { sounds: AudioRef[]; path: string }): Promise<Comparison[]> {
  const file = await readAudioFile(path);
  return sounds.map((audio) => (file.hash && file.hash === audio.hash ? IDENTICAL : compare(decodeAudio(audio), file)));
}
