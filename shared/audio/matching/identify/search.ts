import { framesOf, type FrameRange, type Pcm } from '../../pcm.ts';
import { confirm, convinces, LEAST_STRENGTH, strengthOf } from './confirm.ts';
import { SAME_START, type Heard } from './heard.ts';
import { leadsIn, type Lead, type Sought } from './leads.ts';
import type { Patch } from './patch.ts';
import { weigh } from './weigh.ts';

type Candidate<T> = Heard<T> & { sound: Pcm; patch: Patch };

/** The search ends after this many leads have come to nothing, or this many have been followed. */
const MOST_FAILURES = 40;
const MOST_LEADS = 120;
const FAILURES_PER_PATCH = 4;
/** A sound that loses more of its evidence when surer ones are taken away only resembled them. */
const EVIDENCE_KEPT = 0.4;
/** A trace has less than this share of the evidence of the sound that left it. */
const TRACE = 0.1;

/**
 * The sounds that are heard in a range of a mono clip at the game's rate. `open` decodes an audio. Each sound that is
 * found is taken out of the clip, and a second search then finds the sounds that it was hiding.
 */
export function search<T extends Sought>(
  clip: Float32Array,
  range: FrameRange,
  all: T[],
  open: (sought: T) => Pcm,
): Heard<T>[] {
  const rest = clip.slice();
  const look = (where: FrameRange, known: Heard<T>[]): Heard<T>[] =>
    explain(rest, follow(rest, leadsIn(rest, where, all), known, open));
  const loud = look(range, []);
  const start = Math.max(range.start, Math.floor(Math.min(...loud.map(({ start }) => start))));
  const end = Math.min(range.end, Math.ceil(Math.max(...loud.map(({ start, length }) => start + length))));
  const drowned =
    start < end ? look({ start, end }, loud).filter((find) => !loud.some((other) => isTraceOf(other, find))) : [];
  return [...loud, ...drowned];
}

/** Taking a sound out leaves a trace, which another that is made from the same recording may fit. */
function isTraceOf(loud: Heard<unknown>, faint: Heard<unknown>): boolean {
  return Math.abs(loud.start - faint.start) < SAME_START && faint.evidence < TRACE * loud.evidence;
}

function follow<T>(clip: Float32Array, leads: Lead<T>[], known: Heard<T>[], open: (sought: T) => Pcm): Candidate<T>[] {
  const found: Candidate<T>[] = [];
  const failed: Patch[] = [];
  const isKnown = (sought: T, start: number): boolean =>
    [...known, ...found].some((other) => other.sought === sought && Math.abs(other.start - start) < SAME_START);
  for (const lead of leads) {
    if (failed.length >= MOST_FAILURES || failed.length + found.length >= MOST_LEADS) break;
    const { sought, patch } = lead;
    if (failed.filter((other) => other === patch).length >= FAILURES_PER_PATCH) continue;
    const predicts = (other: Heard<T>): boolean =>
      other.sought === sought && Math.abs(other.start + patch.anchor / other.pitch - lead.at) < SAME_START;
    if (known.some(predicts) || found.some(predicts)) continue;
    const sound = open(sought);
    const lock = confirm(clip, sound, patch, lead);
    if (lock && !isKnown(sought, lock.start)) {
      const { evidence } = weigh(clip, sound, lock);
      const { start, pitch } = lock;
      found.push({ start, pitch, sought, sound, patch, evidence, length: framesOf(sound) / pitch });
    } else failed.push(patch);
  }
  return found;
}

/** Sounds that are made from one recording all fit where one of them plays. The best takes that part of the clip. */
function explain<T>(clip: Float32Array, candidates: Candidate<T>[]): Heard<T>[] {
  return candidates
    .sort((a, b) => b.evidence - a.evidence)
    .flatMap(({ sound, patch, evidence, ...find }) => {
      const strength = strengthOf(clip, sound, patch, find);
      // Weighing takes far longer, and most sounds that only resembled a surer one end here.
      if (strength < LEAST_STRENGTH) return [];
      const weight = weigh(clip, sound, find);
      if (weight.evidence < EVIDENCE_KEPT * evidence) return [];
      if (!convinces(strength, weight)) return [];
      weight.subtract();
      return [{ ...find, evidence: Math.min(evidence, weight.evidence) }];
    });
}
