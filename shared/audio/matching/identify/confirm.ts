import type { Pcm } from '../../pcm.ts';
import { FRAME, HOP } from './frames.ts';
import { lock, type Leeway, type Lock } from './lock.ts';
import type { Patch } from './patch.ts';
import { overlap, type Placement } from './placement.ts';
import type { Sighting } from './scan.ts';
import type { Weight } from './weigh.ts';

/** A chance match is seldom stronger than this, unless the clip and the sound hold the same note. */
export const LEAST_STRENGTH = 9;
const SURE_STRENGTH = 13;
const HOPEFUL_STRENGTH = 4.5;
const LEAST_EVIDENCE = 250;
/** A sighting that promises this much is worth the time of a wider search. */
const GREAT_PROMISE = 1.8;
/** The pieces, beyond those of the patch, that tie down the rest of the sound. */
const MORE_PIECES = 24;

/** Where exactly a sighted sound is, or null if its wave is not in the clip after all. */
export function confirm(clip: Float32Array, sound: Pcm, patch: Patch, { at, pitch, promise }: Sighting): Lock | null {
  // The marks of a low sound tell its pitch only roughly, but its long waves are also quick to search.
  const leeway: Leeway = (period) => ({
    lag: HOP / 2,
    pitch: Math.min(0.04, Math.max(promise < GREAT_PROMISE ? 0.006 : 0.014, period / 1000)),
  });
  const around = (rough: Placement): Lock => lock(clip, sound, rough, piecesOf(patch, rough), leeway);
  let found = around({ start: at - patch.anchor / pitch, pitch });
  if (found.strength < HOPEFUL_STRENGTH && promise < GREAT_PROMISE) return null;
  // The pieces were played at the wrong pitch, which blurs them. A second try sees them sharply.
  if (found.strength < 2 * LEAST_STRENGTH) found = around(found);

  const near = piecesOf(patch, found);
  const span = Math.max(FRAME, Math.max(...near) - Math.min(...near));
  const { start, end } = overlap(clip, sound, found);
  found = lock(clip, sound, found, allPieces(clip, sound, patch, found), (period) => ({
    lag: Math.min(HOP, period * (1 + (end - start) / span / 2)),
    pitch: period / span,
  }));
  return found.strength >= LEAST_STRENGTH ? found : null;
}

/** The strength of a confirmed sound now, after other sounds may have been taken out of the clip. */
export function strengthOf(clip: Float32Array, sound: Pcm, patch: Patch, placement: Placement): number {
  return lock(clip, sound, placement, allPieces(clip, sound, patch, placement), () => ({ lag: 0, pitch: 0 })).strength;
}

/**
 * A note of the music can line up with the same note in a sound, to a strength of about 10. The rest of such a sound
 * then fits badly. So the weaker a find is, the better all of it must fit. A strong one needn't: it may have
 * been filtered or cut short.
 */
export function convinces(strength: number, { evidence, misfit }: Weight): boolean {
  const allowed = strength >= SURE_STRENGTH ? Infinity : 0.18 + 0.05 * Math.max(0, strength - 10);
  return strength >= LEAST_STRENGTH && evidence >= LEAST_EVIDENCE && misfit <= allowed;
}

function piecesOf({ anchor, hops }: Patch, { start, pitch }: Placement): number[] {
  return Array.from(new Set(hops), (hop) => Math.round(start + (anchor + hop * HOP) / pitch));
}

function allPieces(clip: Float32Array, sound: Pcm, patch: Patch, placement: Placement): number[] {
  const near = piecesOf(patch, placement);
  const { start, end } = overlap(clip, sound, placement);
  const length = Math.min(MORE_PIECES, Math.floor((end - start) / HOP));
  const spread = Array.from({ length }, (_, i) => Math.round(start + ((i + 0.5) * (end - start)) / length));
  return [...near, ...spread.filter((centre) => near.every((other) => Math.abs(centre - other) >= HOP))];
}
