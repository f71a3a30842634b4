import { realTransformOf } from '../../fft.ts';
import type { Pcm } from '../../pcm.ts';
import { analyser, FRAME, powerOf, QUIET, smooth } from './frames.ts';
import { sketched, type Placement } from './placement.ts';

/** Lags are counted in quarters of a frame. */
export const FINE = 4;
export const LAGS = FRAME * FINE;
const WHITENING_BINS = 3;
/** Where a filter or a cut has emptied the clip, whitening stops at this share of the sound's own power. */
const FAINTEST = 0.03;

const analyse = analyser();
const fft = realTransformOf(LAGS);
const [cross, lagged] = [new Float64Array(LAGS + 2), new Float64Array(LAGS)];
const [power, around] = [new Float32Array(FRAME / 2), new Float32Array(FRAME / 2)];

interface Correlation {
  /** Each piece's correlation with the whitened clip, at every lag. */
  tables: Float32Array[];
  /** The variance of their sum, if the sound is not there. */
  variance: number;
  /** The frames in one of the waves that carry the correlation. */
  period: number;
}

export function correlate(clip: Float32Array, sound: Pcm, placement: Placement, centres: number[]): Correlation {
  const pieces = centres.map((centre) => {
    const alone = sketched(sound, placement, { start: centre - FRAME / 2, end: centre + FRAME / 2 });
    return { heard: analyse(clip, centre).slice(0, FRAME), own: analyse(alone, FRAME / 2).slice(0, FRAME) };
  });
  const energy = (side: 'heard' | 'own'): number => pieces.reduce((sum, piece) => sum + energyOf(piece[side]), 0);
  const faintest = (FAINTEST * energy('heard')) / energy('own');
  let [variance, moment] = [0, 0];
  const tables = pieces.map(({ heard, own }) => {
    smooth(powerOf(heard, power), WHITENING_BINS, around);
    powerOf(own, power);
    cross.fill(0);
    for (let bin = 1, i = 2; bin < FRAME / 2; bin++, i += 2) {
      const weight = 1 / (around[bin] + faintest * power[bin] + QUIET);
      cross[i] = weight * (heard[i] * own[i] + heard[i + 1] * own[i + 1]);
      cross[i + 1] = weight * (heard[i + 1] * own[i] - heard[i] * own[i + 1]);
      // The inverse counts each bin twice, once for its mirror image.
      const share = (4 * (cross[i] ** 2 + cross[i + 1] ** 2)) / LAGS ** 2;
      variance += share;
      moment += share * bin ** 2;
    }
    fft.inverse(lagged, cross);
    return new Float32Array(lagged);
  });
  return { tables, variance, period: FRAME / Math.sqrt(moment / variance) };
}

function energyOf(spectrum: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < spectrum.length; i++) sum += spectrum[i] ** 2;
  return sum;
}
