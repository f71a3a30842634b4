// The search sees only a few frames ahead, but a step takes longer to grow for a coming attack, or to shrink after one.
// The outlook is a rough forecast of the error still to come, for each frame and each size of step.
import { STEPS } from '../ima4.ts';
import { MOST_FRAMES } from './beam.ts';

/** Sizes are counted in rungs, each a tenth above the last. IMA4's step indexes are such rungs already. */
const RUNG_RATIO = 1.1;
const LOWEST_SIZE = 7.3;
const RUNGS = STEPS.length;
/** A row has spare cells, so that a step may fall one rung below the lowest or climb above the highest. */
const MOST_CLIMB = 11;
const ROW = 1 + RUNGS + MOST_CLIMB;
const SQUARES = Float64Array.from(STEPS, (step) => step * step);
/** The rung of each size that a difference between 16-bit samples and their prediction can have. */
export const RUNG_OF = new Uint8Array(1 << 17).map((_, size) => Math.max(0, Math.round(rungsIn(size / LOWEST_SIZE))));
/** Added to a number of rungs, so that it can index a table. */
const MIDDLE = 128;

// Found by trial on recordings.
const ROUNDING_COST = 0.025;
const OVERLOAD_COST = 0.25;
const OVERLOAD_LEVEL = 7.3;
const TRUST = 0.98;
/** Earlier errors blur what a nibble has to cover. These are eight equally likely amounts, in quantiser levels. */
const BLUR = [-0.7, -0.4, -0.22, -0.07, 0.07, 0.22, 0.4, 0.7];

/** How a codec's nibbles behave. */
interface Quantiser {
  /** The distance between two levels, in steps. */
  spacing: number;
  /** The smallest level, in spacings. */
  first: number;
  /** By level: the rungs that the step then climbs. */
  climbs: number[];
  lowestRung: number;
}

export function rungsIn(ratio: number): number {
  return Math.log(ratio) / Math.log(RUNG_RATIO);
}

export class Outlook {
  private readonly table = new Float32Array((MOST_FRAMES + 1) * ROW);
  /** These two are indexed by the number of rungs that a miss is above the step. */
  private readonly costs = new Float64Array(MIDDLE * 2);
  private readonly climbs = new Int32Array(MIDDLE * 2);
  private readonly lowest: number;
  /** The largest useful step is this many rungs below the largest miss. */
  private readonly reach: number;
  /** The largest step that is useful for the misses of the latest forecast. */
  highest = 0;

  constructor({ spacing, first, climbs, lowestRung }: Quantiser) {
    this.lowest = lowestRung;
    this.reach = Math.round(rungsIn(spacing * 2));
    for (let above = 0; above < MIDDLE * 2; above++) {
      const levels = BLUR.map((blur) => Math.abs(RUNG_RATIO ** (above - MIDDLE) / spacing + blur) - first);
      const mean = (of: (level: number) => number): number =>
        levels.reduce((sum, level) => sum + of(level), 0) / levels.length;
      this.climbs[above] = Math.round(mean((level) => climbs[Math.max(0, Math.min(7, Math.round(level)))]));
      this.costs[above] =
        spacing ** 2 * mean((level) => ROUNDING_COST + OVERLOAD_COST * Math.max(0, level - OVERLOAD_LEVEL) ** 2);
    }
  }

  /** Works backwards through `misses`, which say how far each frame is from its prediction. */
  foresee(misses: Int32Array): void {
    const { table, costs, climbs, lowest } = this;
    let largest = 0;
    for (let frame = 0; frame < misses.length; frame++) largest = Math.max(largest, misses[frame]);
    const highest = (this.highest = Math.max(lowest + 1, Math.min(RUNGS - 1, RUNG_OF[largest] - this.reach)));
    table.fill(0, misses.length * ROW, (misses.length + 1) * ROW);
    for (let frame = misses.length - 1; frame >= 0; frame--) {
      const miss = RUNG_OF[misses[frame]] + MIDDLE;
      const row = frame * ROW + 1;
      for (let rung = lowest; rung <= highest; rung++) {
        const above = (miss - rung) | 0;
        table[(row + rung) | 0] = SQUARES[rung] * costs[above] + TRUST * table[(row + ROW + rung + climbs[above]) | 0];
      }
      table[row + lowest - 1] = table[row + lowest];
      for (let rung = highest + 1; rung <= highest + MOST_CLIMB; rung++) table[row + rung] = table[row + highest];
    }
  }

  /** The error to expect from `frame` on, with a step of that rung. */
  at(frame: number, rung: number): number {
    return this.table[(frame * ROW + 1 + Math.min(rung, this.highest)) | 0];
  }
}
