import { convert, convertedShape, converts } from '../../../shared/audio/convert.ts';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import type { Saturated } from '../../../shared/audio/saturate.ts';
import type { Conversion } from '../../../shared/conversion.ts';
import type { Marker, Tags } from '../../../shared/formats/tags.ts';
import type { Shape } from '../../../shared/playable.ts';
import { schedule } from '../../../shared/playback/schedule.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { withoutAif } from '../../../shared/text.ts';
import { signalOf, type Program } from '../play/program.ts';
import { pcmContainer } from './containers.ts';
import { requireRoom } from './encoding.ts';
import { writeAudio, type WrittenAudio } from './write-audio.ts';
import type { Destination } from './writer.ts';

export interface RenderJob extends Destination {
  program: Extract<Program, { kind: 'cue' }>;
  range?: FrameRange;
  conversion: Conversion;
  tags: Tags;
  /** In shared memory: anything but 0 ends the render. */
  cancelled: Int32Array;
}

export interface Rendered extends Shape, WrittenAudio {
  markers: Marker[];
}

/** Mixes and writes block by block, so a longer render needs no more memory. */
export function writeRender({ program, range, conversion, tags, cancelled, ...destination }: RenderJob): Rendered {
  const signal = signalOf(program);
  if (signal.frames === 0) throw new Error('none of its sounds can be played');
  const [start, end] = [range?.start ?? 0, Math.min(range?.end ?? Infinity, signal.frames)];
  if (start >= end) throw new Error('the range lies past its end');
  function* blocks(): Generator<Saturated> {
    for (const block of signal.blocks({ start, end })) {
      if (Atomics.load(cancelled, 0)) throw new Error('cancelled');
      yield block;
    }
  }
  const pieces = (): Iterable<Int16Array | Float32Array> => blocks().map(({ sum, samples }) => sum ?? samples);
  const stream = { rate: signal.rate, channels: signal.channels, frames: end - start, pieces };
  const shape = convertedShape(stream, conversion);
  requireRoom(shape);
  const markers = program.performance.eachOnce ? markersOf(program, start, shape) : [];
  const output = converts(stream, conversion) ? () => convert(stream, conversion) : blocks;
  const written = writeAudio(destination, pcmContainer(shape, { ...tags, markers }), output);
  return { ...shape, ...written, markers };
}

/** A marker at the start of each sound. */
function markersOf({ score, performance }: RenderJob['program'], from: number, { rate, frames }: Shape): Marker[] {
  return Array.from(schedule(score, performance), ({ start, choice }) => ({
    frame: Math.round(((start - from) * rate) / ENGINE_RATE),
    name: withoutAif(choice.name),
  })).filter(({ frame }) => frame >= 0 && frame < frames);
}
