/** Finds edits of a moment or of one channel, which barely move the residual of a whole sound. */
import { framesOf, type Pcm } from './pcm.ts';
import { addTo, levelChange, matched, residualOf, type Sums } from './sums.ts';

const WINDOW_SECONDS = 0.012;
/** A codec leaves noise up to this size, in units of a 16-bit sample, even in silence. */
export const IDLE_LEVEL = 40;

// Energies below are ratios. `audible` is relative to the sound's mean, and `masked` to what both sounds have nearby.
/** An edit must be `OVER_NOISE` times as strong as the steady noise, which we assume is at most `LOUDEST_NOISE`. */
const [OVER_NOISE, LOUDEST_NOISE] = [4, 0.1];
/** A gap or a click: one side has far more than the other. */
const GAP = { ratio: 10, audible: 0.001, masked: 0.15, reach: 4 };
/** Other audio in the same place. */
const REPLACED = { windows: 6, audible: 0.01, residual: 0.7 };
/** The same audio, louder or quieter. */
const LEVEL = { windows: 8, audible: 0.01, decibels: 3 };

/** One channel of two sounds of equal shape and length, in short windows. */
export class Windows {
  readonly length: number;
  readonly frames: number;
  readonly whole: Sums = { aa: 0, ab: 0, bb: 0 };
  readonly #sums: Float32Array;

  constructor(a: Pcm, b: Pcm, channel: number) {
    this.frames = Math.max(64, Math.round(a.rate * WINDOW_SECONDS));
    this.length = Math.ceil(framesOf(a) / this.frames);
    this.#sums = new Float32Array(this.length * 3);
    const size = this.frames * a.channels;
    for (let i = 0; i < this.length; i++) {
      const sums = sumsOf(a.samples, b.samples, i * size + channel, (i + 1) * size, a.channels);
      this.#sums[i * 3] = sums.aa;
      this.#sums[i * 3 + 1] = sums.ab;
      this.#sums[i * 3 + 2] = sums.bb;
      addTo(this.whole, sums);
    }
  }

  at(index: number, gain: number): Sums {
    return matched({ aa: this.#sums[index * 3], ab: this.#sums[index * 3 + 1], bb: this.#sums[index * 3 + 2] }, gain);
  }

  /** The windows from `start` to `end` that exist. */
  between(start: number, end: number, gain: number): Sums[] {
    const found = [];
    for (let i = Math.max(0, start); i < Math.min(end, this.length); i++) found.push(this.at(i, gain));
    return found;
  }
}

/** `mean` is the energy of an average window of B, over all channels. */
export function hasEditedStretch(windows: Windows, gain: number, mean: number): boolean {
  const idle = windows.frames * (IDLE_LEVEL * Math.max(1, Math.abs(gain))) ** 2;
  const residuals = new Float32Array(windows.length).map((_, i) => residualOf(windows.at(i, gain))).sort();
  // Steady noise, such as that of 8-bit samples, fills the pauses of one side only.
  const noise = Math.min(OVER_NOISE * residuals[Math.floor(windows.length / 4)], LOUDEST_NOISE * mean);
  for (let i = 0, replaced = 0; i < windows.length; i++) {
    const sums = windows.at(i, gain);
    const [quieter, louder] = [Math.min(sums.aa, sums.bb), Math.max(sums.aa, sums.bb)];
    const heard = (share: number): boolean => louder > Math.max(idle, noise, share * mean);

    replaced = heard(REPLACED.audible) && residualOf(sums) > REPLACED.residual * louder ? replaced + 1 : 0;
    if (replaced >= REPLACED.windows) return true;
    if (heard(GAP.audible) && louder > GAP.ratio * quieter) {
      const nearby = windows.between(i - GAP.reach, i + GAP.reach + 1, gain);
      if (nearby.every(({ aa, bb }) => louder > GAP.masked * Math.min(aa, bb))) return true;
    }
    if (heard(LEVEL.audible) && levelChange(sums) > LEVEL.decibels) {
      const run = windows.between(i, i + LEVEL.windows, gain);
      const changed = run.filter((one) => levelChange(one) > LEVEL.decibels);
      if (changed.length >= LEVEL.windows - 2) return true;
    }
  }
  return false;
}

function sumsOf(a: Int16Array, b: Int16Array, start: number, end: number, step: number): Sums {
  let aa = 0;
  let ab = 0;
  let bb = 0;
  for (let i = start, last = Math.min(a.length, end); i < last; i += step) {
    aa += a[i] * a[i];
    ab += a[i] * b[i];
    bb += b[i] * b[i];
  }
  return { aa, ab, bb };
}
