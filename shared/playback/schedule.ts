import { type NextVoice, drawFrom, randomStream, within } from './draw.ts';
import { choicesOf, loops } from './rules.ts';
import { ENGINE_RATE, type Part, type Score, type Voice } from './score.ts';

export interface Performance {
  seed: number;
  /** When a looping ambient is stopped, in frames; `Infinity` for never. Other cues play to their end. */
  stopAt: number;
  /** Every part once and in order, in place of the game's draws. */
  eachOnce?: boolean;
}

type Ambient = Extract<Score, { kind: 'ambient' }>;

/**
 * The sounds of one part start at least this many frames apart. Otherwise a one-frame loop would make millions of
 * voices.
 */
const MIN_PERIOD = 32;
/** In frames: what rounding may add to a time that should be whole. */
const ROUNDING = 1e-6;

/** A cue's voices in order of start. A stop changes none that began before it, except to cut them short. */
export function* schedule(score: Score, performance: Performance): Generator<Voice> {
  if (performance.eachOnce) yield* eachOnce(score, performance.seed);
  else if (score.kind === 'ambient') yield* ambient(score, performance);
  else yield* once(drawFrom(score, 'main', performance.seed), 0);
}

/** The whole frames that hold all the voices. */
export function lengthOf(voices: Iterable<Voice>): number {
  let length = 0;
  for (const { end } of voices) length = Math.max(length, Math.ceil(end - ROUNDING));
  return length;
}

function* ambient(score: Ambient, { seed, stopAt }: Performance): Generator<Voice> {
  const intro = once(drawFrom(score, 'in', seed), 0);
  const start = intro.at(0)?.end ?? 0;
  const bases = [drawFrom(score, 'base1', seed), drawFrom(score, 'base2', seed)];
  const intervals = randomStream(seed, 'intervals');
  const pause = (): number => Math.max(0, within(score.detailInterval, intervals)) * ENGINE_RATE;
  const details = repeat(drawFrom(score, 'detail', seed), start, pause);

  const looping = loops(score);
  const body = bases.map((draw) => (looping ? repeat(draw, start, () => 0) : once(draw, start)));
  const stop = looping ? stopAt : Math.max(start, ...body.flatMap((voices) => [...voices].map(({ end }) => end)));
  const cut = looping && score.cutOnStop ? stop : Infinity;

  let ending = stop;
  for (const voice of inOrder([intro, ...body, details])) {
    if (voice.start >= stop) break;
    const end = Math.min(voice.end, cut);
    if (voice.part !== 'detail') ending = Math.max(ending, end);
    yield { ...voice, end };
  }
  if (ending < Infinity) yield* once(drawFrom(score, 'out', seed), ending);
}

/** A whole track: an intro, every sound of the body, and an ending. Details count only where there is nothing else. */
function eachOnce(score: Score, seed: number): Voice[] {
  const intro = once(drawFrom(score, 'in', seed), 0);
  const start = intro.at(0)?.end ?? 0;
  const bases = (['main', 'base1', 'base2'] as const).map((part) => inTurn(score, part, seed, start));
  const body = bases.some(({ length }) => length > 0) ? bases : [inTurn(score, 'detail', seed, start)];
  const end = Math.max(start, ...body.map((voices) => voices.at(-1)?.end ?? 0));
  return [...intro, ...inOrder(body), ...once(drawFrom(score, 'out', seed), end)];
}

/** Each of a part's sounds, in the group's order and without gaps. */
function inTurn(score: Score, part: Part, seed: number, start: number): Voice[] {
  const voices: Voice[] = [];
  for (const [choice] of Map.groupBy(choicesOf(score, part), ({ sound }) => sound).values()) {
    const alone = { ...score, tracks: { [part]: { ...score.tracks[part], choices: [choice] } } };
    voices.push(...once(drawFrom(alone, part, (seed + voices.length) >>> 0), voices.at(-1)?.end ?? start));
  }
  return voices;
}

function once(draw: NextVoice, start: number): Voice[] {
  const voice = draw(start);
  return voice ? [voice] : [];
}

/** One sound at a time, without end, each after a pause. */
function* repeat(draw: NextVoice, start: number, pause: () => number): Generator<Voice> {
  let voice = draw(start + pause());
  while (voice && Number.isFinite(voice.start)) {
    yield voice;
    voice = draw(Math.max(voice.end + pause(), voice.start + MIN_PERIOD));
  }
}

function* inOrder(parts: Iterable<Voice>[]): Generator<Voice> {
  const sources = parts.map((part) => part[Symbol.iterator]());
  const heads = sources.map((source): Voice | undefined => source.next().value);
  for (;;) {
    const starts = heads.map((voice) => voice?.start ?? Infinity);
    const first = starts.indexOf(Math.min(...starts));
    const voice = heads[first];
    if (!voice) return;
    yield voice;
    heads[first] = sources[first].next().value;
  }
}
