import { mixed } from './align.ts';
import type { Comparison } from './compare.ts';
import { framesOf, type Pcm } from './pcm.ts';

/** B minus the aligned, gain-matched A, at the lower of their rates, from B's start to the later end. */
export function difference(a: Pcm, b: Pcm, { gainDb, offset, inverted }: Comparison): Pcm {
  const rate = Math.min(a.rate, b.rate);
  const channels = Math.max(a.channels, b.channels);
  const shape = { rate, channels, filter: a.rate !== b.rate };
  const delay = shape.filter ? offset * rate : Math.round(offset * rate);
  const frames = Math.max(delay + (framesOf(a) * rate) / a.rate, (framesOf(b) * rate) / b.rate);

  return mixed(shape, Math.ceil(frames), [
    { pcm: b, delay: 0, gain: 1 },
    { pcm: a, delay, gain: 10 ** ((gainDb ?? 0) / 20) * (inverted ? 1 : -1) },
  ]);
}
