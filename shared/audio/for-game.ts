import { ENGINE_RATE } from '../playback/score.ts';
import { blockFrames } from './adpcm.ts';
import { framesOf, type Pcm } from './pcm.ts';
import { addResampled } from './resample.ts';
import { saturate } from './saturate.ts';

/** How a user's audio is to enter the game. */
export interface Recipe {
  /** Null keeps the file's own count. */
  channels: number | null;
  /** In decibels. */
  gain: number;
  loop: boolean;
}

export interface GameReady extends Pcm {
  clipped: number;
  /** The largest sample before any was clipped, where 1 is full scale. */
  peak: number;
}

const BLOCK_FRAMES = blockFrames(512, 1);

/** Audio at the engine's rate, with the recipe's channels and gain. */
export function forGame(pcm: Pcm, recipe: Recipe): GameReady {
  const channels = recipe.channels ?? pcm.channels;
  const gain = 10 ** (recipe.gain / 20);
  const given = framesOf(pcm);
  const exact = Math.max(1, Math.round((given * ENGINE_RATE) / pcm.rate));
  const frames = recipe.loop ? storableLength(exact, channels) : exact;
  const out = new Float32Array(frames * channels);

  if (pcm.rate === ENGINE_RATE || !recipe.loop) {
    addResampled(out, channels, pcm, 0, pcm.rate / ENGINE_RATE, gain);
    // A loop may gain one frame. That frame is the mean of its last frame and its first.
    for (let i = exact * channels; i < out.length; i++) out[i] = (out[i - channels] + out[i % channels]) / 2;
  } else {
    // The loop is stretched to exactly the new length. It is also added before and after itself, so that the filter
    // sees no edge.
    for (const position of [0, given, -given]) addResampled(out, channels, pcm, position, given / frames, gain);
  }
  const peak = out.reduce((largest, sample) => Math.max(largest, Math.abs(sample)), 0) / 32768;
  return { rate: ENGINE_RATE, channels, peak, ...saturate(out) };
}

/** An MS ADPCM block holds at least two frames, and in mono an even number. */
function storableLength(frames: number, channels: number): number {
  return frames + Number(channels === 1 ? frames % 2 === 1 : frames % BLOCK_FRAMES === 1);
}
