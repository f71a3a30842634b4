import { isFilteredCopy, losesTreble } from './bands.ts';
import { type Fit, fit, LEAST_FRAMES, overlap } from './fit.ts';
import { excerptOf, findLag } from './lag.ts';
import { framesOf, slice, type FrameRange, type Pcm } from './pcm.ts';
import { addResampled } from './resample.ts';
import { saturate } from './saturate.ts';

export interface Alignment extends Fit {
  /** Seconds by which the recording starts later in B. */
  offset: number;
}

/** If the residual is above this, a shift by a fraction of a frame can't make the sounds match. */
const HOPELESS_DB = 0;
/** Two sounds that are not the same recording count as an edit if their residual is below this. */
const ALIKE_DB = -6;
/** A tiny delay that makes the resampler filter a sound. Without any delay, it would only copy the frames. */
const NUDGE = 1e-6;
/** A mono sound matches a stereo one only if neither channel has this many times the energy of the other. */
const LOPSIDED = 4;
const BLOCK_FRAMES = 65_536;

/** Finds A in B, at the lower of their rates and channel counts, since a conversion keeps no more than that. */
export function align(a: Pcm, b: Pcm, search: boolean): Alignment | null {
  const shape = {
    rate: Math.min(a.rate, b.rate),
    channels: Math.min(a.channels, b.channels),
    filter: a.rate !== b.rate,
  };
  const [x, y] = [conform(a, shape), conform(b, shape)];
  const [shorter, longer] = [framesOf(x), framesOf(y)].sort((p, q) => p - q);
  if (shorter < LEAST_FRAMES && longer - shorter >= LEAST_FRAMES) return null;

  const balanced = a.channels === b.channels || isBalanced(a.channels === 2 ? a : b);
  // The common format hides a dead channel, and the treble that the lower rate lacks.
  const isSame = ({ same, residualDb }: Fit): boolean =>
    same && balanced && ![a, b].some((pcm) => losesTreble(pcm, shape.rate, residualDb));
  const inPlace = fit(...overlap(x, y, 0));
  if (inPlace.same) return { ...inPlace, same: isSame(inPlace), offset: 0 };
  if (shorter < LEAST_FRAMES || !search) return null;

  const lag = findLag(x, y);
  const fraction = shape.filter ? findFraction(a, y, shape, lag, excerptOf(x, y, lag)) : 0;
  const parts = overlap(fraction === 0 ? x : conform(a, shape, fraction), y, lag);
  const best = lag === 0 && fraction === 0 ? inPlace : fit(...parts);
  const found = { ...best, same: isSame(best), offset: (lag + fraction) / shape.rate };
  if (best.same || best.residualDb <= ALIKE_DB) return found;
  // A filter turns the phase of the loudest bands, which looks like a delay.
  if (isFilteredCopy(...overlap(x, y, 0))) return { ...inPlace, offset: 0 };
  return lag !== 0 && isFilteredCopy(...parts) ? found : null;
}

/** A cut made at the higher rate falls between the frames of the lower. */
function findFraction(a: Pcm, b: Pcm, shape: CommonFormat, lag: number, { start, end }: FrameRange): number {
  const target = slice(b, { start: start + lag, end: end + lag });
  const residualAt = (fraction: number): number =>
    fit(mixed(shape, end - start, [{ pcm: a, delay: fraction - start, gain: 1 }]), target).residualDb;
  let best = { fraction: 0, residualDb: residualAt(0) };
  for (let step = 1 / 2; best.residualDb < HOPELESS_DB && step >= 1 / 16; step /= 2) {
    for (const fraction of [best.fraction - step, best.fraction + step]) {
      const residualDb = residualAt(fraction);
      if (residualDb < best.residualDb) best = { fraction, residualDb };
    }
  }
  return best.fraction;
}

function isBalanced({ samples }: Pcm): boolean {
  const energies = [0, 0];
  for (let i = 0; i < samples.length; i++) energies[i & 1] += samples[i] * samples[i];
  return Math.max(...energies) <= LOPSIDED * Math.min(...energies);
}

export interface CommonFormat {
  rate: number;
  channels: number;
  /**
   * If one of two sounds is resampled, both must be filtered. Otherwise the treble that the filter removes would count
   * as a difference.
   */
  filter: boolean;
}

/** The sum of sounds that are each `delay` frames late. It is made in blocks, so only the result takes memory. */
export function mixed(shape: CommonFormat, frames: number, parts: { pcm: Pcm; delay: number; gain: number }[]): Pcm {
  const { rate, channels, filter } = shape;
  const samples = new Int16Array(frames * channels);
  for (let start = 0; start < frames; start += BLOCK_FRAMES) {
    const block = new Float32Array(Math.min(BLOCK_FRAMES, frames - start) * channels);
    for (const { pcm, delay, gain } of parts) {
      const speed = pcm.rate / rate;
      addResampled(block, channels, pcm, (start + (filter ? NUDGE : 0) - delay) * speed, speed, gain);
    }
    samples.set(saturate(block).samples, start * channels);
  }
  return { rate, channels, samples };
}

function conform(pcm: Pcm, shape: CommonFormat, delay = 0): Pcm {
  if (!shape.filter && shape.channels === pcm.channels) return pcm;
  return mixed(shape, Math.ceil((framesOf(pcm) * shape.rate) / pcm.rate), [{ pcm, delay, gain: 1 }]);
}
