/** The workers' tasks for audio that has no fingerprint in the index. */
import { describe } from '../../../shared/audio/matching/alike/describe.ts';
import { readAudioFile } from '../audio-files/read.ts';
import { decodeAudio, type AudioRef } from '../install/audio.ts';

export function traitsOfAudio(audio: AudioRef): number[] {
  return [...describe(decodeAudio(audio)).traits];
}

export async function traitsOfFile(path: string): Promise<number[]> {
  return [...describe(await readAudioFile(path)).traits];
}
