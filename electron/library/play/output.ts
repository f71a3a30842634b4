import { outline } from '../../../shared/audio/analysis.ts';
import type { FrameRange, Pcm } from '../../../shared/audio/pcm.ts';
import { addResampled, reach } from '../../../shared/audio/resample.ts';
import { spectrogramOf, windowFrames } from '../../../shared/audio/spectrogram.ts';
import { OUTPUT_RATE, type Chunk, type Picture, type Run, type Shape } from '../../../shared/playable.ts';
import { schedule } from '../../../shared/playback/schedule.ts';
import type { Voice } from '../../../shared/playback/score.ts';
import { signalOf, type Program, type Signal } from './program.ts';

const FULL_SCALE = 32768;
const MOST_VOICES = 2000;
/** How much of an endless ambient is drawn when no range is asked for. */
const ENDLESS_SECONDS = 30;

/** Output frames `from` to `from + count` of a run of playback. */
export function chunk({
  program,
  run,
  from,
  count,
}: {
  program: Program;
  run: Run;
  from: number;
  count: number;
}): Chunk {
  const signal = signalOf(program);
  const range = within(signal, run.range);
  const loop = run.loop && range.end > range.start;
  const speed = signal.rate / OUTPUT_RATE;
  const frames = loop ? count : Math.max(0, Math.min(count, Math.ceil((range.end - run.start) / speed) - from));
  const position = run.start + from * speed;
  const start = Math.floor(position) - reach(speed);
  const source = read(signal, { start, end: Math.ceil(position + frames * speed) + reach(speed) }, range, loop);
  const samples = new Float32Array(frames * 2);
  addResampled(samples, 2, source, position - start, speed, 1 / FULL_SCALE);
  return { shape: shapeOf(signal), samples };
}

/** A waveform; or for a cue of several voices, those voices, which are drawn as a timeline instead. */
export function picture(request: { program: Program; range: FrameRange | null; columns: number }): Picture {
  const { program, columns } = request;
  const signal = signalOf(program);
  const endless = signal.frames === Infinity;
  const range = request.range ?? { start: 0, end: endless ? ENDLESS_SECONDS * signal.rate : signal.frames };
  const voices: Voice[] = [];
  let several = endless;
  for (const voice of program.kind === 'cue' ? schedule(program.score, program.performance) : []) {
    several ||= voice.start > 0 || voices.length > 0;
    if (voice.start >= range.end || voices.length === MOST_VOICES) break;
    if (voice.end > range.start) voices.push(voice);
  }
  const outlines = several ? [] : outline(read(signal, range, within(signal, null), false), columns);
  return { shape: shapeOf(signal), range, outlines, voices, score: program.kind === 'cue' ? program.score : null };
}

/** `top` is the highest pitch to show. */
export function spectrogram(request: {
  program: Program;
  range: FrameRange;
  columns: number;
  top: number;
}): Uint8ClampedArray {
  const { program, range, columns, top } = request;
  const signal = signalOf(program);
  const margin = windowFrames(range, signal.rate) / 2;
  const pcm = read(signal, { start: range.start - margin, end: range.end + margin }, within(signal, null), false);
  return spectrogramOf(pcm, { start: margin, end: margin + range.end - range.start }, columns, top);
}

/** The frames of `window`, taking the signal as silent outside `range`, or as repeating it if `loop`. */
function read(signal: Signal, window: FrameRange, range: FrameRange, loop: boolean): Pcm {
  const { rate, channels } = signal;
  const samples = new Int16Array((window.end - window.start) * channels);
  const last = loop ? window.end : Math.min(window.end, range.end);
  for (let at = Math.max(window.start, range.start); at < last;) {
    const start = range.start + ((at - range.start) % (range.end - range.start));
    for (const block of signal.blocks({ start, end: Math.min(range.end, start + last - at) })) {
      samples.set(block.samples, (at - window.start) * channels);
      at += block.samples.length / channels;
    }
  }
  return { rate, channels, samples };
}

function within({ frames }: Shape, range: FrameRange | null): FrameRange {
  return { start: Math.min(range?.start ?? 0, frames), end: Math.min(range?.end ?? frames, frames) };
}

function shapeOf({ rate, channels, frames }: Signal): Shape {
  return { rate, channels, frames };
}
