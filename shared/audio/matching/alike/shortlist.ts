import type { Comparison } from '../../compare.ts';
import { ANCHOR_SIZE, type Anchors, differingBits } from './anchors.ts';

/** Sketches that differ in no more bits than this are taken for the same stretch of a recording. */
const MOST_BITS = 12;
/** In each order of the sketches, an anchor is held against this many that follow it. */
const NEIGHBOURS = 6;
/** Noise or another rate moves a peak by a frame or two. */
const SLACK = 2;
/** Where two sounds overlap, this share of the anchors must agree. Noise has some stretches pick another peak. */
const LEAST_SHARE = 0.15;
const LEAST_AGREEING = 2;

/** Pairs of indexes, the lower first, of the sounds that may be one recording. Only the comparer can say that they are. */
export function shortlist(sounds: Anchors[]): [number, number][] {
  const all = new Int32Array(sounds.reduce((sum, { length }) => sum + length, 0));
  const owners = new Int32Array(all.length / ANCHOR_SIZE);
  let filled = 0;
  sounds.forEach((anchors, owner) => {
    all.set(anchors, filled);
    owners.fill(owner, filled / ANCHOR_SIZE, (filled += anchors.length) / ANCHOR_SIZE);
  });

  const pairs = new Map<number, [number, number]>();
  forAlike(all, (i, j) => {
    const [a, b] = [owners[i / ANCHOR_SIZE], owners[j / ANCHOR_SIZE]];
    const key = a * sounds.length + b;
    if (a !== b && !pairs.has(key) && agree(sounds[a], sounds[b], all[j] - all[i])) pairs.set(key, [a, b]);
  });
  return [...pairs.values()];
}

/** The comparer's word on a pair. An edit is no duplicate. */
export function isOneRecording({ verdict }: Comparison): boolean {
  return verdict !== 'different' && verdict !== 'edited';
}

/**
 * Sorting puts sketches that begin alike side by side. It is done four times, each from another quarter of the sketch,
 * so a wrong bit spoils only some of the orders, and no anchor has to be held against all the others.
 */
function forAlike(all: Anchors, visit: (i: number, j: number) => void): void {
  const count = all.length / ANCHOR_SIZE;
  const order = new BigUint64Array(count);
  // Each entry has its anchor's place in the low word, and the bits to sort by in the high one.
  const words = new Uint32Array(order.buffer);
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let n = 0, at = 0; n < count; n++, at += ANCHOR_SIZE) {
      const [first, second] = quarter < 2 ? [all[at + 1], all[at + 2]] : [all[at + 2], all[at + 1]];
      words[2 * n] = at;
      words[2 * n + 1] = quarter % 2 ? (first << 16) | (second >>> 16) : first;
    }
    order.sort();
    for (let n = 0; n < count; n++) {
      for (let m = n + 1; m <= n + NEIGHBOURS && m < count; m++) {
        const i = Math.min(words[2 * n], words[2 * m]);
        const j = Math.max(words[2 * n], words[2 * m]);
        if (differingBits(all, i, all, j) <= MOST_BITS) visit(i, j);
      }
    }
  }
}

/** Whether enough anchors meet if B is A, `lag` frames later. */
function agree(a: Anchors, b: Anchors, lag: number): boolean {
  const start = Math.max(a[0] + lag, b[0]) - SLACK;
  const end = Math.min(a[a.length - ANCHOR_SIZE] + lag, b[b.length - ANCHOR_SIZE]) + SLACK;
  let [inA, inB, agreeing] = [0, 0, 0];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const gap = b[j] - a[i] - lag;
    if (Math.abs(gap) <= SLACK && differingBits(a, i, b, j) <= MOST_BITS) agreeing++;
    if (gap >= -SLACK) {
      inA += Number(a[i] + lag >= start && a[i] + lag <= end);
      i += ANCHOR_SIZE;
    }
    if (gap <= SLACK) {
      inB += Number(b[j] >= start && b[j] <= end);
      j += ANCHOR_SIZE;
    }
  }
  // A small overlap matches by chance, so it counts as half of the sound with fewer anchors.
  const expected = Math.max(Math.min(inA, inB), Math.min(a.length, b.length) / ANCHOR_SIZE / 2);
  return agreeing >= Math.max(LEAST_AGREEING, expected * LEAST_SHARE);
}
