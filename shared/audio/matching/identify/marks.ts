import { framesOf, type Pcm } from '../../pcm.ts';
import { clearestMarks } from './clearest.ts';
import { HOPS_BEFORE, SIDE_BINS } from './contrasts.ts';
import { descending } from './descending.ts';
import { analyser, BINS, FRAME, HOP, powerOf } from './frames.ts';
import { packPatches, PATCH_HOPS, REACH, type Patch } from './patch.ts';

/** Only a patch's loudest frames are analysed: they are the ones that a background leaves to be heard. */
const LOUD_HOPS = 32;

const analyse = analyser();
const frame = new Float32Array(FRAME);
const spectra = Array.from({ length: PATCH_HOPS + HOPS_BEFORE }, () => new Float32Array(BINS + SIDE_BINS));

/** What a clip is searched for, to find this audio in it. It goes by frames, since the game ignores a stored rate. */
export function marksOf(pcm: Pcm): Uint8Array {
  const hops = Math.ceil(framesOf(pcm) / HOP);
  const count = Math.ceil(hops / PATCH_HOPS);
  const edge = (i: number): number => Math.floor((i * hops) / count);
  return packPatches(Array.from({ length: count }, (_, i) => patchOf(pcm, edge(i), edge(i + 1)) ?? []).flat());
}

function patchOf(pcm: Pcm, from: number, to: number): Patch | null {
  const loud = loudestHops(pcm, from, to);
  const powerAt = (hop: number): Float32Array => spectra[hop - from + HOPS_BEFORE];
  for (const hop of new Set([...loud, ...loud.map((hop) => hop - HOPS_BEFORE)])) measure(pcm, hop, powerAt(hop));
  const marks = clearestMarks(
    loud.map((hop) => ({ hop: hop - from, power: powerAt(hop), before: powerAt(hop - HOPS_BEFORE) })),
  );
  if (marks.length === 0) return null;
  const hops = new Int32Array(marks.map(({ hop }) => from + hop));
  const anchor = Math.min(Math.max(hops.toSorted()[hops.length >> 1], to - REACH), from + REACH);
  return {
    anchor: anchor * HOP,
    rows: new Uint16Array(marks.map(({ row }) => row)),
    hops: new Int8Array(hops.map((hop) => hop - anchor)),
  };
}

/** Steps between samples weigh the highs more than the lows, as a background does. A fifth of them is enough. */
function loudestHops({ samples, channels }: Pcm, from: number, to: number): number[] {
  const steps = new Float32Array(to - from);
  for (let hop = from; hop < to; hop++) {
    const end = Math.min(samples.length - channels, (hop * HOP + HOP / 2) * channels);
    let sum = 0;
    for (let i = Math.max(0, hop * HOP - HOP / 2) * channels; i < end; i += 5) {
      sum += Math.abs(samples[i + channels] - samples[i]);
    }
    steps[hop - from] = sum;
  }
  return Array.from(descending(steps).subarray(0, LOUD_HOPS), (i) => from + i);
}

function measure({ samples, channels }: Pcm, hop: number, out: Float32Array): void {
  const first = hop * HOP - FRAME / 2;
  const end = Math.min(FRAME, samples.length / channels - first);
  frame.fill(0);
  for (let i = Math.max(0, -first), at = (first + i) * channels; i < end; i++, at += channels) {
    frame[i] = samples[at] + samples[at + channels - 1];
  }
  powerOf(analyse(frame, FRAME / 2), out);
}
