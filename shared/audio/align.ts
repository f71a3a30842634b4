import { type Fit, fit, LEAST_FRAMES } from './fit.ts';
import { findLag } from './lag.ts';
import { framesOf, type Pcm } from './pcm.ts';
import { addResampled } from './resample.ts';
import { saturate } from './saturate.ts';

export interface Match extends Fit {
  /** Seconds by which the recording starts later in B. */
  offset: number;
}

/** Above this residual, no fraction of a frame makes a match. */
const HOPELESS_DB = 0;
/** Below this residual, what is not the same recording is an edit of it. */
const ALIKE_DB = -6;
/** Too little to matter, but off the whole frames that the resampler would copy. */
const NUDGE = 1e-6;

/** Finds A in B, at the lower of their rates and channel counts, since a conversion keeps no more than that. */
export function align(a: Pcm, b: Pcm, search: boolean): Match | null {
  const shape = {
    rate: Math.min(a.rate, b.rate),
    channels: Math.min(a.channels, b.channels),
    filter: a.rate !== b.rate,
  };
  const [x, y] = [conform(a, shape), conform(b, shape)];
  const [shorter, longer] = [framesOf(x), framesOf(y)].sort((p, q) => p - q);
  if (shorter < LEAST_FRAMES && longer - shorter >= LEAST_FRAMES) return null;

  const inPlace = fit(x, y, 0);
  if (inPlace.same) return { ...inPlace, offset: 0 };
  if (shorter < LEAST_FRAMES || !search) return null;

  const lag = findLag(x, y);
  let best = { ...fit(x, y, lag), fraction: 0 };
  // A cut made at the higher rate falls between the frames of the lower.
  for (let step = 1 / 2; shape.filter && best.residualDb < HOPELESS_DB && step >= 1 / 16; step /= 2) {
    for (const fraction of [best.fraction - step, best.fraction + step]) {
      const tried = fit(conform(a, shape, fraction), y, lag);
      if (tried.residualDb < best.residualDb) best = { ...tried, fraction };
    }
  }
  return best.same || best.residualDb <= ALIKE_DB ? { ...best, offset: (lag + best.fraction) / shape.rate } : null;
}

export interface Shape {
  rate: number;
  channels: number;
  /** Where one of two sounds is resampled both are filtered, or the filter's edge would count as a difference. */
  filter: boolean;
}

/** Adds a sound to `out`, `delay` frames late. */
export function addAs(out: Float32Array, shape: Shape, pcm: Pcm, delay: number, gain: number): void {
  const speed = pcm.rate / shape.rate;
  addResampled(out, shape.channels, pcm, ((shape.filter ? NUDGE : 0) - delay) * speed, speed, gain);
}

function conform(pcm: Pcm, shape: Shape, delay = 0): Pcm {
  const { rate, channels, filter } = shape;
  if (!filter && channels === pcm.channels) return pcm;
  const out = new Float32Array(Math.ceil((framesOf(pcm) * rate) / pcm.rate) * channels);
  addAs(out, shape, pcm, delay, 1);
  return { rate, channels, samples: saturate(out).samples };
}
