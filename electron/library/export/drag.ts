/** WAV files for drags. Other programs keep using them where they are, so a file is never rewritten. */
import { join } from 'node:path';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import { NO_CONVERSION, type Conversion } from '../../../shared/conversion.ts';
import { DEFAULT_EXPORT, DEFAULT_RENDER_SECONDS } from '../../../shared/export.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { withoutAif } from '../../../shared/text.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { audioOf } from '../queries/copies.ts';
import { itemsWithIds, itemWithId, type Sound } from '../queries/items.ts';
import { rangeMarks, safeName } from './file-name.ts';
import { renderCue, renderStem, type Take } from './render.ts';
import { tagsOf } from './tags.ts';
import type { FileResult } from './write-sound.ts';

/** A cue that was not heard first is drawn the same way each time, so that dragging it again makes no new file. */
const UNHEARD: Take = { seed: 1, level: null, seconds: DEFAULT_RENDER_SECONDS };

/** One file for each sound or cue, in the order given. */
export async function filesToDrag(
  install: OpenInstall,
  ids: number[],
  folder: string,
  range?: FrameRange,
  { rate, normalize }: Conversion = NO_CONVERSION,
): Promise<string[]> {
  // The files must exist before the drag can start, and are never cleaned up.
  if (ids.length > LIMITS.dragged) throw new Error(`At most ${LIMITS.dragged} rows can be dragged. Export more.`);
  const options = { ...DEFAULT_EXPORT, range, rate, normalize };
  function fileOf(sound: Sound): Promise<string> {
    const stem = [safeName(withoutAif(sound.name)), sound.hash.slice(0, 12), ...rangeMarks(range)].join('.');
    const [audio, tags] = [install.readNow(audioOf, sound), install.readNow(tagsOf, sound, range)];
    return rightFile(join(folder, stem), options, async (path) => {
      const job = { copies: [audio], files: [{ paths: [path], tags }], options };
      return (await install.context.pool.run('writeSound', job))[0];
    });
  }
  const renderOf = (id: number): Promise<string> => renderToDrag(install, id, folder, { ...UNHEARD, rate, normalize });
  return retrying([install], () =>
    Promise.all(
      install.readNow(itemsWithIds, ids).map((item) => (item.kind === 'sound' ? fileOf(item) : renderOf(item.id))),
    ),
  );
}

/** A cue as it was heard. */
export async function renderToDrag(
  install: OpenInstall,
  id: number,
  folder: string,
  take: Take & Conversion,
): Promise<string> {
  const cue = await install.read(itemWithId, id);
  if (!cue || cue.kind === 'sound') throw new Error('That is no longer in the install: its file has changed.');
  const stem = join(folder, await install.read(renderStem, cue, take));
  return rightFile(stem, take, (path) => renderCue(install, cue, take, { path, overwrite: false }));
}

/** The user may have saved over an earlier file. That one is left, and the next free number is taken. */
async function rightFile(
  stem: string,
  { rate, normalize }: Conversion,
  write: (path: string) => Promise<FileResult>,
): Promise<string> {
  for (let number = 1; ; number++) {
    const marks = [rate && `${rate}Hz`, normalize !== null && `${normalize}dB`, number > 1 && number];
    const path = [stem, ...marks.filter(Boolean), 'wav'].join('.');
    const result = await write(path);
    if ('cause' in result) throw new Error(`${path} can't be written: ${result.cause}.`);
    if (result.written !== 'kept') return path;
  }
}
