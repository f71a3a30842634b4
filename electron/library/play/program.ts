import { compare } from '../../../shared/audio/compare.ts';
import { difference } from '../../../shared/audio/difference.ts';
import { mix } from '../../../shared/audio/mixer.ts';
import { framesOf, slice, type FrameRange, type Pcm } from '../../../shared/audio/pcm.ts';
import type { Saturated } from '../../../shared/audio/saturate.ts';
import type { Shape } from '../../../shared/playable.ts';
import { channelsOf, loops } from '../../../shared/playback/rules.ts';
import { lengthOf, schedule, type Performance } from '../../../shared/playback/schedule.ts';
import { ENGINE_RATE, type Score } from '../../../shared/playback/score.ts';
import { decodeAudio, type AudioRef } from '../install/audio.ts';
import { DecodedCache } from './decoded-cache.ts';

/** Something to hear, with all that a worker needs to produce it. */
export type Program =
  | { kind: 'sound'; audio: AudioRef; rate?: number }
  | { kind: 'cue'; score: Score; audio: Record<number, AudioRef>; performance: Performance }
  | { kind: 'difference'; a: AudioRef; b: AudioRef };

export interface Signal extends Shape {
  blocks(range: FrameRange): Iterable<Saturated>;
}

const decoded = new DecodedCache();

/** Playback, pictures and renders all take their samples from here, so what is heard is what is written. */
export function signalOf(program: Program): Signal {
  decoded.beginRequest();
  if (program.kind === 'cue') {
    const { score, audio, performance } = program;
    const channels = channelsOf(score);
    // An ambient that has only details may be silent at the moment when it is stopped, or all the time.
    const stop = loops(score) ? performance.stopAt : 0;
    return {
      rate: ENGINE_RATE,
      channels,
      frames: stop === Infinity ? stop : Math.max(stop, lengthOf(schedule(score, performance))),
      blocks: (range) => mix(schedule(score, performance), (sound) => pcmOf(audio[sound]), channels, range),
    };
  }
  const pcm = program.kind === 'sound' ? pcmOf(program.audio) : differenceOf(program.a, program.b);
  return {
    rate: (program.kind === 'sound' && program.rate) || pcm.rate,
    channels: pcm.channels,
    frames: framesOf(pcm),
    blocks: (range) => [{ samples: slice(pcm, range).samples, clipped: 0 }],
  };
}

function pcmOf(audio: AudioRef): Pcm {
  return decoded.get(keyOf(audio), () => decodeAudio(audio));
}

function differenceOf(a: AudioRef, b: AudioRef): Pcm {
  return decoded.get(`${keyOf(b)} - ${keyOf(a)}`, () => difference(pcmOf(a), pcmOf(b), compare(pcmOf(a), pcmOf(b))));
}

function keyOf(audio: AudioRef): string {
  return audio.hash ?? JSON.stringify(audio);
}
