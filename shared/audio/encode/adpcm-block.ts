import { adapt, ADAPTATION, STANDARD_COEFFICIENTS } from '../adpcm.ts';
import { STEPS } from '../ima4.ts';
import { bestPath, clamp, errors, histories, MOST_FRAMES, prune, setBranch, startPath, steps, trace } from './beam.ts';
import { Outlook, RUNG_OF, rungsIn } from './outlook.ts';

const FACTORS = Int32Array.from(ADAPTATION);
const LOWEST_RUNG = RUNG_OF[16];
const FIRST_STEPS = STEPS.slice(LOWEST_RUNG);
/** Every first step gets a chance in these frames, however narrow the search is. */
const OPENING = { frames: 8, width: 24 };
/** A header keeps the step in 16 bits. A decoder may do so too, so no path may have a larger one. */
const MOST_STEP = 32767;

const outlook = new Outlook({
  spacing: 1,
  first: 0,
  climbs: ADAPTATION.map((factor) => rungsIn(factor / 256)),
  lowestRung: LOWEST_RUNG,
});
const scratch = new Int32Array(MOST_FRAMES);

/** One channel of a block. Its first two samples are stored as they are. */
export interface Block {
  predictor: number;
  step: number;
  nibbles: Uint8Array;
  error: number;
}

/** How far each sample is from its prediction. The next call overwrites the result. */
export function missesOf(wanted: Int16Array, predictor: number): Int32Array {
  const coef1 = STANDARD_COEFFICIENTS[predictor * 2];
  const coef2 = STANDARD_COEFFICIENTS[predictor * 2 + 1];
  const misses = scratch.subarray(0, wanted.length - 2);
  for (let i = 0; i < misses.length; i++)
    misses[i] = Math.abs(wanted[i + 2] - ((wanted[i + 1] * coef1 + wanted[i] * coef2) >> 8));
  return misses;
}

/** The best block with this predictor that a search of about `width` paths finds. */
export function searchBlock(wanted: Int16Array, predictor: number, width: number): Block {
  const coef1 = STANDARD_COEFFICIENTS[predictor * 2];
  const coef2 = STANDARD_COEFFICIENTS[predictor * 2 + 1];
  const nibbles = new Uint8Array(wanted.length - 2);
  outlook.foresee(missesOf(wanted, predictor));
  let paths = outlook.highest - LOWEST_RUNG + 1;
  for (let path = 0; path < paths; path++) startPath(path, (wanted[1] << 16) | (wanted[0] & 0xffff), FIRST_STEPS[path]);
  for (let frame = 0; frame < nibbles.length; frame++) {
    // Samples count as the same within about a tenth of a step.
    const grain = (1 << (28 - Math.clz32(steps[0]))) - 1;
    const branches = branch(frame, paths, wanted[frame + 2], coef1, coef2);
    paths = prune(frame, branches, frame < OPENING.frames ? Math.max(width, OPENING.width) : width, grain);
  }
  const best = bestPath(paths);
  return { predictor, step: FIRST_STEPS[trace(best, nibbles)], nibbles, error: errors[best] };
}

/** Gives each path the nibbles on either side of the target, and returns the number of branches. */
function branch(frame: number, paths: number, target: number, coef1: number, coef2: number): number {
  // Only a large nibble raises the step, so before an attack the best path also tries nibbles that are wrong for now.
  // It does the same where its step is so large that the nearest nibbles might both overflow it.
  const best = bestPath(paths);
  const bold = wantsLargerStep(frame + 1, steps[best]) || steps[best] * 3 > MOST_STEP ? best : -1;
  let branches = 0;
  for (let path = 0; path < paths; path++) {
    const history = histories[path];
    const step = steps[path];
    const error = errors[path];
    const guess = (Math.imul(history >> 16, coef1) + Math.imul((history << 16) >> 16, coef2)) >> 8;
    const below = (((target - guess) / step + 8) | 0) - 8;
    const first = path === bold || below < -8 ? -8 : below > 6 ? 6 : below;
    const last = path === bold ? 7 : first + 1;
    for (let delta = first; delta <= last; delta++) {
      const nibble = delta & 15;
      const sample = clamp((guess + Math.imul(delta, step)) | 0);
      const next = adapt(step, FACTORS[nibble]);
      if (next > MOST_STEP) continue;
      const miss = target - sample;
      setBranch(
        branches++,
        (sample << 16) | (history >>> 16),
        next,
        (path << 4) | nibble,
        error + miss * miss,
        outlook.at(frame + 1, RUNG_OF[next]),
      );
    }
  }
  return branches;
}

function wantsLargerStep(frame: number, step: number): boolean {
  return outlook.at(frame, RUNG_OF[step]) - outlook.at(frame, RUNG_OF[step] + 4) > (step * step) / 2;
}
