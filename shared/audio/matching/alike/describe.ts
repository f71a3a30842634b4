import { type Pcm, slice } from '../../pcm.ts';
import { toMono, type Allocate } from '../mono.ts';
import { type Anchors, anchorsOf } from './anchors.ts';
import { audibleSteps, envelopeOf, STEP } from './envelope.ts';
import { traitsOf } from './traits.ts';

/** Traits find sounds that are similar, and anchors find the same recording. */
export interface Description {
  traits: Int16Array;
  anchors: Anchors;
}

/** Only this much of a sound is described, which bounds the memory whatever rate a file claims. */
const MOST_SECONDS = 600;

/** The silence before and after a sound is no part of it. */
export function describe(pcm: Pcm, allocate?: Allocate): Description {
  const mono = toMono(slice(pcm, { start: 0, end: MOST_SECONDS * pcm.rate }), allocate);
  const envelope = envelopeOf(mono);
  const steps = audibleSteps(envelope);
  if (!steps) return { traits: new Int16Array(), anchors: new Int32Array() };
  const range = { start: steps.start * STEP, end: steps.end * STEP };
  return { traits: traitsOf(mono, range, envelope.subarray(steps.start, steps.end)), anchors: anchorsOf(mono, range) };
}
