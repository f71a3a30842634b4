import { RATE } from '../mono.ts';
import { agreement } from './agreement.ts';
import { ANCHOR_SIZE, type Anchors, sketchesMatch } from './anchors.ts';

/** In each sorted order of the sketches, an anchor is compared with this many that follow it. */
const NEIGHBOURS = 6;
/** A tone also agrees with itself some periods later, so the likeliest lag need not be the true one. */
const MOST_LAGS = 6;
/** A click or a few cycles of a tone turn up in longer sounds by chance. */
const SNIPPET = { frames: RATE / 4, share: 1 / 4 };

/** Two sounds by their indexes, and the frames by which the recording may start later in B. */
export interface LikelyPair {
  a: number;
  b: number;
  lags: number[];
}

/** The pairs of sounds that may be one recording. Only the comparer can say that they are. */
export function shortlist(sounds: Anchors[]): LikelyPair[] {
  const all = new Int32Array(sounds.reduce((sum, { length }) => sum + length, 0));
  const owners = new Int32Array(all.length / ANCHOR_SIZE);
  let filled = 0;
  const starts = sounds.map((anchors, owner) => {
    const start = filled;
    filled += anchors.length;
    all.set(anchors, start);
    owners.fill(owner, start / ANCHOR_SIZE, filled / ANCHOR_SIZE);
    return start;
  });

  const spans = sounds.map((anchors) => anchors[anchors.length - ANCHOR_SIZE] - anchors[0]);

  // For each pair, how well it agrees at each lag.
  const pairs = new Map<number, Map<number, number>>();
  forAlike(all, (i, j) => {
    const a = owners[i / ANCHOR_SIZE];
    const b = owners[j / ANCHOR_SIZE];
    const key = a * sounds.length + b;
    const lag = all[j] - all[i];
    if (a === b || isSnippet(spans[a], spans[b]) || pairs.get(key)?.has(lag)) return;
    const share = agreement(sounds[a], i - starts[a], sounds[b], j - starts[b]);
    if (share > 0) pairs.getOrInsertComputed(key, () => new Map()).set(lag, share);
  });
  return Array.from(pairs, ([key, shares]) => {
    const best = [...shares].sort(([, first], [, second]) => second - first).slice(0, MOST_LAGS);
    return { a: Math.floor(key / sounds.length), b: key % sounds.length, lags: best.map(([lag]) => lag) };
  });
}

/** Whether one of two sounds, by their audible frames, is too small a piece of the other to be its duplicate. */
function isSnippet(a: number, b: number): boolean {
  return Math.min(a, b) < Math.min(SNIPPET.frames, SNIPPET.share * Math.max(a, b));
}

/**
 * Sorting brings sketches that begin alike together, so no anchor has to be compared with all the others. We sort four
 * times, each time by another quarter of the sketch, so that one wrong bit spoils only some of the orders.
 */
function forAlike(all: Anchors, visit: (i: number, j: number) => void): void {
  const count = all.length / ANCHOR_SIZE;
  const order = new BigUint64Array(count);
  // Each entry has its anchor's place in the low word, and the bits to sort by in the high one.
  const words = new Uint32Array(order.buffer);
  // Where each anchor came in each order, in the same places as its four numbers.
  const ranks = new Int32Array(all.length);
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let n = 0, at = 0; n < count; n++, at += ANCHOR_SIZE) {
      const [first, second] = quarter < 2 ? [all[at + 1], all[at + 2]] : [all[at + 2], all[at + 1]];
      words[2 * n] = at;
      words[2 * n + 1] = quarter % 2 ? (first << 16) | (second >>> 16) : first;
    }
    order.sort();
    for (let n = 0; n < count; n++) ranks[words[2 * n] + quarter] = n;
    for (let n = 0; n < count; n++) {
      for (let m = n + 1; m <= n + NEIGHBOURS && m < count; m++) {
        const i = Math.min(words[2 * n], words[2 * m]);
        const j = Math.max(words[2 * n], words[2 * m]);
        if (sketchesMatch(all, i, all, j) && !wereNeighbours(ranks, i, j, quarter)) visit(i, j);
      }
    }
  }
}

function wereNeighbours(ranks: Int32Array, i: number, j: number, orders: number): boolean {
  for (let order = 0; order < orders; order++) {
    if (Math.abs(ranks[i + order] - ranks[j + order]) <= NEIGHBOURS) return true;
  }
  return false;
}
