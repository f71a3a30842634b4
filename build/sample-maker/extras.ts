import { ENGINE_RATE } from '../../shared/playback/score.ts';
import type { Pcm } from '../../shared/audio/pcm.ts';
import { resample } from '../../shared/audio/resample.ts';
import type { Game } from './game.ts';
import { creak, latch } from './game/doors.ts';
import { swell, wander } from './synth/curves.ts';
import { inRoom, lowpass } from './synth/effects.ts';
import { hertzOf, pad } from './synth/instruments.ts';
import { fitted, mastered, pcmOf } from './synth/master.ts';
import { between, type Layer, mix, reseed, shaped, type Signal } from './synth/signal.ts';
import { BELL, noise, ring, scatter } from './synth/sources.ts';

const CLIP_SECONDS = 6.5;
/** What the clip holds: a sound, its start in seconds, and its pitch. */
const HEARD: [string, number, number][] = [
  ['door_open', 0.5, 1],
  ['rivet_shot2', 2.2, 1],
  ['fry_taunt1', 3.3, 1.14],
  ['pan_hit1', 5, 0.95],
];

function atPitch(input: Signal, pitch: number): Signal {
  const { samples } = resample({ ...pcmOf([input]), rate: ENGINE_RATE * pitch }, ENGINE_RATE);
  return Float32Array.from(samples, (sample) => sample / 32768);
}

/** As from a video of the game: some of its sounds, under music and noise that are not the game's. */
export function clip({ recordings }: Game): Pcm {
  reseed('clip');
  const chord = ['E3', 'B3', 'E4', 'G#4'].map((note): Layer => [pad(hertzOf(note), CLIP_SECONDS), 0.03]);
  const traffic = shaped(lowpass(noise(CLIP_SECONDS), 1800), wander(0.03, 0.07, 1));
  const sounds = HEARD.map(([name, start, pitch]): Layer => [atPitch(recordings[name][0], pitch), 0.8, start]);
  return pcmOf([shaped(fitted(mix(...chord, [traffic], ...sounds), CLIP_SECONDS), swell(CLIP_SECONDS, 0.1, 0.4))]);
}

/** A shop's door with its bell, in stereo at 44.1 kHz as a user's file would be. */
export function replacement(): Pcm {
  reseed('replacement');
  const bell = scatter(0.45, 6, () => ring(1.1, between(1310, 1325), BELL));
  const dry = mix([latch(520), 0.7], [creak(0.9, 95), 0.55, 0.1], [bell, 0.6, 0.3]);
  return resample(pcmOf([0, 1].map(() => fitted(mastered(inRoom(dry, 0.5, 0.25), -8), 1.6))), 44_100);
}
