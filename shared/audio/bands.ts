/** Finds edits of the tone. Most of a sound's energy is bass, so the loss of all its treble barely moves the residual. */
import { ENGINE_RATE } from '../playback/score.ts';
import { bandSums, type Band } from './band-sums.ts';
import { framesOf, type Pcm } from './pcm.ts';
import { IDLE_LEVEL } from './stretches.ts';
import { added, levelChange, matched, residualOf, type Sums } from './sums.ts';

interface Tolerance {
  /** The least energy of a band that matters, relative to the whole sound's over as long a time. */
  audible: number;
  /** How far a band's level may change. */
  decibels: number;
  /** A band that only one side has counts if its energy is this many times the codec's noise. */
  overNoise: number;
}

const WHOLE: Tolerance = { audible: 3e-5, decibels: 2.5, overNoise: 8 };
const STRETCH: Tolerance = { audible: 3e-3, decibels: 6, overNoise: 30 };
/** In less time, a band has too few cycles to tell noise from a change of level. */
const LEAST_SECONDS = 0.025;
/** One side lacks a band in which the other has this many times its energy. */
const LACKING = 10;
/**
 * In a faint band, a codec's distortion can look like a change of level. But a filtered band keeps the original's shape
 * more closely, so a faint band needs a high coherence.
 */
const FAINT = { energy: 5e-4, coherence: 0.95 };
/** A filtered copy still has the original's shape in several bands, and those bands hold much of its energy. */
const FOLLOWS = { coherence: 0.8, bands: 4, share: 0.4, seconds: 0.1 };

/** `power` is the mean square of B's samples. */
export function hasEditedBand(a: Pcm, b: Pcm, channel: number, gain: number, power: number): boolean {
  if (framesOf(a) < LEAST_SECONDS * a.rate) return false;
  const idle = (IDLE_LEVEL * Math.max(1, Math.abs(gain))) ** 2 / 100;
  function differs(bands: Band[], frames: number, { audible, decibels, overNoise }: Tolerance): boolean {
    const sums = bands.map((band) => matched(band, gain));
    // The noise of the game's codecs is white, so it shows in the bands where the two agree best.
    const noises = sums.map((one, i) => residualOf(one) / bands[i].bins).sort((x, y) => x - y);
    const noise = noises[Math.floor(noises.length / 4)];
    return sums.some(({ aa, bb }, i) => {
      const [quieter, louder] = [Math.min(aa, bb), Math.max(aa, bb)];
      if (louder < frames * Math.max(idle, audible * power)) return false;
      if (louder > LACKING * quieter && louder > overNoise * noise * bands[i].bins) return true;
      const coherence = louder < FAINT.energy * frames * power ? FAINT.coherence : undefined;
      return levelChange(matched(inPhase(bands[i]), Math.abs(gain)), coherence) > decibels;
    });
  }

  let whole: Band[] = [];
  for (const { bands, frames } of bandSums(a, b, channel)) {
    if (frames > a.rate / 4 && differs(bands, frames, STRETCH)) return true;
    whole = addedBands(whole, bands);
  }
  return differs(whole, framesOf(a), WHOLE);
}

/** Whether one sound is the other with some bands or a channel turned down, by any amount. */
export function isFilteredCopy(a: Pcm, b: Pcm): boolean {
  if (framesOf(a) < FOLLOWS.seconds * a.rate) return false;
  const bands = wholeBands(a, b);
  const following = bands.map(inPhase).filter(({ aa, ab, bb }) => ab * ab > FOLLOWS.coherence * aa * bb);
  const [part, all] = [added(following), added(bands)];
  return following.length >= FOLLOWS.bands && Math.max(part.aa / all.aa, part.bb / all.bb) >= FOLLOWS.share;
}

/** Whether a sound has treble that a lower rate can't hold. A codec's noise, as loud as `noiseDb`, is no treble. */
export function losesTreble(pcm: Pcm, rate: number, noiseDb: number): boolean {
  if (rate >= Math.min(pcm.rate, ENGINE_RATE) || framesOf(pcm) < LEAST_SECONDS * pcm.rate) return false;
  const bands = wholeBands(pcm, pcm);
  const lost = bands.filter(({ hertz }) => hertz >= rate / 2);
  const widthOf = (some: Band[]): number => some.reduce((sum, { bins }) => sum + bins, 0);
  const noise = (10 ** (noiseDb / 10) * widthOf(lost)) / (widthOf(bands) - widthOf(lost));
  return added(lost).aa > added(bands).aa * Math.max(FAINT.energy, WHOLE.overNoise * noise);
}

function wholeBands(a: Pcm, b: Pcm): Band[] {
  return Array.from({ length: a.channels }, (_, channel) =>
    bandSums(a, b, channel).reduce<Band[]>((whole, stretch) => addedBands(whole, stretch.bands), []),
  ).flat();
}

/** A filter turns the phase of a band too, which says nothing about its level. */
function inPhase({ aa, ab, bb, across }: Band): Sums {
  return { aa, bb, ab: Math.hypot(ab, across) };
}

function addedBands(whole: Band[], more: Band[]): Band[] {
  if (whole.length === 0) return more;
  return whole.map((band, i) => ({ ...band, ...added([band, more[i]]), across: band.across + more[i].across }));
}
