import type { Tags } from '../../../shared/formats/tags.ts';
import type { Shape } from '../../../shared/playable.ts';
import { signalOf, type Program } from '../play/program.ts';
import { bytesOf, pcmContainer } from './encoding.ts';
import { writeWhole, type Target, type Written } from './writer.ts';

export interface RenderJob extends Target {
  program: Program;
  tags: Tags;
  /** In shared memory: anything but 0 ends the render. */
  cancelled: Int32Array;
}

export interface Rendered extends Shape {
  written: Written;
  clipped: number;
}

/** A RIFF size is 32 bits; this leaves room for the tags. */
const MOST_BYTES = 2 ** 32 - 2 ** 20;

/** Mixes and writes block by block, in flat memory. */
export function writeRender({ program, tags, cancelled, ...target }: RenderJob): Rendered {
  const { blocks, ...shape } = signalOf(program);
  if (shape.frames === 0) throw new Error('none of its sounds can be played');
  if (shape.frames * shape.channels * 2 > MOST_BYTES) throw new Error("it would pass a WAV file's limit of 4 GB");
  let clipped = 0;
  const written = writeWhole(target, function* () {
    clipped = 0;
    yield pcmContainer(shape, shape.frames, tags).head;
    for (const block of blocks({ start: 0, end: shape.frames })) {
      if (Atomics.load(cancelled, 0)) throw new Error('cancelled');
      clipped += block.clipped;
      yield bytesOf(block.samples);
    }
  });
  return { ...shape, written, clipped };
}
