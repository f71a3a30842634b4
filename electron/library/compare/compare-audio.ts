import { compare, compareBriefly, IDENTICAL, type Comparison } from '../../../shared/audio/compare.ts';
import { decodeAudio, type AudioRef } from '../install/audio.ts';

interface Sides {
  a: AudioRef;
  b: AudioRef;
}

export function compareAudio({ a, b }: Sides): Comparison {
  return a.hash !== null && a.hash === b.hash ? IDENTICAL : compare(decodeAudio(a), decodeAudio(b));
}

export function compareAudioBriefly({ a, b }: Sides): Comparison | null {
  return compareBriefly(decodeAudio(a), decodeAudio(b));
}
