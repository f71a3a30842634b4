import { join } from 'node:path';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import { withoutAif } from '../../../shared/text.ts';
import { audioOf, type Sound } from '../catalog/items.ts';
import type { Library } from '../library.ts';
import { safeName } from './file-name.ts';
import { tagsOf } from './tags.ts';

/** WAV files for other programs to refer to: one for each audio and range, and once there, never rewritten. */
export async function filesToDrag(
  library: Library,
  sounds: Sound[],
  folder: string,
  range?: FrameRange,
): Promise<string[]> {
  function pathOf({ name, hash }: Sound): string {
    const marks = [String(hash).slice(0, 12), ...(range ? [`${range.start}-${range.end}`] : [])];
    return join(folder, [safeName(withoutAif(name)), ...marks, 'wav'].join('.'));
  }
  const written: Sound[] = [];
  const failures: string[] = [];
  await library.eachAudio('writeSound', sounds, {
    step: 'exporting',
    input: (same) => ({
      copies: [audioOf(same[0])],
      files: same.map((sound) => ({ paths: [pathOf(sound)], tags: tagsOf(sound, library.catalog, range) })),
      format: 'pcm',
      range,
      overwrite: false,
    }),
    done(same, outcome) {
      same.forEach((sound, i) => {
        const result = outcome.ok ? outcome.value[i] : outcome;
        if (typeof result === 'string') written.push(sound);
        else failures.push(`${sound.name} can't be written to ${folder}: ${result.cause}.`);
      });
    },
  });
  if (failures.length > 0) throw new Error(failures[0]);
  // A DAW lays the files out in this order. Ids outlast the new catalog that a changed file brings.
  const places = new Map(sounds.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Sound): number => places.get(id) ?? sounds.length;
  return written.sort((a, b) => placeOf(a) - placeOf(b)).map(pathOf);
}
