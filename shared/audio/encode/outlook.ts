import { STEPS } from '../ima4.ts';
export const RUNGS = STEPS.length;
const RATIO = 1.1;
const SQUARES = Float64Array.from(STEPS, (step) => step * step);
export const RUNG_OF = new Uint8Array(1 << 17).map((_, size) =>
  Math.max(0, Math.round(Math.log((size || 1) / 7.3) / Math.log(RATIO))),
);
export const outlook = new Float32Array(1025 * RUNGS);
export interface Model {
  cost: Float64Array;
  rise: Int32Array;
  part: Float64Array;
  floor: number;
}
/** unit: quantiser's spacing in steps; offset: first level */
export function modelOf(rises: number[], unit: number, offset: number, blur: number, floor: number): Model {
  const m = { cost: new Float64Array(256), rise: new Int32Array(256), part: new Float64Array(256), floor };
  for (let k = 0; k < 256; k++) {
    const u = RATIO ** (k - 128) / unit - offset;
    let rise = 0,
      cost = 0;
    const N = [-1.53, -0.89, -0.49, -0.16, 0.16, 0.49, 0.89, 1.53];
    for (const n of N) {
      const v = Math.abs(u + offset + n * blur) - offset;
      rise += rises[Math.max(0, Math.min(7, Math.round(v)))] / N.length;
      cost += (0.06 + 1 * Math.max(0, v - 7.3) ** 2) / N.length;
    }
    m.cost[k] = cost * unit * unit;
    m.rise[k] = Math.floor(rise);
    m.part[k] = rise - Math.floor(rise);
  }
  return m;
}
const G = 0.95;
export function foresee(sizes: Int32Array, count: number, { cost, rise, part, floor }: Model): void {
  outlook.fill(0, count * RUNGS, (count + 1) * RUNGS);
  for (let t = count - 1; t >= 0; t--) {
    const k = RUNG_OF[sizes[t]] + 128;
    const next = (t + 1) * RUNGS;
    for (let s = floor; s < RUNGS; s++) {
      const to = Math.max(floor, Math.min(RUNGS - 2, s + rise[k - s]));
      const a = outlook[next + to];
      outlook[t * RUNGS + s] = SQUARES[s] * cost[k - s] + G * (a + (outlook[next + to + 1] - a) * part[k - s]);
    }
  }
}
