import { HOP } from './frames.ts';

export const MARKS = 128;
/** The most hops that one patch covers: 2.2 seconds. */
export const PATCH_HOPS = 192;
/** The most hops from a patch's anchor to any of its marks. */
export const REACH = 127;

/** The clearest contrasts in one stretch of a sound. Each is a mark. */
export interface Patch {
  /** The frame of the sound that lies in the midst of its marks. */
  anchor: number;
  /** Each mark's distance from the anchor, in hops. */
  hops: Int8Array;
  /** Each mark's row, the clearest first. Unused entries are `NO_ROW`. */
  rows: Uint16Array;
}

// As stored: the anchor's hop as a u32, then the rows, then the hops.
const PATCH_BYTES = 4 + 3 * MARKS;

export function packPatches(patches: Patch[]): Uint8Array {
  const bytes = new Uint8Array(patches.length * PATCH_BYTES);
  patches.forEach(({ anchor, hops, rows }, i) => {
    const at = i * PATCH_BYTES;
    new Uint32Array(bytes.buffer, at)[0] = anchor / HOP;
    new Uint16Array(bytes.buffer, at + 4).set(rows);
    bytes.set(hops, at + 4 + 2 * MARKS);
  });
  return bytes;
}

export function unpackPatches(marks: Uint8Array): Patch[] {
  // The copy starts on a word, which bytes from a database may not.
  const { buffer } = new Uint8Array(marks);
  return Array.from({ length: marks.length / PATCH_BYTES }, (_, i) => {
    const at = i * PATCH_BYTES;
    return {
      anchor: new Uint32Array(buffer, at)[0] * HOP,
      rows: new Uint16Array(buffer, at + 4, MARKS),
      hops: new Int8Array(buffer, at + 4 + 2 * MARKS, MARKS),
    };
  });
}
