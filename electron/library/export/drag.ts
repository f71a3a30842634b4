import { join } from 'node:path';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { withoutAif } from '../../../shared/text.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { audioOf } from '../queries/copies.ts';
import { itemsWithIds, type Sound } from '../queries/items.ts';
import { safeName } from './file-name.ts';
import { tagsOf } from './tags.ts';
import type { SoundJob } from './write-sound.ts';

/** WAV files for other programs to refer to: one for each audio and range, and once there, never rewritten. */
export async function filesToDrag(
  install: OpenInstall,
  ids: number[],
  folder: string,
  range?: FrameRange,
): Promise<string[]> {
  // The files must exist before the drag can start, and are never cleaned up.
  if (ids.length > LIMITS.dragged) throw new Error(`At most ${LIMITS.dragged} sounds can be dragged. Export more.`);
  function pathOf({ name, hash }: Sound): string {
    const marks = [hash.slice(0, 12), ...(range ? [`${range.start}-${range.end}`] : [])];
    return join(folder, [safeName(withoutAif(name)), ...marks, 'wav'].join('.'));
  }
  return retrying([install], async () => {
    const sounds = install.readNow(itemsWithIds, ids).filter((item) => item.kind === 'sound');
    await install.context.pool.all('writeSound', sounds, {
      step: 'exporting',
      bytes: ({ size }) => size,
      input: (sound) =>
        install.readNow((db): SoundJob => {
          const files = [{ paths: [pathOf(sound)], tags: tagsOf(db, sound, range) }];
          return { copies: [audioOf(db, sound)], files, format: 'pcm', range, overwrite: false };
        }),
      done({ name }, [result]) {
        if (typeof result !== 'string') throw new Error(`${name} can't be written to ${folder}: ${result.cause}.`);
      },
    });
    return sounds.map(pathOf);
  });
}
