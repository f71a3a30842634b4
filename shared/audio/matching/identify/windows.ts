import type { FrameRange } from '../../pcm.ts';
import { RATE } from '../mono.ts';

const LONGEST = 8 * RATE;
/** Even a short clip has two windows, to keep two threads busy, if each can be this long. */
const SHORTEST = 2 * RATE;
/** A patch's marks lie up to 1.5 s from its anchor, and more of a sound makes it surer. */
const CONTEXT = 2.5 * RATE;

/** A part of a clip that is searched by itself. */
export interface Window {
  /** The frame of the whole clip where `samples` start. */
  offset: number;
  samples: Float32Array;
  /** The part of `samples` that no other window searches. */
  range: FrameRange;
}

export function windowsOf(clip: Float32Array): Window[] {
  const length = Math.max(Math.ceil(clip.length / LONGEST), clip.length < 2 * SHORTEST ? 0 : 2);
  return Array.from({ length }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.round((edge * clip.length) / length));
    const offset = Math.max(0, start - CONTEXT);
    return { offset, samples: clip.slice(offset, end + CONTEXT), range: { start: start - offset, end: end - offset } };
  });
}
