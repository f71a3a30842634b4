import { ANCHOR_SIZE, type Anchors, HEIGHT, sketchesMatch } from './anchors.ts';

/** Noise or another rate moves a peak by a frame or two. */
export const SLACK = 2;
/** A codec changes the height of a peak by less than this factor. */
const TOLERANCE = 1.25;
/** A match is looked into only if another comes within this many anchors. */
const FOLLOWING = 8;
const LEAST: Shares = { overlap: 0.75, met: 0.08, span: 0.2 };
const MOST_UNMATCHED = 0.015;

/** Of one sound's anchors, by their energy. */
interface Shares {
  /** Those that lie where the other sound has anchors too. */
  overlap: number;
  /** Of those, the ones that meet one of the other's, and the ones from the first that meets to the last. */
  met: number;
  span: number;
}

/**
 * How well two sounds agree if A's anchor at `i` is B's at `j`: up to 1, or 0 where their other anchors rule it out.
 * Even in a true copy many anchors don't meet, since its stretches may be cut elsewhere.
 */
export function agreement(a: Anchors, i: number, b: Anchors, j: number): number {
  if (!isFollowed(a, i, b, j)) return 0;
  const lag = b[j] - a[i];
  const gain = b[j + HEIGHT] / a[i + HEIGHT];
  const ofA = holdAgainst(a, b, lag, gain);
  const ofB = ofA && holdAgainst(b, a, -lag, 1 / gain);
  if (!ofA || !ofB) return 0;
  const best = (share: keyof Shares): number => Math.max(ofA[share], ofB[share]);
  return best('overlap') >= LEAST.overlap && best('met') >= LEAST.met && best('span') >= LEAST.span ? best('met') : 0;
}

function isFollowed(a: Anchors, first: number, b: Anchors, second: number): boolean {
  const lag = b[second] - a[first];
  const gain = b[second + HEIGHT] / a[first + HEIGHT];
  const reach = FOLLOWING * ANCHOR_SIZE;
  let i = first + ANCHOR_SIZE;
  let j = second + ANCHOR_SIZE;
  while (i < a.length && j < b.length && (i <= first + reach || j <= second + reach)) {
    if (meet(a, i, b, j, lag, gain)) return true;
    if (a[i] + lag < b[j]) i += ANCHOR_SIZE;
    else j += ANCHOR_SIZE;
  }
  return false;
}

/** Null if A has peaks where B stays lower. Each place in B is no higher than one of the two anchors around it. */
function holdAgainst(a: Anchors, b: Anchors, lag: number, gain: number): Shares | null {
  const sums = { all: 0, inside: 0, met: 0, unmatched: 0, passed: 0, spanStart: Infinity, spanEnd: 0 };
  for (let i = 0, j = 0; i < a.length; i += ANCHOR_SIZE) {
    const frame = a[i] + lag;
    const height = a[i + HEIGHT];
    const energy = height * height;
    sums.all += energy;
    if (frame < b[0] - SLACK || frame > b[b.length - ANCHOR_SIZE] + SLACK) continue;
    while (b[j] < frame - SLACK) j += ANCHOR_SIZE;
    sums.inside += energy;
    if (meet(a, i, b, j, lag, gain)) {
      sums.met += energy;
      sums.spanStart = Math.min(sums.spanStart, sums.passed);
      sums.spanEnd = sums.passed + height;
    } else if (Math.max(b[j + HEIGHT], b[Math.max(0, j - ANCHOR_SIZE) + HEIGHT]) * TOLERANCE < height * gain) {
      sums.unmatched += energy;
    }
    sums.passed += height;
  }
  const { all, inside, met, unmatched, passed, spanStart, spanEnd } = sums;
  if (unmatched > inside * MOST_UNMATCHED) return null;
  return { overlap: inside / all, met: met / inside, span: (spanEnd - spanStart) / passed };
}

function meet(a: Anchors, i: number, b: Anchors, j: number, lag: number, gain: number): boolean {
  if (Math.abs(b[j] - a[i] - lag) > SLACK) return false;
  const ratio = b[j + HEIGHT] / (a[i + HEIGHT] * gain);
  return ratio < TOLERANCE && ratio > 1 / TOLERANCE && sketchesMatch(a, i, b, j);
}
