import { execFileSync } from 'node:child_process';
import { driven, echoed, highpass, lowpass } from './effects.ts';
import { shaped, type Signal, TURN } from './signal.ts';

const WAV_HEADER_SIZE = 44;

/** Each speaker has the options of an eSpeak NG voice, and what its own loudspeaker does to that. */
const CAST = {
  Alpha: ['-v en-gb+f2 -p 42 -s 150', (voice) => echoed(driven(highpass(voice, 220), 2.2), 0.085, 0.2, 2)],
  Wren: [
    '-v en-us+f4 -p 72 -s 168',
    (voice) => shaped(driven(voice, 1.8), (time) => 1 + 0.3 * Math.sin(TURN * 70 * time)),
  ],
  Fry: ['-v en-us+m3 -p 12 -s 140', (voice) => driven(echoed(voice, 0.006, 0.5, 5), 2)],
  Sentry: ['-v en-us+klatt -p 25 -s 155', (voice) => driven(highpass(voice, 450, 1.5), 2.5)],
} satisfies Record<string, [string, (voice: Signal) => Signal]>;

export type Speaker = keyof typeof CAST;

/** eSpeak NG writes 16-bit mono at the game's own rate. */
export function spoken(speaker: Speaker, words: string): Signal {
  const [options, colour] = CAST[speaker];
  const wav = execFileSync('espeak-ng', [...options.split(' '), '-a', '60', '--stdout', words]);
  const samples = new Int16Array(Uint8Array.from(wav.subarray(WAV_HEADER_SIZE)).buffer);
  return lowpass(colour(Float32Array.from(samples, (sample) => sample / 32768)), 5500);
}
