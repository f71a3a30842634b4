import { LANES, UNCHANGED_LANE } from './pitches.ts';

/**
 * The most bits that any one of `lanes` has set in the words at `offsets` from `column`, times 32, plus that lane.
 * All lanes are counted at once: `n1` holds the lowest bit of each lane's count, `n2` the next, and so on, and words are
 * added to them as a circuit adds bits. There are at most 128 offsets, in fours. A `favour` above 0 is added to the
 * count of the unchanged pitch.
 */
export function tally(words: Int32Array, offsets: Int32Array, column: number, lanes: number, favour: number): number {
  // prettier-ignore
  let n1 = 0, n2 = 0, n4 = 0, n8 = 0, n16 = 0, n32 = 0, n64 = 0, n128 = 0;
  for (let i = 0; i < offsets.length; i += 4) {
    const a = words[(offsets[i] + column) | 0];
    const b = words[(offsets[i + 1] + column) | 0];
    const c = words[(offsets[i + 2] + column) | 0];
    const d = words[(offsets[i + 3] + column) | 0];
    const first = (a & b) | ((a ^ b) & n1);
    n1 ^= a ^ b;
    const second = (c & d) | ((c ^ d) & n1);
    n1 ^= c ^ d;
    let carry = (first & second) | ((first ^ second) & n2);
    n2 ^= first ^ second;
    carry &= ~(n4 ^= carry);
    carry &= ~(n8 ^= carry);
    carry &= ~(n16 ^= carry);
    carry &= ~(n32 ^= carry);
    n128 |= carry & ~(n64 ^= carry);
  }
  const high = prefer(prefer(prefer(prefer(lanes, n128), n64), n32), n16);
  const lane = 31 - Math.clz32(prefer(prefer(prefer(prefer(high, n8), n4), n2), n1));
  const count = nibble(lane, n128, n64, n32, n16) * 16 + nibble(lane, n8, n4, n2, n1);
  const unchanged = nibble(UNCHANGED_LANE, n128, n64, n32, n16) * 16 + nibble(UNCHANGED_LANE, n8, n4, n2, n1) + favour;
  return favour > 0 && unchanged >= count ? unchanged * LANES + UNCHANGED_LANE : count * LANES + lane;
}

export const countOf = (tally: number): number => tally >> 5;
export const laneOf = (tally: number): number => tally % LANES;

/** The lanes that have the bit, or all of them if none has. A branch here would be guessed wrongly half of the time. */
function prefer(lanes: number, bit: number): number {
  const having = lanes & bit;
  return having | (lanes & ~((having | (0 - having)) >> 31));
}

function nibble(lane: number, a: number, b: number, c: number, d: number): number {
  return (((a >> lane) & 1) << 3) | (((b >> lane) & 1) << 2) | (((c >> lane) & 1) << 1) | ((d >> lane) & 1);
}
